import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const link = css({
  color: vars.color.brandText,
  fontWeight: 600,
  textDecoration: 'underline',
  textUnderlineOffset: '0.2em',
  overflowWrap: 'anywhere',
});

export const head = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.75rem 1.5rem',
});
export const headText = css({ flex: '1 1 16rem', minInlineSize: 0 });
export const title = css({ fontSize: '1.5rem', lineHeight: 1.25, fontWeight: 650, overflowWrap: 'anywhere' });
export const note = css({ color: vars.color.textMuted, fontSize: '0.875rem' });

/** Buttons side by side. */
export const actions = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0.5rem' });

/** For a row of a table, where it is lower unless a finger must hit it. */
export const smallButton = css(button.secondary, {
  fontSize: '0.875rem',
  whiteSpace: 'nowrap',
  '@media': { [media.desktop]: { minBlockSize: '2.125rem', paddingInline: '0.75rem' } },
});

/** A wide dialog leaves the padding and the scrolling to its content. */
export const widePage = css({
  position: 'relative',
  flex: 1,
  minInlineSize: 0,
  padding: '1.25rem',
  overflowY: 'auto',
});

export const card = css(stack, { ...panel, gap: '1rem', padding: '1.1rem' });
export const cardTitle = css({ fontSize: '1.0625rem', fontWeight: 650 });

/** Cards side by side, where there is room. */
export const cards = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 26rem), 1fr))',
  alignItems: 'start',
  gap: '1.25rem',
});

export const facts = css({
  display: 'grid',
  gridTemplateColumns: 'fit-content(45%) minmax(0, 1fr)',
  alignItems: 'baseline',
  gap: '0.5rem 1.5rem',
});
export const fact = css({ display: 'contents' });
export const factValue = css({ overflowWrap: 'anywhere', fontVariantNumeric: 'tabular-nums' });

/** A password or key to be copied. */
export const secret = css({
  display: 'block',
  padding: '0.75rem',
  borderRadius: vars.radius.control,
  background: vars.color.surfaceRaised,
  fontFamily: 'ui-monospace, monospace',
  fontSize: '1.0625rem',
  textAlign: 'center',
  overflowWrap: 'anywhere',
  userSelect: 'all',
});

export const notice = css({
  position: 'fixed',
  zIndex: 30,
  insetBlockEnd: '1.25rem',
  insetInline: '1rem',
  inlineSize: 'fit-content',
  marginInline: 'auto',
  padding: '0.7rem 1.1rem',
  borderRadius: vars.radius.control,
  color: vars.color.background,
  background: vars.color.text,
  fontWeight: 600,
  pointerEvents: 'none',
});
