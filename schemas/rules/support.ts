import { type RequestKind, maxRequestLength, questionWords } from '../support.ts';

/** Also in scripts that put no space between words. Undefined in a browser that cannot tell: Firefox before 125. */
export function countWords(text: string): number | undefined {
  if (!('Segmenter' in Intl)) return undefined;
  let count = 0;
  for (const { isWordLike } of new Intl.Segmenter('en', { granularity: 'word' }).segment(text))
    if (isWordLike) count++;
  return count;
}

export function checkContent(kind: RequestKind, content: string): 'required' | 'length' | undefined {
  if (!content.trim()) return 'required';
  if (content.length > maxRequestLength) return 'length';
  const words = kind === 'question' ? countWords(content) : undefined;
  return words !== undefined && (words < questionWords.min || words > questionWords.max)
    ? 'length'
    : undefined;
}
