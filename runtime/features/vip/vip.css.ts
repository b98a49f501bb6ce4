import { css, displayType, media, oneLine } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const label = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.25rem',
  color: vars.color.brandText,
  fontSize: '0.8rem',
  fontWeight: 700,
});
export const labelBadge = css({ flex: 'none', inlineSize: '1.5rem', blockSize: '1.4rem' });
export const labelText = css(oneLine);

export const standing = css({
  display: 'grid',
  gridTemplateColumns: '6rem minmax(0, 1fr)',
  alignItems: 'center',
  gap: '0.9rem 1rem',
  padding: '1rem',
  borderRadius: vars.radius.card,
  background: `linear-gradient(120deg, ${vars.color.brandSoft}, ${vars.color.surfaceRaised})`,
  '@media': {
    [media.desktop]: {
      gridTemplateColumns: '10rem minmax(0, 1fr)',
      columnGap: '2rem',
      padding: '1.25rem 2rem',
    },
  },
});

const picture = css({
  display: 'block',
  blockSize: 'auto',
  filter: `drop-shadow(0 0.3rem 0.5rem ${vars.color.shadow})`,
});
export const ownBadge = css(picture, {
  inlineSize: '100%',
  '@media': { [media.desktop]: { gridRow: 'span 2' } },
});
export const unreached = css({ opacity: 0.55 });

export const note = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });
export const ownName = css({
  ...displayType,
  fontSize: 'clamp(1.4rem, 6vw, 2rem)',
  overflowWrap: 'anywhere',
});

export const measures = css({
  display: 'grid',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
  gap: '0.75rem 1.5rem',
  '@media': { [media.desktop]: { gridColumn: '2' } },
});
export const measure = css({ display: 'grid', alignContent: 'start', gap: '0.3rem' });
export const pair = css({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: '0.75rem',
  fontSize: '0.8125rem',
});
export const figure = css({ fontWeight: 650, fontVariantNumeric: 'tabular-nums', overflowWrap: 'anywhere' });

export const levels = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(15rem, 100%), 1fr))',
  gap: '0.75rem',
  margin: 0,
  padding: 0,
});

export const level = css({
  display: 'flex',
  flexDirection: 'column',
  gap: '0.6rem',
  padding: '0.85rem 1rem',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
  selectors: {
    '&[aria-current]': {
      borderColor: vars.color.brandText,
      boxShadow: `inset 0 0 0 1px ${vars.color.brandText}`,
      background: vars.color.brandSoft,
    },
  },
});
export const head = css({ display: 'flex', alignItems: 'center', gap: '0.75rem' });
export const levelBadge = css(picture, { flex: 'none', inlineSize: '5rem' });
export const name = css({ ...displayType, fontSize: '1.125rem', overflowWrap: 'anywhere' });

export const gift = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.5rem',
  minBlockSize: '3.4rem',
  marginBlockStart: 'auto',
  paddingBlockStart: '0.6rem',
  borderBlockStart: `1px solid ${vars.color.border}`,
});
export const state = css(note, { display: 'inline-flex', alignItems: 'center', gap: '0.3rem' });
export const claimed = css(state, { color: vars.color.success, fontWeight: 650 });
export const met = css(figure, { display: 'inline-flex', alignItems: 'center', gap: '0.3rem' });
export const stateIcon = css({ inlineSize: '1rem', blockSize: '1rem' });

export const rules = css(note, {
  display: 'grid',
  gap: '0.3rem',
  paddingInlineStart: '1.1rem',
  listStyle: 'disc',
});
