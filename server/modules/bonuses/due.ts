// What is due for a row of `bonuses`, as SQL: the job finds its work by the rules that then decide under the lock.
import { type RawBuilder, sql } from 'kysely';
import type { BonusLoss } from '../../../schemas/rewards.ts';
import { fullWeight } from './wagering.ts';

export type Ending = 'converted' | BonusLoss;

/** An empty bonus waits this long for a rollback, or for a win on a round that its vendor closed early. */
export const spentAfterMs = 5 * 60_000;

const bonusRounds = sql`select from rounds
  where rounds.merchant_id = bonuses.merchant_id and rounds.member_id = bonuses.member_id and bonus_stake > 0`;

const hasOpenBets = sql`exists (${bonusRounds} and settled_at is null and last_active_at >= bonuses.started_at)`;

/** Null while the bonus runs on. A win that comes after conversion is cash, so a cap makes it wait for open bets. */
export function endingDue(now: Date, weighted: RawBuilder<string>): RawBuilder<Ending | null> {
  return sql`case
    when status = 'active' and ${weighted} >= amount * (terms ->> 'multiple')::numeric * ${sql.lit(fullWeight)}
      then case when terms ->> 'cap' is null or not ${hasOpenBets} then 'converted' end
    when exists (select from blocks_in_force(bonuses.member_id, ${now}) where reason = 'self-exclusion')
      then 'cancelled'
    when status <> 'active' then null
    when expires_at <= ${now} then 'expired'
    when balance_of(bonuses.member_id, 'bonus') > 0 or ${hasOpenBets} then null
    when not exists (
      ${bonusRounds} and opened_at >= bonuses.started_at and last_active_at > ${new Date(now.getTime() - spentAfterMs)}
    ) then 'spent'
  end`;
}

/** It waits, no other is active, and its member may play. */
export function mayStart(now: Date): RawBuilder<boolean> {
  return sql`(status = 'waiting'
    and not exists (select from bonuses as other where other.member_id = bonuses.member_id and other.status = 'active')
    and not is_blocked(bonuses.member_id, ${now})
    and (select suspended_at is null and closed_at is null from members where members.id = bonuses.member_id))`;
}
