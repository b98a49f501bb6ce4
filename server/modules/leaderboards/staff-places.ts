import { sql } from 'kysely';
import { boardLimits } from '../../../schemas/leaderboards.ts';
import type { Day } from '../../../schemas/rules/days.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import type { StaffPlace } from '../../../schemas/staff/missions.ts';
import { CallFailure } from '../../api/failure.ts';
import type { Scope } from '../members/store.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { readLeaders } from './ranking.ts';
import { type BoardRow, runningPeriodOf } from './store.ts';

async function runningPlaces(scope: Scope, board: BoardRow): Promise<StaffPlace[]> {
  const start = runningPeriodOf(scope, board);
  if (!start) return [];
  await drainRounds(scope);
  const leaders = await readLeaders(scope, board.id, start, boardLimits.listed);
  return leaders.map(({ member_id: memberId, account, score }, index) => {
    return {
      place: index + 1,
      memberId,
      account,
      score: toDecimal(BigInt(score)),
      prize: board.prizes[index],
    };
  });
}

async function closedPlaces({ db }: Scope, board_id: number, period_start: Day): Promise<StaffPlace[]> {
  const period = { board_id, period_start };
  const { prizes } = await db
    .selectFrom('leaderboard_periods')
    .select('prizes')
    .where((where) => where.and(period))
    .executeTakeFirstOrThrow();
  const places = await db
    .selectFrom('leaderboard_places')
    .select(['place', 'member_id as memberId', 'score', 'outcome'])
    .select(sql<string>`(select account from members where id = member_id)`.as('account'))
    .where((where) => where.and(period))
    .orderBy('place')
    .limit(boardLimits.listed)
    .execute();
  return places.map(({ score, outcome, ...row }) => {
    return {
      ...row,
      score: toDecimal(BigInt(score)),
      prize: prizes[row.place - 1],
      outcome: outcome ?? undefined,
    };
  });
}

export async function readStaffPlaces(
  scope: Scope,
  board: BoardRow,
  start: Day | undefined,
): Promise<StaffReply<'leaderboardPlaces'>> {
  const periods = await scope.db
    .selectFrom('leaderboard_periods')
    .select('period_start')
    .where('board_id', '=', board.id)
    .orderBy('period_start', 'desc')
    .execute();
  const closed = periods.map(({ period_start }) => period_start);
  if (start && !closed.includes(start))
    throw new CallFailure('not-found', 'No closed period starts on that day.');
  return {
    closed,
    places: await (start ? closedPlaces(scope, board.id, start) : runningPlaces(scope, board)),
  };
}
