import { currencyDecimals } from './currencies.ts';
import { asciiDigits } from './digits.ts';
import { checkedUnits } from './fees.ts';
import { maxUnits, toDecimal, toUnits } from './money.ts';

/** `ambiguous` would be another amount in another language; `too-precise` is finer than the minor unit. */
export type AmountProblem = 'empty' | 'invalid' | 'ambiguous' | 'too-precise' | 'too-large';

/** Thousands, or the lakhs and crores of South Asia, with `_` for the mark. */
const wellGrouped = /^(?:\d*|[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d{2})+_\d{3})$/;

/** For an error's hint. It shows the decimal mark, or whoever typed 250,50 would try 25050 next. */
export function exampleAmount(currency: string): string {
  return currencyDecimals(currency) === 0 ? '1250' : '1250.50';
}

/** Reads an amount as it was typed in a language, in any script's digits. It never guesses, and 0 is an amount. */
export function readAmount(
  typed: string,
  locale: string,
  currency: string,
): { units: bigint } | { problem: AmountProblem } {
  // Only spaces and wide marks are normalised, or 10² would become 102.
  const text = asciiDigits(typed)
    .replace(/[\s，．]/g, (mark) => mark.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .trim();
  if (!text) return { problem: 'empty' };
  if (!/^[\d.,٫٬'’ ]+$/.test(text) || !/\d/.test(text)) return { problem: 'invalid' };

  const latin = new Intl.NumberFormat(locale, { numberingSystem: 'latn' });
  const point = latin.format(0.5).includes(',') ? ',' : '.';
  const [whole = '', fraction = '', ...more] = text
    .replaceAll('٫', point)
    .split(point)
    .map((part) => part.replace(/\D/g, '_'));
  // Where thousands are parted by spaces, a dot or a comma is most likely a foreign decimal mark.
  const hasForeignMark = text.includes(point === '.' ? ',' : '.') && /\s/.test(latin.format(10_000));
  if (more.length > 0 || fraction.includes('_') || !wellGrouped.test(whole) || hasForeignMark) {
    return { problem: 'ambiguous' };
  }
  // 50.000 is fifty thousand to half the world.
  if (fraction.length === 3 && /^[1-9]\d{0,2}$/.test(whole)) return { problem: 'ambiguous' };
  if (/[1-9]/.test(fraction.slice(currencyDecimals(currency)))) return { problem: 'too-precise' };

  const units = toUnits(`0${whole.replaceAll('_', '')}.${fraction}0`);
  return units === undefined || units > maxUnits ? { problem: 'too-large' } : { units };
}

/** A decimal as it would be typed in the language. */
export function asTyped(decimal: string, locale: string): string {
  const point = (0.5).toLocaleString(locale, { numberingSystem: 'latn' }).includes(',') ? ',' : '.';
  return toDecimal(checkedUnits(decimal), decimal.includes('.') ? 2 : 0)
    .replace('.', point)
    .replace(/\d/g, (digit) => Number(digit).toLocaleString(locale));
}

/** A typed percentage with ASCII digits and a point. No rate has thousands, so a comma can only be a decimal one. */
export function readPercent(typed: string): string {
  return asciiDigits(typed)
    .replace(/[%٪]\s*$/, '')
    .trim()
    .replace(/[,٫]/, '.')
    .replace(/^\./, '0.');
}
