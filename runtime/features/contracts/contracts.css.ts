import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, globalCss, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const note = css({ color: vars.color.textMuted, fontSize: '0.875rem' });
export const heading = css({ fontSize: '1.0625rem', fontWeight: 700 });
export const section = css(stack, { gap: '0.75rem' });
export const step = css(stack, { gap: '1rem', ':focus-visible': { outline: 'none' } });
export const actions = css({ display: 'flex', flexWrap: 'wrap', gap: '0.5rem' });
export const missing = css(panel);

export const cards = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 28rem), 1fr))',
  alignItems: 'start',
  gap: '0.75rem',
});
export const card = css(section, {
  ...panel,
  padding: '1rem',
  selectors: { '&[data-status="offered"]': { borderColor: vars.color.warning } },
  '@media': { [media.phone]: { padding: '0.75rem' } },
});
export const cardHead = css(actions, { alignItems: 'center', justifyContent: 'space-between' });
export const facts = css(actions, { columnGap: '2rem', fontSize: '0.875rem', overflowWrap: 'anywhere' });

export const termsFrame = css({ overflowX: 'auto', contain: 'inline-size' });
export const terms = css({
  inlineSize: '100%',
  borderCollapse: 'collapse',
  fontSize: '0.875rem',
  fontVariantNumeric: 'tabular-nums',
  '@media': { [media.phone]: { fontSize: '0.75rem' } },
});
globalCss(`${terms} :is(th, td)`, {
  paddingBlock: '0.45rem',
  paddingInlineStart: '0.4rem',
  textAlign: 'end',
});
globalCss(`${terms} tr > :first-child`, { paddingInlineStart: 0, textAlign: 'start' });
globalCss(`${terms} th`, { color: vars.color.textMuted, fontWeight: 500, verticalAlign: 'bottom' });
globalCss(`${terms} tbody tr`, { borderBlockStart: `1px solid ${vars.color.border}` });
globalCss(`${terms} td`, { whiteSpace: 'nowrap' });

export const tier = css({
  ...panel,
  position: 'relative',
  minInlineSize: 0,
  margin: 0,
  padding: '0.75rem',
});
// A floated legend stands inside the box, and not on its border.
export const legend = css({
  float: 'inline-start',
  inlineSize: '100%',
  padding: '0 0 0.75rem',
  fontWeight: 700,
});
export const tierFields = css({
  clear: 'both',
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 8.25rem), 1fr))',
  gap: '0.75rem',
});
// The boxes of a row stay level when one label wraps.
globalCss(`${tierFields} > *`, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridTemplateRows: 'subgrid',
  gridRow: 'span 3',
  rowGap: 0,
});
globalCss(`${tierFields} > * > :first-child`, { alignSelf: 'end' });
export const removeTier = css(button.icon, { position: 'absolute', insetBlockStart: 0, insetInlineEnd: 0 });
export const unit = css({ paddingInlineEnd: '0.7rem', color: vars.color.textMuted });

export const warning = css(card, { borderColor: vars.color.warning });
export const warningTitle = css(heading, {
  display: 'flex',
  alignItems: 'center',
  gap: '0.5rem',
  color: vars.color.warning,
});
export const affected = css(cardHead, {
  paddingBlock: '0.5rem',
  borderBlockStart: `1px solid ${vars.color.border}`,
  overflowWrap: 'anywhere',
});
