import { type RawBuilder, sql } from 'kysely';
import type { DayRange } from '../../../schemas/rules/days.ts';
import { duringDays } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { type Whose, belongsTo } from '../records/whose.ts';

interface Payment {
  member_id: number;
  moved_at: Date;
  deposits: bigint;
  withdrawals: bigint;
}

/** Each deposit that was credited and each withdrawal that was paid on these days, as a table. */
export function paymentsOf({ merchant }: Scope, whose: Whose, days: DayRange): RawBuilder<Payment> {
  return sql`(
    select member_id, ended_at as moved_at, amount as deposits, 0 as withdrawals from deposits
    where ${belongsTo(whose)} and status = 'credited' and ${duringDays('ended_at', days, merchant.timeZone)}
    union all
    select member_id, paid_at, 0, amount from withdrawals
    where ${belongsTo(whose)} and paid_at is not null and ${duringDays('paid_at', days, merchant.timeZone)}
  )`;
}
