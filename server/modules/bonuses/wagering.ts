// A round counts towards the bonus that was active as it opened, if it settles in time and not during a block.
import { type RawBuilder, sql } from 'kysely';
import { json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';

/** Weights are percentages, so a weighted sum is this many times the amount wagered. */
export const fullWeight = 100n;

/** For a row of `bonuses`: the roll-up's weighted stakes. They may be a drain behind. */
export const rolledUp: RawBuilder<string> = sql`coalesce(
  (select weighted from bonus_progress where bonus_id = bonuses.id), 0)`;

/**
 * The same from the rounds themselves. Under the member's lock it misses no rollback, so money follows this one.
 * `opened_at` only narrows the search, with an hour for servers whose clocks differ.
 */
export const recounted: RawBuilder<string> = sql`(
  select coalesce(sum(stake * (bonuses.terms -> 'weights' ->> category)::numeric), 0) from rounds
  where rounds.member_id = bonuses.member_id and rounds.id > bonuses.after_round_id
    and opened_at > bonuses.started_at - interval '1 hour'
    and settled_at < bonuses.expires_at and not was_blocked)`;

export async function countWagering({ db, merchant }: Scope, rounds: readonly SettledRound[]): Promise<void> {
  const memberIds = [...new Set(rounds.map(({ memberId }) => memberId))];
  const active = await db
    .selectFrom('bonuses')
    .select(['id', 'member_id', 'terms', 'after_round_id', 'expires_at'])
    .where('merchant_id', '=', merchant.id)
    .where('status', '=', 'active')
    .where(sql<boolean>`member_id = any(${memberIds}::integer[])`)
    .execute();
  const byMember = new Map(active.map((bonus) => [bonus.member_id, bonus]));

  const added = new Map<number, bigint>();
  for (const { memberId, roundId, settledAt, wasBlocked, category, sign, stake } of rounds) {
    const bonus = byMember.get(memberId);
    if (!bonus?.expires_at || wasBlocked) continue;
    if (roundId <= (bonus.after_round_id ?? 0n) || settledAt >= bonus.expires_at) continue;
    const weight = BigInt(bonus.terms.weights[category] ?? 0);
    added.set(bonus.id, (added.get(bonus.id) ?? 0n) + sign * stake * weight);
  }
  if (added.size === 0) return;

  const rows = [...added].map(([id, weighted]) => ({ bonus_id: id, weighted: String(weighted) }));
  await sql`
    insert into bonus_progress as known select * from jsonb_populate_recordset(null::bonus_progress, ${json(rows)})
    on conflict (bonus_id) do update set weighted = known.weighted + excluded.weighted`.execute(db);
}
