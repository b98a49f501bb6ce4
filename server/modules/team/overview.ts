import { type RawBuilder, sql } from 'kysely';
import type { CallReply, CallRequest } from '../../../schemas/api/calls.ts';
import type { TeamDay } from '../../../schemas/api/team.ts';
import { maxPageSize } from '../../../schemas/lists.ts';
import { type Day, addDays, countDays, startOfDay } from '../../../schemas/rules/days.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { checkDays, duringDays, onDays } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { exact, inSnapshot } from '../records/figures.ts';
import { belongsTo } from '../records/whose.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { paymentsOf } from './cash.ts';
import { idsBelow } from './tree.ts';

type Figures = Omit<TeamDay, 'day'>;
type Sums = Record<keyof Figures, string> & { span: number };

/** The figures of each span of days: from one of `starts` until the next, and from the last until `to`. */
async function sumSpans(
  scope: Scope,
  team: readonly number[],
  starts: readonly Day[],
  to: Day,
): Promise<(place: number) => Figures> {
  const { db, merchant } = scope;
  const range = { from: starts[0], to };
  const instants = starts.map((day) => startOfDay(day, merchant.timeZone).toISOString());
  const spanAt = (column: string): RawBuilder<number> =>
    sql`width_bucket(${sql.ref(column)}, ${instants}::text[]::timestamptz[])`;
  const activeBet = String(checkedUnits(merchant.server.agents.activeBet));

  const { rows } = await sql<Sums>`
    select span, sum(joined)::text as joined,
      (count(*) filter (where valid_bet > 0 and valid_bet >= ${activeBet}::numeric))::text as active,
      sum(deposits)::text as deposits, sum(withdrawals)::text as withdrawals,
      sum(valid_bet)::text as "validBet", sum(profit)::text as profit
    from (
      select width_bucket(day, ${starts}::text[]::date[]), 0, 0, 0, sum(valid_bet), sum(payout - stake)
      from play_days where ${belongsTo(team)} and ${onDays('day', range)} group by 1, member_id
      union all
      select ${spanAt('moved_at')}, 0, deposits, withdrawals, 0, 0 from ${paymentsOf(scope, team, range)} as payments
      union all
      select ${spanAt('created_at')}, 1, 0, 0, 0, 0 from members
      where id = any(${team}::integer[]) and ${duringDays('created_at', range, merchant.timeZone)}
    ) as facts (span, joined, deposits, withdrawals, valid_bet, profit) group by span`.execute(db);

  const bySpan = new Map(rows.map((row) => [row.span - 1, row]));
  return (place) => {
    const sums = bySpan.get(place);
    return {
      joined: Number(sums?.joined ?? 0),
      active: Number(sums?.active ?? 0),
      deposits: exact(sums?.deposits ?? 0n, merchant),
      withdrawals: exact(sums?.withdrawals ?? 0n, merchant),
      validBet: exact(sums?.validBet ?? 0n, merchant),
      profit: exact(sums?.profit ?? 0n, merchant),
    };
  };
}

export async function readOverview(
  outer: Scope,
  agentId: number,
  { from, to }: CallRequest<'teamOverview'>,
): Promise<CallReply<'teamOverview'>> {
  checkDays({ from, to });
  const length = Math.min(countDays(from, to), maxPageSize);
  const days = Array.from({ length }, (_, place) => addDays(to, place + 1 - length));
  await drainRounds(outer);

  return inSnapshot(outer, async (scope) => {
    const { merchant } = scope;
    const team = await idsBelow(scope, agentId);
    const whole = await sumSpans(scope, team, [from], to);
    const daily = await sumSpans(scope, team, days, to);
    return {
      size: team.length,
      activeBet: exact(checkedUnits(merchant.server.agents.activeBet), merchant),
      totals: whole(0),
      days: days.map((day, place) => ({ day, ...daily(place) })),
    };
  });
}
