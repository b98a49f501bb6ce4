import { sql } from 'kysely';
import type { Scope } from '../members/store.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';

/**
 * Adds rounds to their members' lifetime valid bet, and gives each member's total from before them. It counts
 * while VIP is off too, so that a brand that turns it on later ranks its players by all their play.
 */
export async function countValidBets(
  { db }: Scope,
  rounds: readonly SettledRound[],
): Promise<Map<number, bigint>> {
  const added = new Map<number, bigint>();
  for (const { memberId, sign, validBet } of rounds)
    added.set(memberId, (added.get(memberId) ?? 0n) + sign * validBet);
  const { rows } = await sql<{ member_id: number; valid_bet: string }>`
    insert into vip_totals as known
    select * from unnest(${[...added.keys()]}::integer[], ${[...added.values()].map(String)}::text[]::numeric[])
    on conflict (member_id) do update set valid_bet = known.valid_bet + excluded.valid_bet
    returning member_id, valid_bet`.execute(db);
  return new Map(rows.map(({ member_id: id, valid_bet }) => [id, BigInt(valid_bet) - (added.get(id) ?? 0n)]));
}
