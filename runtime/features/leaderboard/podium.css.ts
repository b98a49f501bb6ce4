import { css, displayType, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const podium = css({
  ...panel,
  display: 'grid',
  gridTemplateColumns: 'repeat(3, minmax(0, 12rem))',
  justifyContent: 'center',
  alignItems: 'end',
  gap: '0.4rem',
  margin: 0,
  padding: '1.25rem 0.6rem 0',
  overflow: 'hidden',
  background: `radial-gradient(70% 90% at 50% 0, ${vars.color.brandSoft}, ${vars.color.surface})`,
  '@media': { [media.tablet]: { gap: '0.75rem' } },
});

// The list reads from the first place, which stands in the middle.
export const step = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  textAlign: 'center',
  overflowWrap: 'anywhere',
  selectors: { '&[data-place="2"]': { order: -1 } },
});

export const medal = css({
  inlineSize: 'min(4.5rem, 60%)',
  aspectRatio: '6 / 7',
  marginBlockEnd: '0.35rem',
  selectors: {
    '[data-place="1"] > &': { inlineSize: 'min(6rem, 76%)' },
    '[data-taken="false"] > &': { opacity: 0.45 },
  },
});

export const name = css({
  fontWeight: 700,
  selectors: { '[data-taken="false"] > &': { color: vars.color.textMuted, fontWeight: 500 } },
});
export const you = css({
  display: 'inline-block',
  marginInlineStart: '0.4rem',
  paddingInline: '0.45rem',
  borderRadius: '1rem',
  color: vars.color.onAccent,
  background: vars.color.accent,
  fontSize: '0.7rem',
  fontWeight: 700,
  verticalAlign: '0.1em',
});
export const score = css({
  minBlockSize: '1.5em',
  marginBlockEnd: '0.5rem',
  color: vars.color.textMuted,
  fontSize: '0.85rem',
  fontVariantNumeric: 'tabular-nums',
});

const corner = `min(${vars.radius.card}, 0.9rem)`;

export const block = css({
  display: 'grid',
  alignContent: 'start',
  inlineSize: '100%',
  minBlockSize: '5rem',
  padding: '0.5rem 0.35rem',
  borderStartStartRadius: corner,
  borderStartEndRadius: corner,
  color: vars.color.onBrand,
  background: vars.color.brand,
  boxShadow: 'inset 0 0.35rem rgb(255 255 255 / 0.3)',
  selectors: {
    '[data-place="1"] > &': {
      minBlockSize: '8rem',
      color: vars.color.onAccent,
      background: vars.color.accent,
    },
    '[data-place="2"] > &': { minBlockSize: '6.4rem' },
  },
});
export const numeral = css({ ...displayType, fontSize: '1.9rem' });
export const prize = css({ fontSize: '0.8rem', fontWeight: 650, lineHeight: 1.25 });
