import { sql } from 'kysely';
import { dayOf } from '../../../schemas/rules/days.ts';
import type { Scope } from '../members/store.ts';

/**
 * A member's valid bet in the rounds that first settled from `from` until before `to`, as those rounds stand now:
 * a later rollback takes its share back. Drain the roll-ups first.
 */
export async function validBetBetween(
  { db, merchant }: Scope,
  memberId: number,
  from: Date,
  to: Date | null,
): Promise<bigint> {
  const { rows } = await sql<{ total: string }>`
    select coalesce(sum(valid_bet), 0) as total
    from bet_lines join rounds on rounds.id = round_id
    where bet_lines.member_id = ${memberId} and day >= ${dayOf(from, merchant.timeZone)}::date and not was_blocked
      and settled_at >= ${from} and settled_at < coalesce(${to}::timestamptz, 'infinity')`.execute(db);
  return BigInt(rows[0]?.total ?? 0);
}
