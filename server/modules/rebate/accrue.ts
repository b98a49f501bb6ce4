import { sql } from 'kysely';
import { partsPerMillion, ratesByRank } from '../../../schemas/rules/rebate.ts';
import { vipRank, vipUnits } from '../../../schemas/rules/vip.ts';
import { json } from '../../db/tables.ts';
import { readCreditedBy } from '../deposits/credited-by.ts';
import type { Scope } from '../members/store.ts';
import { readFlags } from '../merchants/store.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';
import { countValidBets } from '../vip/count-valid-bets.ts';
import { readLadder } from '../vip/ladder.ts';
import { ratesSince } from './rates.ts';

/** In parts per million, for a round that is counted for the first time, given its member's valid bet before it. */
type RateOf = (round: SettledRound, lifetimeBet: bigint) => bigint;

/** Undefined while no new round can earn. */
async function readRateOf(scope: Scope, rounds: readonly SettledRound[]): Promise<RateOf | undefined> {
  if (!scope.merchant.flags.includes('rebate')) return undefined;
  const since = new Date(Math.min(...rounds.map(({ settledAt }) => settledAt.getTime())));
  const versions = await ratesSince(scope, since);
  if (versions.length === 0) return undefined;
  const isOn = await readFlags(scope);
  if (!isOn('rebate')) return undefined;

  const levels = isOn('vip') ? (await readLadder(scope)).levels : [];
  const thresholds = levels.map(vipUnits);
  const creditedBy = thresholds.some(({ deposits }) => deposits > 0n)
    ? await readCreditedBy(scope, [...new Set(rounds.map(({ memberId }) => memberId))], since)
    : () => 0n;
  const tables = versions.map(({ starts_at, rates }) => ({ starts_at, byRank: ratesByRank(rates, levels) }));

  return ({ memberId, settledAt, category }, validBet) => {
    const rank = vipRank(thresholds, { validBet, deposits: creditedBy(memberId, settledAt) });
    return partsPerMillion(tables.find(({ starts_at }) => starts_at <= settledAt)?.byRank[rank]?.[category]);
  };
}

/** The rates at which the changed rounds of this batch earned in earlier ones. */
async function readOriginalRates(
  { db }: Scope,
  rounds: readonly SettledRound[],
): Promise<Map<bigint, bigint>> {
  const changed = rounds.filter(({ sign }) => sign < 0n).map(({ roundId }) => String(roundId));
  if (changed.length === 0) return new Map();
  const { rows } = await sql<{ round_id: bigint; rate_ppm: number }>`
    select * from rebate_rounds where round_id = any(${changed}::bigint[])`.execute(db);
  return new Map(rows.map(({ round_id, rate_ppm }) => [round_id, BigInt(rate_ppm)]));
}

async function accrueRebate(
  scope: Scope,
  rounds: readonly SettledRound[],
  lifetimeBets: Map<number, bigint>,
): Promise<void> {
  const rateOf = await readRateOf(scope, rounds);
  const rates = await readOriginalRates(scope, rounds);
  const lines = rounds.flatMap((round) => {
    const { roundId, memberId, sign, day, category } = round;
    const [before, validBet] = [lifetimeBets.get(memberId) ?? 0n, sign * round.validBet];
    lifetimeBets.set(memberId, before + validBet);
    // A change comes with its old figures first, so only a new round is met here with a plus and no rate.
    const isNew = sign > 0n && !rates.has(roundId);
    const rate = (isNew ? rateOf?.(round, before) : rates.get(roundId)) ?? 0n;
    rates.set(roundId, rate);
    if (rate === 0n) return [];
    return {
      round_id: isNew ? String(roundId) : null,
      member_id: memberId,
      day,
      category,
      bet: String(validBet),
      rate: Number(rate),
    };
  });
  if (lines.length === 0) return;

  await sql`
    with batch as (
      select * from jsonb_to_recordset(${json(lines)})
        as line (round_id bigint, member_id integer, day date, category text, bet numeric, rate integer)
    ),
    kept as (
      insert into rebate_rounds select round_id, rate from batch where round_id is not null on conflict do nothing
    )
    insert into rebate_days as known
    select ${scope.merchant.id}, member_id, day, category, sum(bet), sum(bet * rate)
    from batch where bet <> 0 group by 2, 3, 4
    on conflict (member_id, day, category) do update set
      valid_bet = known.valid_bet + excluded.valid_bet,
      accrued_micros = known.accrued_micros + excluded.accrued_micros`.execute(scope.db);
}

/** VIP and rebate are counted together, since a round earns at the level that the rounds before it have reached. */
export async function countLoyalty(scope: Scope, rounds: readonly SettledRound[]): Promise<void> {
  const earning = rounds.filter(({ wasBlocked }) => !wasBlocked);
  if (earning.length > 0) await accrueRebate(scope, earning, await countValidBets(scope, earning));
}
