import { sql } from 'kysely';
import type { Period } from '../../../schemas/rules/contract-periods.ts';
import { dayOf } from '../../../schemas/rules/days.ts';
import type { Scope } from '../members/store.ts';

/** The rebate that each agent's direct members accrued in a period of whole days. */
export async function accruedByUpline(
  { db, merchant }: Scope,
  { start, end }: Period,
): Promise<{ uplineId: number; rebateMicros: string }[]> {
  const { rows } = await sql<{ uplineId: number; rebateMicros: string }>`
    select upline_id as "uplineId", sum(accrued_micros) as "rebateMicros"
    from rebate_days join members on members.id = member_id
    where rebate_days.merchant_id = ${merchant.id} and upline_id is not null
      and day >= ${dayOf(start, merchant.timeZone)}::text::date and day < ${dayOf(end, merchant.timeZone)}::text::date
    group by 1`.execute(db);
  return rows;
}
