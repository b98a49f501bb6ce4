import { button } from '../../ui/button.css.ts';
import { css, displayType, layers, media } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const frame = css({ display: 'flex', minBlockSize: '100vh' });

export const skipLink = css(button.primary, {
  position: 'fixed',
  zIndex: layers.skipLink,
  insetBlockStart: '0.5rem',
  insetInlineStart: '0.5rem',
  selectors: { '&:not(:focus)': { transform: 'translateY(-200%)' } },
});

export const side = css({
  display: 'none',
  position: 'sticky',
  insetBlockStart: 0,
  flexShrink: 0,
  inlineSize: '15.5rem',
  blockSize: '100vh',
  padding: '0 0.75rem 1rem',
  overflowY: 'auto',
  scrollbarWidth: 'thin',
  background: vars.color.chrome,
  borderInlineEnd: `1px solid ${vars.color.border}`,
  '@media': { [media.desktop]: { display: 'block' } },
});

export const logo = css({
  display: 'flex',
  alignItems: 'center',
  minBlockSize: '4rem',
  marginBlock: '0.25rem',
  paddingInline: '0.7rem',
});

export const column = css({ flex: 1, minInlineSize: 0 });

export const main = css({
  maxInlineSize: '84rem',
  marginInline: 'auto',
  padding: '1rem 0.875rem 3rem',
  ':focus-visible': { outline: 0 },
  '@media': { [media.tablet]: { padding: '1.5rem 2rem 3rem' } },
});

export const title = css({
  ...displayType,
  marginBlockEnd: '1rem',
  fontSize: '1.35rem',
  '@media': { [media.tablet]: { fontSize: '1.6rem' } },
});

export const drawerTools = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: '0.5rem',
  marginBlockStart: '1rem',
});
