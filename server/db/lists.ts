import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { type ListPage, type PageRequest, defaultPageSize } from '../../schemas/lists.ts';
import { type DayRange, addDays, isDay, startOfDay } from '../../schemas/rules/days.ts';
import { CallFailure } from '../api/failure.ts';

/** One page of a query, whose order must end in a unique column. It reads one row more, to see if there is any. */
export async function readPage<Database, Table extends keyof Database, Found, Row>(
  query: SelectQueryBuilder<Database, Table, Found>,
  { page = 1, pageSize = defaultPageSize }: PageRequest,
  toRow: (found: Found) => Row,
): Promise<Omit<ListPage<Row>, 'totals'>> {
  const found: Found[] = await query
    .limit(pageSize + 1)
    .offset((page - 1) * pageSize)
    .execute();
  return { rows: found.slice(0, pageSize).map(toRow), hasMore: found.length > pageSize };
}

export function checkDays({ from, to }: DayRange): void {
  for (const [name, day] of Object.entries({ from, to })) {
    if (day !== undefined && !isDay(day)) {
      throw new CallFailure(
        'invalid-request',
        `${name} must be a day from 1970 to 2999, such as 2025-03-10.`,
      );
    }
  }
  if (from && to && from > to) throw new CallFailure('invalid-request', 'from must not be after to.');
}

/** The condition that a `date` column is one of these days. */
export function onDays(column: string, { from, to }: DayRange): RawBuilder<boolean> {
  checkDays({ from, to });
  return sql`${sql.ref(column)} between ${from ?? '-infinity'}::text::date and ${to ?? 'infinity'}::text::date`;
}

/** The condition that a `timestamptz` column falls on these days in that zone. */
export function duringDays(column: string, { from, to }: DayRange, timeZone: string): RawBuilder<boolean> {
  checkDays({ from, to });
  const since = from ? sql`${sql.ref(column)} >= ${startOfDay(from, timeZone)}` : sql`true`;
  const until = to ? sql`${sql.ref(column)} < ${startOfDay(addDays(to, 1), timeZone)}` : sql`true`;
  return sql`(${since} and ${until})`;
}

/** The condition that a row is of one of these merchants, and falls on these days in that merchant's zone. */
export function duringMerchantDays(
  columns: { merchant: string; time: string },
  days: DayRange,
  merchants: readonly { id: string; timeZone: string }[],
): RawBuilder<boolean> {
  const each = merchants.map(
    ({ id, timeZone }) =>
      sql`(${sql.ref(columns.merchant)} = ${id} and ${duringDays(columns.time, days, timeZone)})`,
  );
  return sql`(${sql.join([...each, sql`false`], sql` or `)})`;
}
