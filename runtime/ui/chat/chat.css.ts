import { button } from '../button.css.ts';
import { css, globalCss, media } from '../css.ts';
import { body } from '../dialog.css.ts';
import { box } from '../field.css.ts';
import { textArea } from '../text-area-field.css.ts';
import { vars } from '../theme.css.ts';

/** For a sheet whose log scrolls between a fixed head and foot. */
export const sheet = css({
  '@media': {
    [media.tablet]: {
      selectors: { 'dialog&': { inlineSize: 'min(32rem, 100% - 2rem)', blockSize: '44rem' } },
    },
  },
});
globalCss(`${sheet} > ${body}`, { display: 'flex', flexDirection: 'column', minBlockSize: 0, padding: 0 });

export const note = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.25rem 0.75rem',
  padding: '0.6rem 1.25rem',
  borderBlockEnd: `1px solid ${vars.color.border}`,
  color: vars.color.textMuted,
  fontSize: '0.8125rem',
});

// Reversed, it rests at its end as messages arrive.
export const log = css({
  flex: '1 1 0',
  display: 'flex',
  flexDirection: 'column-reverse',
  minBlockSize: '6rem',
  padding: '1rem',
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  background: vars.color.background,
  ':focus-visible': { outlineOffset: -2 },
});

export const lines = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.7rem' });

export const line = css({
  display: 'grid',
  justifyItems: 'start',
  gap: '0.2rem',
  selectors: { '&[data-own="true"]': { justifyItems: 'end' } },
});

export const bubble = css({
  maxInlineSize: '86%',
  padding: '0.55rem 0.85rem',
  borderRadius: `min(${vars.radius.card}, 1rem)`,
  background: vars.color.surfaceRaised,
  boxShadow: `inset 0 0 0 1px ${vars.color.border}`,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  selectors: {
    '[data-own="false"] > &': { borderEndStartRadius: '0.2rem' },
    '[data-own="true"] > &': {
      borderEndEndRadius: '0.2rem',
      color: vars.color.onBrand,
      background: vars.color.brand,
      boxShadow: 'none',
    },
  },
});

export const origin = css({ paddingInline: '0.2rem', color: vars.color.textMuted, fontSize: '0.75rem' });

export const foot = css({ padding: '0.75rem', borderBlockStart: `1px solid ${vars.color.border}` });
export const compose = css({ display: 'flex', alignItems: 'end', gap: '0.5rem' });
export const composeBox = css(box, { flex: 1, minInlineSize: 0 });
export const composeText = css(textArea, { selectors: { 'textarea&': { resize: 'none' } } });
export const send = css(button.primary, {
  selectors: {
    'button&': { minBlockSize: '3rem', paddingInline: '1rem' },
    '&[aria-disabled="true"]': { cursor: 'progress' },
  },
});
export const sendIcon = css({ selectors: { '[dir="rtl"] &': { transform: 'scaleX(-1)' } } });
