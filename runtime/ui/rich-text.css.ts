import { css, displayType, globalCss } from './css.ts';
import { vars } from './theme.css.ts';

export const prose = css({ lineHeight: 1.7, overflowWrap: 'anywhere' });
/** Contained, so that its table cannot widen the grid or dialog around it. */
export const tableScroller = css({
  contain: 'inline-size',
  overflowX: 'auto',
  overflowWrap: 'normal',
  marginBlockEnd: '0.9em',
});

globalCss(`${prose} :is(p, ul, ol, dl, blockquote, figure, pre)`, { marginBlock: '0 0.9em' });
globalCss(`${prose} :is(h2, h3, h4)`, { ...displayType, marginBlock: '1.4em 0.5em', fontSize: '1.1rem' });
globalCss(`${prose} h2`, { fontSize: '1.25rem' });
globalCss(`${prose} > :first-child:not(hr)`, { marginBlockStart: 0 });
globalCss(`${prose} > :last-child:not(hr)`, { marginBlockEnd: 0 });
globalCss(`${prose} :is(ul, ol)`, { paddingInlineStart: '1.4em' });
globalCss(`${prose} ul`, { listStyle: 'disc' });
globalCss(`${prose} a[href]`, {
  color: vars.color.brandText,
  textDecoration: 'underline',
  textUnderlineOffset: '0.2em',
});
globalCss(`${prose} img`, { maxInlineSize: '100%', blockSize: 'auto', borderRadius: vars.radius.card });
globalCss(`${prose} pre`, { whiteSpace: 'pre-wrap' });
globalCss(`${prose} blockquote`, {
  marginInline: 0,
  paddingInlineStart: '1em',
  borderInlineStart: `3px solid ${vars.color.brand}`,
});
globalCss(`${prose} table`, { inlineSize: '100%', borderCollapse: 'collapse' });
globalCss(`${prose} :is(th, td)`, {
  padding: '0.5em',
  textAlign: 'start',
  borderBlockEnd: `1px solid ${vars.color.border}`,
});
