import { asciiDigits } from './digits.ts';

/** Latin letters that Unicode does not split into a base and an accent, and letters that keyboards mix up. */
const plainLetters: Readonly<Record<string, string>> = {
  ı: 'i',
  ß: 'ss',
  đ: 'd',
  ð: 'd',
  ø: 'o',
  ł: 'l',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  ي: 'ی',
  ى: 'ی',
  ك: 'ک',
  ة: 'ه',
};
const specialLetter = new RegExp(`[${Object.keys(plainLetters).join('')}]`, 'gu');

// In these scripts people leave marks out. In Bengali, Thai or kana a mark makes another word, so it stays.
const optionalMarks = /([\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu;
const ignored = /['’‘`´ʼ™®©\u0640\p{Cf}\p{Variation_Selector}]/gu;
const separators = /[\s\p{Cc}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}.,:;!?¡¿"/|·،؟।。、]+/gu;

/** A name or a query in the form that search compares: the same whatever the interface language. */
export function foldForSearch(text: string): string {
  return (
    asciiDigits(text)
      // Older Bengali keyboards spell ৎ with three characters.
      .replaceAll('\u09a4\u09cd\u200d', '\u09ce')
      .replace(ignored, '')
      .normalize('NFKD')
      .toLowerCase()
      .replace(optionalMarks, '$1')
      .normalize('NFC')
      .replace(specialLetter, (letter) => plainLetters[letter] ?? letter)
      .replace(separators, ' ')
      .trim()
  );
}

/** The longest first, since it is the likeliest to be missing from a name. */
export function wordsOf(foldedPhrase: string): string[] {
  return [...new Set(foldedPhrase.split(' '))].sort((a, b) => b.length - a.length);
}

/** How many ranks a match can have. */
export const matchRanks = 5;

/**
 * Gives a function that ranks a folded name against the query, or gives undefined when a word is missing.
 * From 0: the whole name, its start, the phrase from a word's start, every word at a word's start, anywhere.
 */
export function matcherFor(query: string): (foldedName: string) => number | undefined {
  const phrase = foldForSearch(query);
  if (!phrase) return () => undefined;
  const words = wordsOf(phrase);
  const laterPhrase = ` ${phrase}`;
  const starts = words.map((word) => ({ word, later: ` ${word}` }));
  return (name) => {
    for (const word of words) if (!name.includes(word)) return undefined;
    if (name.startsWith(phrase)) return name.length === phrase.length ? 0 : 1;
    if (name.includes(laterPhrase)) return 2;
    if (phrase === words[0]) return 4;
    return starts.every(({ word, later }) => name.startsWith(word) || name.includes(later)) ? 3 : 4;
  };
}
