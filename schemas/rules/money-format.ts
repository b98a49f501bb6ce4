import { currencyDecimals } from './currencies.ts';
import { roundDown, toDecimal, unitsPerMajor } from './money.ts';

export interface MoneyStyle {
  locale: string;
  currency: string;
  /** Stands in for the symbol that the browser would choose. */
  symbol?: string | undefined;
}

/** An amount with every unit: finer than the minor unit where it has to be, so that a report's rows add up. */
export function formatExactMoney(units: bigint, { locale, currency, symbol }: MoneyStyle): string {
  const [, fraction = ''] = toDecimal(units, currencyDecimals(currency)).split('.');
  // Older browsers read a decimal string as a float, so the two halves are formatted apart. A bigint has no -0.
  const whole = units / unitsPerMajor || (units < 0n ? -0 : 0);
  const digits = { minimumFractionDigits: fraction.length, maximumFractionDigits: fraction.length };
  // Urdu's format has no direction mark, and after a word its symbol would change sides.
  const mark = locale.startsWith('ur-') ? '\u200E' : '';
  const text = new Intl.NumberFormat(locale, { style: 'currency', currency, ...digits })
    .formatToParts(whole)
    .map(({ type, value }) => {
      if (type === 'currency') return symbol || value;
      if (type !== 'fraction') return value;
      return Number(fraction).toLocaleString(locale, {
        minimumIntegerDigits: fraction.length,
        useGrouping: false,
      });
    })
    .join('');
  return mark + text;
}

/** An amount as a player reads it, rounded down to the minor unit and exact at any size. */
export function formatMoney(units: bigint, style: MoneyStyle): string {
  return formatExactMoney(roundDown(units, style.currency), style);
}
