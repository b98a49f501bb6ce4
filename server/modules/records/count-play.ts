import { sql } from 'kysely';
import { json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';

const figures = ['rounds', 'stake', 'bonus_stake', 'payout', 'bonus_payout', 'valid_bet'];
const names = sql.raw(figures.join(', '));
const sums = sql.raw(figures.map((name) => `sum(${name})`).join(', '));
const added = sql.raw(figures.map((name) => `${name} = known.${name} + excluded.${name}`).join(', '));

/** Adds rounds to the betting record and to its sums by day, in one statement, so that the two always agree. */
export async function countPlay({ db, merchant }: Scope, rounds: readonly SettledRound[]): Promise<void> {
  const lines = rounds.map((round) => ({
    member_id: round.memberId,
    round_id: String(round.roundId),
    day: round.day,
    with_bonus: round.bonusStake > 0n,
    counted_at: round.countedAt,
    category: round.category,
    vendor_code: round.vendorCode,
    rule: round.rule,
    rounds: Number(round.sign),
    stake: String(round.sign * round.stake),
    bonus_stake: String(round.sign * round.bonusStake),
    payout: String(round.sign * round.payout),
    bonus_payout: String(round.sign * round.bonusPayout),
    valid_bet: String(round.sign * round.validBet),
  }));
  await sql`
    with batch as (select * from jsonb_populate_recordset(null::bet_lines, ${json(lines)})),
    by_round as (
      insert into bet_lines as known
        (member_id, round_id, day, with_bonus, category, vendor_code, rule, counted_at, ${names})
      select member_id, round_id, day, with_bonus, category, vendor_code, rule, min(counted_at), ${sums}
      from batch group by 1, 2, 3, 4, 5, 6, 7
      on conflict (round_id, day, with_bonus) do update set ${added}
    )
    insert into play_days as known (merchant_id, member_id, day, category, vendor_code, with_bonus, ${names})
    select ${merchant.id}, member_id, day, category, vendor_code, with_bonus, ${sums}
    from batch group by 2, 3, 4, 5, 6
    on conflict (member_id, day, category, vendor_code, with_bonus) do update set ${added}`.execute(db);

  // A change that is undone on its own day leaves a line of zeros.
  const changed = rounds.filter(({ sign }) => sign < 0n).map(({ roundId }) => String(roundId));
  if (changed.length === 0) return;
  await sql`
    delete from bet_lines
    where round_id = any(${changed}::bigint[]) and (${names}) = (0, 0, 0, 0, 0, 0)`.execute(db);
}
