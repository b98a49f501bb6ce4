import { wallTime } from '../../../schemas/rules/days.ts';
import { type BrandOf, type Column, type ValueColumn, isFigure } from './columns.ts';
import type { ReportFormat } from './format.ts';

/** A time is the merchant's wall time, and a number is a plain decimal. */
export type SheetCell = { type: 'text' | 'money' | 'count' | 'time' | 'day'; value: string } | undefined;

/** What both kinds of file hold: the headers, each row, and the totals if there are any. */
export type Sheet = SheetCell[][];

interface SheetSource<Row, Totals> {
  columns: readonly Column<Row, Totals>[];
  rows: readonly Row[];
  totals: Totals | undefined;
  format: ReportFormat;
  brandOf?: BrandOf<Row> | undefined;
  words: { total: string; currency: string; timeZone: string };
}

const text = (value: string): SheetCell => ({ type: 'text', value });

function cellOf(
  kind: ValueColumn<unknown, unknown>['kind'],
  value: string | number | null | undefined,
  timeZone: string,
): SheetCell {
  if (value === null || value === undefined) return undefined;
  if (kind === 'time') return { type: kind, value: wallTime(new Date(value), timeZone) };
  return { type: kind === 'id' || kind === 'status' ? 'text' : kind, value: String(value) };
}

export function toSheet<Row, Totals>(source: SheetSource<Row, Totals>): Sheet {
  const { rows, totals, format, brandOf, words } = source;
  const columns = source.columns.flatMap((column) =>
    column.kind === 'action' || column.only === 'screen' ? [] : column,
  );

  // Across brands, each row names its own currency and zone. Otherwise the headers do.
  const headers = columns.map(({ kind, header }) => {
    const unit = kind === 'money' ? format.currency : kind === 'time' && format.timeZone;
    return text(unit && !brandOf ? `${header} (${unit})` : header);
  });
  if (brandOf) headers.push(text(words.currency), text(words.timeZone));

  const lines = rows.map((row) => {
    const { currency, timeZone } = brandOf?.(row) ?? format;
    const cells = columns.map((column) => cellOf(column.kind, column.value(row), timeZone));
    return brandOf ? [...cells, text(currency), text(timeZone)] : cells;
  });

  const sums = headers.map((_header, index) => {
    const column = columns[index];
    if (!column || totals === undefined || !isFigure(column)) return undefined;
    return cellOf(column.kind, column.total?.(totals), format.timeZone);
  });
  if (sums.every((sum) => !sum)) return [headers, ...lines];
  return [headers, ...lines, [sums[0] ?? text(words.total), ...sums.slice(1)]];
}
