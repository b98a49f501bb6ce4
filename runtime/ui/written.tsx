import type { ReactNode } from 'react';

const rightToLeft = /[\u0590-\u08ff]/;

/**
 * The direction of a text whose letters all run one way. A mixed one keeps the page's: `dir="auto"` would
 * turn an Arabic sentence that begins with a brand's name.
 */
export function directionOf(text: string): 'ltr' | 'rtl' | undefined {
  if (!rightToLeft.test(text)) return 'ltr';
  return /(?![\u0590-\u08ff])\p{L}/u.test(text) ? undefined : 'rtl';
}

/** An operator's text, which may have fallen back to a language that runs the other way. */
export function Written({ text = '' }: { text: string | undefined }): ReactNode {
  return <span dir={directionOf(text)}>{text}</span>;
}
