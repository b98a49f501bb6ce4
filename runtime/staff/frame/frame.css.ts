import { button } from '../../ui/button.css.ts';
import { css, globalCss, hiddenFromSight, layers, media, oneLine, touch } from '../../ui/css.ts';
import { box, select } from '../../ui/field.css.ts';
import { vars } from '../../ui/theme.css.ts';

const line = `1px solid ${vars.color.border}`;
const barHeight = '3.75rem';

export const frame = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  minBlockSize: '100vh',
  '@media': { [media.desktop]: { gridTemplateColumns: '14.5rem minmax(0, 1fr)' } },
});

export const skip = css(button.primary, {
  position: 'fixed',
  zIndex: layers.skipLink,
  selectors: { '&:not(:focus)': { ...hiddenFromSight, minInlineSize: 0, minBlockSize: 0 } },
});

export const side = css({
  display: 'none',
  position: 'sticky',
  insetBlockStart: 0,
  blockSize: '100vh',
  overflowY: 'auto',
  padding: '0 0.75rem 1rem',
  borderInlineEnd: line,
  background: vars.color.chrome,
  '@media': { [media.desktop]: { display: 'block' } },
});

export const product = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.6rem',
  blockSize: barHeight,
  paddingInline: '0.6rem',
  fontWeight: 700,
});

export const bar = css({
  position: 'sticky',
  zIndex: layers.bars,
  insetBlockStart: 0,
  display: 'flex',
  alignItems: 'center',
  gap: '0.25rem',
  blockSize: barHeight,
  paddingInline: '0.5rem',
  borderBlockEnd: line,
  background: vars.color.chrome,
  '@media': { [media.desktop]: { paddingInline: '2rem 1.25rem' } },
});

export const menuButton = css(button.icon, { '@media': { [media.desktop]: { display: 'none' } } });
export const brandBox = css(box, {
  flex: '0 1 16rem',
  minInlineSize: 0,
  minBlockSize: touch,
  marginInlineEnd: 'auto',
});
export const brandSelect = css(select, oneLine, { fontWeight: 600 });
export const ownName = css(oneLine, {
  maxInlineSize: '14rem',
  paddingInline: '0.5rem',
  fontWeight: 600,
  '@media': { [media.phone]: { display: 'none' } },
});

export const main = css({
  maxInlineSize: '96rem',
  padding: '1.25rem 1rem 4rem',
  outline: 'none',
  '@media': { [media.desktop]: { padding: '1.75rem 2rem 4rem' } },
});

// A player has more tabs than a narrow screen has room for.
globalCss(`${main} [role="tablist"]`, { flexWrap: 'wrap' });
globalCss(`${main} [role="tab"]`, { flex: 'none', paddingInline: '0.7rem' });

export const group = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  inlineSize: '100%',
  minBlockSize: touch,
  marginBlockStart: '0.35rem',
  paddingInline: '0.6rem',
  borderRadius: vars.radius.control,
  color: vars.color.textMuted,
  fontSize: '0.75rem',
  fontWeight: 600,
  letterSpacing: '0.04em',
  textTransform: 'uppercase',
  ':hover': { background: vars.color.surfaceRaised },
  '@media': { [media.desktop]: { minBlockSize: '1.75rem' } },
});
export const fold = css({
  inlineSize: '1rem',
  blockSize: '1rem',
  selectors: { '[aria-expanded="false"] > &': { transform: 'rotate(-90deg)' } },
});

export const item = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.7rem',
  inlineSize: '100%',
  minBlockSize: touch,
  paddingInline: '0.6rem',
  borderRadius: vars.radius.control,
  fontWeight: 500,
  ':hover': { background: vars.color.surfaceRaised },
  selectors: {
    '&[aria-current]': { color: vars.color.brandText, background: vars.color.brandSoft, fontWeight: 650 },
  },
  '@media': { [media.desktop]: { minBlockSize: '2rem', fontSize: '0.875rem' } },
});

export const badge = css({
  minInlineSize: '1.4rem',
  marginInlineStart: 'auto',
  paddingInline: '0.4rem',
  borderRadius: '1rem',
  color: vars.color.onBrand,
  background: vars.color.brand,
  fontSize: '0.75rem',
  fontWeight: 700,
  lineHeight: '1.4rem',
  textAlign: 'center',
});
