import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from './money-format.ts';
import { readAmount } from './money-typed.ts';
import { maxUnits, roundDown, toBalance, toDecimal, toUnits } from './money.ts';

const seed = 4;

test('a decimal is read exactly, or not at all', () => {
  expect(['3.56', '0.00001', '-0.5', '7', '1.2300000'].map(toUnits)).toEqual([
    356_000n,
    1n,
    -50_000n,
    700_000n,
    123_000n,
  ]);
  for (const text of ['', '.5', '1.', '1e3', '0.000001', ' 1', '1,5', '+1'])
    expect(toUnits(text)).toBeUndefined();
  fc.assert(
    fc.property(fc.bigInt(-maxUnits, maxUnits), (units) => toUnits(toDecimal(units)) === units),
    { seed },
  );
});

test.each([
  [199_999n, 'EUR', '1.99'],
  [199_999n, 'JPY', '1'],
  [199_999n, 'IDR', '1.99'],
  [0n, 'EUR', '0.00'],
  [-1n, 'EUR', '-0.01'],
  [maxUnits, 'EUR', '92233720368547.75'],
])('%d units of %s show as %s', (units, currency, shown) => {
  expect(toBalance(units, currency)).toBe(shown);
});

test.each([
  ['12345678.50', 'bn', 'BDT', '১,২৩,৪৫,৬৭৮.৫০৳'],
  ['12345678.50', 'hi', 'INR', '₹1,23,45,678.50'],
  ['92233720368547.75807', 'en', 'EUR', '€92,233,720,368,547.75'],
  ['-0.05', 'en', 'EUR', '-€0.05'],
  ['1999.9', 'en', 'JPY', '¥1,999'],
  ['5', 'ur-PK', 'GBP', '\u200E£5.00'],
])('%s is written in %s, in %s, as %s', (decimal, locale, currency, shown) => {
  expect(formatMoney(toUnits(decimal)!, { locale, currency })).toBe(shown);
});

test('the server’s symbol stands in for the browser’s', () => {
  expect(formatMoney(150_000n, { locale: 'en', currency: 'KES', symbol: 'KSh' })).toMatch(/^KSh\s1\.50$/);
});

test.each([
  ['১২৫০.৫০', 'bn', 'BDT', '1250.5'],
  ['১,২৩,৪৫৬', 'bn', 'BDT', '123456'],
  ['250,50', 'tr', 'TRY', '250.5'],
  ['50.000', 'vi', 'VND', '50000'],
  ['1 250,5', 'fr', 'EUR', '1250.5'],
  ['۱٬۲۵۰٫۵', 'fa', 'IRR', '1250.5'],
  [' １,０００ ', 'ja', 'JPY', '1000'],
  ['.5', 'en', 'EUR', '0.5'],
  ['10.00', 'en', 'JPY', '10'],
  ['250,50', 'en', 'EUR', 'ambiguous'],
  ['250.50', 'tr', 'TRY', 'ambiguous'],
  ['50.000', 'en', 'VND', 'ambiguous'],
  ['0,500', 'en', 'EUR', 'ambiguous'],
  ['1.250', 'fr', 'EUR', 'ambiguous'],
  ['1.2.3', 'en', 'EUR', 'ambiguous'],
  ['10.5', 'en', 'JPY', 'too-precise'],
  ['0.001', 'en', 'EUR', 'too-precise'],
  ['9'.repeat(15), 'en', 'EUR', 'too-large'],
  ['-5', 'en', 'EUR', 'invalid'],
  ['1e3', 'en', 'EUR', 'invalid'],
  ['10²', 'en', 'EUR', 'invalid'],
  ['.', 'en', 'EUR', 'invalid'],
  [' ', 'en', 'EUR', 'empty'],
])('"%s" typed in %s, in %s, is %s', (typed, locale, currency, result) => {
  const read = readAmount(typed, locale, currency);
  expect('units' in read ? toDecimal(read.units) : read.problem).toBe(result);
});

test('an amount can be typed back as it is shown, in any language', () => {
  const locales = fc.constantFrom(
    'en',
    'bn',
    'hi',
    'tr',
    'vi',
    'fr',
    'de-CH',
    'ru',
    'ar-EG',
    'fa',
    'my',
    'es',
    'pt-BR',
  );
  const property = fc.property(
    fc.bigInt(0n, maxUnits),
    locales,
    fc.constantFrom('EUR', 'VND'),
    (units, locale, currency) => {
      const shown = formatMoney(units, { locale, currency, symbol: ' ' });
      expect(readAmount(shown, locale, currency)).toEqual({ units: roundDown(units, currency) });
    },
  );
  fc.assert(property, { seed, numRuns: 300 });
});
