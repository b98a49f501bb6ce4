import { sql } from 'kysely';
import { hourStart, slotStart } from '../../../schemas/rules/contract-periods.ts';
import { json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';

interface Bookings {
  closedUntil: Date;
  /** Where the changed rounds of a batch were first booked, if not at their settlement. */
  stragglers: Map<bigint, Date>;
}

async function readBookings({ db, merchant }: Scope, rounds: readonly SettledRound[]): Promise<Bookings> {
  const changed = rounds.filter(({ sign }) => sign < 0n).map(({ roundId }) => String(roundId));
  const { rows } = await sql<{ round_id: bigint | null; booked: Date }>`
    select null::bigint as round_id, closed_until as booked from team_closings where merchant_id = ${merchant.id}
    union all select round_id, booked from team_stragglers where round_id = any(${changed}::bigint[])`.execute(
    db,
  );
  return {
    closedUntil: rows.find(({ round_id }) => round_id === null)?.booked ?? new Date(0),
    stragglers: new Map(rows.flatMap(({ round_id, booked }) => (round_id ? [[round_id, booked]] : []))),
  };
}

/** Adds the cash play of agents' teams to the hour and the five minutes in which it counts. */
export async function countTeams(scope: Scope, settled: readonly SettledRound[]): Promise<void> {
  const { db, merchant } = scope;
  const rounds = settled.filter(({ uplineId, wasBlocked }) => uplineId !== null && !wasBlocked);
  if (rounds.length === 0) return;
  const { closedUntil, stragglers } = await readBookings(scope, rounds);
  const hours = new Map<number, Date>();
  function hourOf(slot: Date): Date {
    const hour = hours.get(slot.getTime()) ?? hourStart(slot, merchant.timeZone);
    hours.set(slot.getTime(), hour);
    return hour;
  }

  const met = new Set<bigint>();
  const lines = rounds.map((round) => {
    const { roundId, sign, countedAt } = round;
    // A change comes with its old figures first, so only a new round is first met with a plus.
    const isStraggler = sign > 0n && !met.has(roundId) && countedAt < closedUntil;
    met.add(roundId);
    if (isStraggler) stragglers.set(roundId, closedUntil);
    const slot = slotStart(countedAt < closedUntil ? closedUntil : countedAt);
    const origin = slotStart(stragglers.get(roundId) ?? round.settledAt);
    const [stake, payout] = [round.stake - round.bonusStake, round.payout - round.bonusPayout];
    const validBet = String(sign * round.validBet);
    return {
      straggler: isStraggler ? String(roundId) : null,
      member_id: round.memberId,
      upline_id: round.uplineId,
      slot,
      origin,
      hour: hourOf(slot),
      origin_hour: hourOf(origin),
      stake: String(stake),
      valid_bet: validBet,
      win_loss: String(sign * (stake - payout)),
      won_bet: payout > stake ? validBet : '0',
      lost_bet: payout < stake ? validBet : '0',
    };
  });

  await sql`
    with batch as (
      select * from jsonb_to_recordset(${json(lines)}) as line (
        straggler bigint, member_id integer, upline_id integer, slot timestamptz, origin timestamptz, hour timestamptz,
        origin_hour timestamptz, stake bigint, valid_bet numeric, win_loss numeric, won_bet numeric, lost_bet numeric
      )
    ),
    moved as (insert into team_stragglers select straggler, slot from batch where straggler is not null),
    by_slot as (
      insert into team_slots as known
      select ${merchant.id}, slot, upline_id, stake, origin, sum(won_bet), sum(lost_bet) from batch group by 2, 3, 4, 5
      on conflict (merchant_id, booked, upline_id, stake, origin) do update
      set won_bet = known.won_bet + excluded.won_bet, lost_bet = known.lost_bet + excluded.lost_bet
    )
    insert into team_hours as known
    select ${merchant.id}, hour, member_id, origin_hour, upline_id, sum(valid_bet), sum(win_loss)
    from batch group by 2, 3, 4, 5
    on conflict (merchant_id, booked, member_id, origin) do update
    set valid_bet = known.valid_bet + excluded.valid_bet, win_loss = known.win_loss + excluded.win_loss`.execute(
    db,
  );
}
