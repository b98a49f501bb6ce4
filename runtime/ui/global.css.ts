import { globalCss, media } from './css.ts';
import { vars } from './theme.css.ts';

globalCss('*, ::before, ::after', { boxSizing: 'border-box' });

globalCss('html', {
  background: vars.color.background,
  color: vars.color.text,
  fontFamily: vars.font.body,
  WebkitTextSizeAdjust: '100%',
  WebkitTapHighlightColor: 'transparent',
  // The bars that stay on screen must not cover what has the focus.
  scrollPaddingBlock: '8rem 5rem',
});

globalCss('body', {
  margin: 0,
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  overflowWrap: 'break-word',
  WebkitFontSmoothing: 'antialiased',
});
globalCss('h1, h2, h3, p, ul, dl, dd, figure', { margin: 0 });
globalCss('ul', { padding: 0, listStyle: 'none' });
globalCss('a', { color: 'inherit', textDecoration: 'none' });
globalCss('img, svg', { display: 'block', flexShrink: 0 });
globalCss('button, input, select', { font: 'inherit', color: 'inherit' });
globalCss('button', { padding: 0, border: 0, background: 'none', textAlign: 'start', cursor: 'pointer' });
globalCss(':focus-visible', { outline: `2px solid ${vars.color.focus}`, outlineOffset: 2 });
globalCss('::selection', { background: vars.color.brand, color: vars.color.onBrand });
globalCss(':where(.lucide)', { inlineSize: '1.25rem', blockSize: '1.25rem' });
globalCss('[dir="rtl"] :is(.lucide-chevron-left, .lucide-chevron-right, .lucide-log-out)', {
  transform: 'scaleX(-1)',
});

// Spacing out letters breaks the headstroke and joins of most other scripts.
const joined = ['bn', 'hi', 'ne', 'ta', 'th', 'lo', 'km', 'my'].map((tag) => `:lang(${tag})`).join();
globalCss(`html:is(${joined}, [dir="rtl"]) *`, { letterSpacing: '0 !important' });

// Browsers would break a Korean line inside a word.
globalCss('html:lang(ko)', { wordBreak: 'keep-all' });

// Prerendered markup that is not what the visitor asked for, until the app replaces it.
globalCss('[data-stale="script"] main > *', { display: 'block', padding: '1rem', textAlign: 'center' });
globalCss('[data-stale="script"] main a', { color: vars.color.brandText, textDecoration: 'underline' });
globalCss('[data-stale~="address"] main', { opacity: 0.4, cursor: 'progress' });
globalCss('[data-stale~="page"] main', { visibility: 'hidden' });
globalCss('[data-stale~="language"] body *', {
  WebkitTextFillColor: 'transparent',
  textShadow: 'none !important',
});

globalCss('*, ::before, ::after', {
  '@media': { [media.reducedMotion]: { animation: 'none !important', transition: 'none !important' } },
});
