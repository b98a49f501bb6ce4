const standInMark = '-x-standin';
const usable = new Map<string, string>();

/**
 * Chrome on a computer has no formats for Burmese, Khmer, Lao or Nepali, and would use its own language's digits
 * and calendar. For Kazakh and Uzbek it names December "M12". British formats stand in, with the language's digits.
 */
export function usableLocale(locale: string): string {
  if (!usable.has(locale)) {
    const isKnown =
      Intl.NumberFormat.supportedLocalesOf(locale).length > 0 &&
      !(/^(kk|uz)\b/.test(locale) && /M\d/.test(new Date().toLocaleString(locale, { month: 'long' })));
    usable.set(locale, isKnown ? locale : `en-GB${locale.slice(locale.indexOf('-u-'))}${standInMark}`);
  }
  return usable.get(locale) ?? locale;
}

/** A stand-in's names of months and days are English, so it writes dates in figures. */
export function dateOptions(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormatOptions {
  if (!locale.endsWith(standInMark)) return options;
  const { dateStyle, month } = options;
  return { ...options, dateStyle: dateStyle && 'short', month: month && '2-digit', weekday: undefined };
}

/** An instant in the visitor's own time zone; undefined when it is missing or no date. */
export function formatDateTime(
  instant: string | null | undefined,
  locale: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long', timeStyle: 'short' },
): string | undefined {
  const date = new Date(instant ?? NaN);
  return Number.isNaN(date.getTime())
    ? undefined
    : new Intl.DateTimeFormat(locale, dateOptions(locale, options)).format(date);
}

/** A number that is a name, such as a year or a page: the language's digits and no grouping. */
export function formatDigits(value: number, locale: string): string {
  return value.toLocaleString(locale, { useGrouping: false });
}
