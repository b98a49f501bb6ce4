import { artBox } from '../../ui/banner-art.css.ts';
import { clampLines, css, displayType, fill, media, onArt, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const smallIcon = css({ flex: 'none', inlineSize: '1.1rem', blockSize: '1.1rem' });
export const note = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });
export const typed = css({ whiteSpace: 'pre-line', overflowWrap: 'anywhere' });

export const hero = css(artBox, { borderRadius: vars.radius.card });
// The shade keeps the text readable where a narrow box puts it over the subject.
export const heroText = css({
  display: 'grid',
  alignContent: 'center',
  justifyItems: 'start',
  gap: '0.9rem',
  minBlockSize: '13.5rem',
  padding: '1.25rem',
  background: `linear-gradient(${onArt.shade(0.4)}, ${onArt.shade(0.85)} 60%)`,
  '@media': { [media.desktop]: { minBlockSize: '17rem', paddingInline: '2rem', background: 'none' } },
});
export const balance = css({
  ...displayType,
  display: 'block',
  fontSize: '2.5rem',
  fontVariantNumeric: 'tabular-nums',
  overflowWrap: 'anywhere',
});
export const ways = css({ display: 'grid', gap: '0.3rem', fontSize: '0.875rem' });
export const way = css({ display: 'flex', alignItems: 'center', gap: '0.5rem' });

export const grid = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '0.75rem',
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'repeat(auto-fill, minmax(13.5rem, 1fr))', gap: '1rem' },
  },
});
export const waiting = css({ aspectRatio: '3 / 4', borderRadius: vars.radius.card });
export const card = css({
  ...panel,
  position: 'relative',
  display: 'grid',
  gridTemplate: 'auto 1fr / minmax(0, 1fr)',
  blockSize: '100%',
  overflow: 'hidden',
  transition: 'background-color 150ms',
  ':hover': { background: vars.color.brandSoft },
});
export const artFrame = css(artBox, { aspectRatio: '5 / 4' });
export const art = css({ ...fill, objectFit: 'cover' });
export const faded = css({ filter: 'grayscale(1)', opacity: 0.6 });
export const badge = css({
  position: 'absolute',
  insetBlockStart: '0.5rem',
  insetInlineStart: '0.5rem',
  padding: '0.1rem 0.55rem',
  borderRadius: vars.radius.control,
  color: onArt.text,
  background: onArt.shade(0.78),
  fontSize: '0.75rem',
  fontWeight: 650,
});
export const words = css({ display: 'flex', flexDirection: 'column', gap: '0.15rem', padding: '0.75rem' });
export const name = css({ ...clampLines(2), fontSize: '1rem', fontWeight: 700, overflowWrap: 'anywhere' });
export const detail = css(note, { minBlockSize: '1.5em' });
export const price = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: '0.35rem',
  color: vars.color.brandText,
  fontWeight: 750,
});
export const extra = css({ color: vars.color.text, fontSize: '0.875rem', fontWeight: 600 });
export const foot = css({
  display: 'grid',
  alignItems: 'center',
  minBlockSize: '2.75rem',
  marginBlockStart: 'auto',
});
export const action = css({
  padding: '0.4rem',
  borderRadius: vars.radius.control,
  color: vars.color.onAccent,
  background: vars.color.accent,
  fontSize: '0.875rem',
  fontWeight: 650,
  textAlign: 'center',
});

export const lead = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)',
  alignItems: 'start',
  gap: '1rem',
});
export const leadArt = css({ overflow: 'hidden', borderRadius: vars.radius.card });
export const leadText = css({ display: 'grid', gap: '0.35rem', fontSize: '0.9375rem' });
export const obstacle = css({
  padding: '0.85rem 1rem',
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
  fontWeight: 650,
  textAlign: 'center',
});
export const outcome = css({ outline: 'none' });

export const fact = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignItems: 'baseline',
  gap: '1rem',
  paddingBlock: '0.4rem',
  borderBlockEnd: `1px solid ${vars.color.border}`,
});
