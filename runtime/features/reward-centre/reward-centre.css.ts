import { artBox } from '../../ui/banner-art.css.ts';
import { clampLines, css, displayType, media, onArt, panel, strip, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const heading = css({ ...displayType, marginBlockEnd: '0.75rem', fontSize: '1.1rem' });

export const doors = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(12.5rem, 1fr))',
  gap: '0.6rem',
  '@media': {
    [media.phone]: {
      ...strip,
      gridTemplateColumns: 'none',
      gridAutoFlow: 'column',
      gridAutoColumns: '11.5rem',
    },
  },
});

export const door = css(artBox, {
  display: 'flex',
  alignItems: 'center',
  blockSize: '4.25rem',
  paddingInline: '0.8rem 38%',
  borderRadius: vars.radius.card,
  fontSize: '0.875rem',
  fontWeight: 700,
  lineHeight: 1.25,
  transition: 'filter 150ms',
  ':hover': { filter: 'brightness(1.15)' },
});

export const grid = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(16.5rem, 100%), 1fr))',
  gap: '1rem',
});

export const card = css({ ...panel, display: 'flex', flexDirection: 'column', overflow: 'hidden' });
export const waiting = css({ blockSize: '19rem', borderRadius: vars.radius.card });

export const picture = css(artBox, {
  display: 'grid',
  alignContent: 'space-between',
  justifyItems: 'start',
  gap: '0.5rem',
  minBlockSize: '7.25rem',
  padding: '0.8rem 1rem',
  paddingInlineEnd: '44%',
  selectors: { '&[data-over="true"]': { filter: 'saturate(0.35)' } },
});

export const hero = css(picture, {
  borderRadius: vars.radius.card,
  '@media': { [media.desktop]: { minBlockSize: '16rem', padding: '1.5rem', paddingInlineEnd: '40%' } },
});

export const title = css({
  ...displayType,
  margin: 0,
  ...clampLines(3),
  fontSize: '1.05rem',
  overflowWrap: 'anywhere',
});
export const heroTitle = css({
  ...displayType,
  fontSize: '1.15rem',
  overflowWrap: 'anywhere',
  outline: 'none',
  '@media': { [media.desktop]: { fontSize: '2rem' } },
});

export const status = css({
  padding: '0.1rem 0.65rem',
  borderRadius: '1rem',
  background: onArt.shade(0.72),
  boxShadow: 'inset 0 0 0 1px rgb(255 255 255 / 0.35)',
  fontSize: '0.75rem',
  fontWeight: 650,
  whiteSpace: 'nowrap',
  selectors: {
    '&[data-status="claim"]': {
      color: vars.color.onAccent,
      background: vars.color.accent,
      boxShadow: 'none',
    },
  },
});

export const body = css({
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  gap: '0.5rem',
  padding: '0.9rem 1rem 1rem',
});
export const detail = css({
  margin: 0,
  color: vars.color.textMuted,
  fontSize: '0.85rem',
  overflowWrap: 'anywhere',
});
export const progress = css({ display: 'grid', gap: '0.3rem' });
export const actions = css({
  display: 'flex',
  gap: '0.5rem',
  marginBlockStart: 'auto',
  paddingBlockStart: '0.4rem',
});
export const action = css({ flex: 1 });

export const back = css({
  display: 'inline-flex',
  alignItems: 'center',
  justifySelf: 'start',
  gap: '0.3rem',
  minBlockSize: touch,
  marginBlock: '-0.6rem',
  color: vars.color.brandText,
  fontWeight: 650,
});
export const backIcon = css({ selectors: { '[dir="rtl"] &': { transform: 'scaleX(-1)' } } });

export const columns = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '1.25rem',
  '@media': { [media.desktop]: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)' } },
});

export const words = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '0.75rem',
  overflowWrap: 'anywhere',
});
export const step = css(words, { ...panel, padding: '1rem' });
export const standing = css({ margin: 0, fontWeight: 650, outline: 'none' });
export const rules = css(detail, {
  display: 'grid',
  gap: '0.25rem',
  paddingInlineStart: '1.1rem',
  listStyle: 'disc',
});
export const pictures = css({ display: 'flex', flexWrap: 'wrap', gap: '0.5rem' });
export const quote = css({ whiteSpace: 'pre-wrap' });
export const consent = css({ display: 'grid', gap: '0.4rem' });
export const link = css({ color: vars.color.brandText, textDecoration: 'underline' });
