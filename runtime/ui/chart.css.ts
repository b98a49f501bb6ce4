import { css, globalCss, panel } from './css.ts';
import { vars } from './theme.css.ts';

export const chart = css({
  ...panel,
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'space-between',
  gap: '0.5rem',
  padding: '0.8rem 0.9rem 0.4rem',
  fontSize: '0.875rem',
});

export const key = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '0.1rem 1rem',
  color: vars.color.textMuted,
  fontSize: '0.8125rem',
});
export const entry = css({ display: 'flex', alignItems: 'center', gap: '0.4rem' });
export const reading = css({ color: vars.color.text, fontWeight: 600, fontVariantNumeric: 'tabular-nums' });

const swatch = css({
  inlineSize: '0.7rem',
  blockSize: '0.7rem',
  borderRadius: 2,
  background: 'currentColor',
});
export const tones = {
  brand: css(swatch, { color: vars.color.brandText }),
  neutral: css(swatch, { color: vars.color.borderStrong }),
  success: css(swatch, { color: vars.color.success }),
  warning: css(swatch, { color: vars.color.warning }),
  danger: css(swatch, { color: vars.color.danger }),
};

export const plot = css({
  blockSize: '12rem',
  overflow: 'hidden',
  // The canvas draws its labels and grid in these two.
  color: vars.color.textMuted,
  borderColor: vars.color.border,
  // Time runs from left to right in every language's charts.
  direction: 'ltr',
});

// What the chart needs of uPlot's own style sheet, which has fixed colours and lies outside our layer.
globalCss(`${plot} .u-wrap`, { position: 'relative', userSelect: 'none' });
globalCss(`${plot} canvas`, { display: 'block', inlineSize: '100%', blockSize: '100%' });
globalCss(`${plot} :is(.u-over, .u-under, .u-axis)`, { position: 'absolute' });
globalCss(`${plot} .u-cursor-x`, {
  position: 'absolute',
  insetBlock: 0,
  insetInlineStart: 0,
  borderInlineEnd: `1px dashed ${vars.color.borderStrong}`,
  pointerEvents: 'none',
});
globalCss(`${plot} .u-off`, { display: 'none' });
