import { sql } from 'kysely';
import type { Period } from '../../../schemas/rules/contract-periods.ts';
import type { Scope } from '../members/store.ts';

/** What the bonuses of each agent's direct members converted to cash in a period. */
export async function convertedByUpline(
  { db, merchant }: Scope,
  { start, end }: Period,
): Promise<{ uplineId: number; bonuses: string }[]> {
  const { rows } = await sql<{ uplineId: number; bonuses: string }>`
    select upline_id as "uplineId", sum(converted) as bonuses from bonuses join members on members.id = member_id
    where bonuses.merchant_id = ${merchant.id} and upline_id is not null and converted > 0
      and ended_at >= ${start} and ended_at < ${end} group by 1`.execute(db);
  return rows;
}
