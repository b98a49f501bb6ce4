import { createContext, useContext } from 'react';
import { formatExactMoney } from '../../../schemas/rules/money-format.ts';
import { toUnits } from '../../../schemas/rules/money.ts';
import { ApiContext } from '../../lib/api.ts';
import { dateOptions } from '../../lib/format.ts';
import { languageOf } from '../../lib/language-choice.ts';

/** How a report writes its figures. Days and times are the merchant's, wherever the reader is. */
export interface ReportFormat {
  locale: string;
  timeZone: string;
  currency: string;
  symbol?: string | undefined;
}

/** For reports outside a site, as in the staff console. Inside one, the site's own settings are used. */
export const ReportFormatContext = createContext<ReportFormat | undefined>(undefined);

export function useReportFormat(): ReportFormat {
  const given = useContext(ReportFormatContext);
  const api = useContext(ApiContext);
  if (given) return given;
  if (!api) throw new Error('A report outside a site needs a ReportFormatContext.');
  const { site, language, status } = api;
  const { locale } = languageOf(site, language);
  return { locale, timeZone: site.timeZone, currency: site.currency, symbol: status?.info.currencySymbol };
}

export function moneyText(decimal: string, format: ReportFormat): string {
  const units = toUnits(decimal);
  return units === undefined ? decimal : formatExactMoney(units, format);
}

export function timeText(instant: string, { locale, timeZone }: ReportFormat): string {
  const options = dateOptions(locale, {
    dateStyle: 'medium',
    timeStyle: 'medium',
    hourCycle: 'h23',
    timeZone,
  });
  return new Date(instant).toLocaleString(locale, options);
}

export function dayText(
  day: string,
  { locale }: ReportFormat,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(day).toLocaleDateString(locale, dateOptions(locale, { ...options, timeZone: 'UTC' }));
}
