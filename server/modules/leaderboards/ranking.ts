import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { boardLimits } from '../../../schemas/leaderboards.ts';
import type { Day } from '../../../schemas/rules/days.ts';
import type { Tables } from '../../db/tables.ts';
import { type Scope, playersOf } from '../members/store.ts';

export interface Ranked {
  member_id: number;
  account: string;
  nickname: string;
  score: string;
}

/** Whether a row's member may be on a board just now. As a lookup by row, it keeps the planner on the board's index. */
export function mayStand(scope: Scope): RawBuilder<boolean> {
  const player = playersOf(scope)
    .clearSelect()
    .select(sql<boolean>`suspended_at is null`.as('stands'))
    .where(sql<boolean>`id = member_id`);
  return sql<boolean>`(coalesce(${player}, false) and not is_blocked(member_id, ${scope.clock()}))`;
}

/** In the order of `leaderboard_order`: a tie goes to whoever reached the score first, then to the older account. */
function ranking(
  scope: Scope,
  boardId: number,
  start: Day,
): SelectQueryBuilder<Tables, 'leaderboard_scores', Pick<Ranked, 'member_id' | 'score'>> {
  return scope.db
    .selectFrom('leaderboard_scores')
    .select(['member_id', 'score'])
    .where('board_id', '=', boardId)
    .where('period_start', '=', start)
    .where('score', '>', '0')
    .where(mayStand(scope))
    .orderBy('score', 'desc')
    .orderBy('reached_at')
    .orderBy('member_id');
}

export function readLeaders(scope: Scope, boardId: number, start: Day, limit: number): Promise<Ranked[]> {
  return ranking(scope, boardId, start)
    .select(sql<string>`(select account from members where id = member_id)`.as('account'))
    .select(sql<string>`(select nickname from members where id = member_id)`.as('nickname'))
    .limit(limit)
    .execute();
}

/** Undefined without a score above zero. */
export async function readScore(
  { db }: Scope,
  board_id: number,
  period_start: Day,
  member_id: number,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('leaderboard_scores')
    .select('score')
    .where((where) => where.and({ member_id, board_id, period_start }))
    .where('score', '>', '0')
    .executeTakeFirst();
  return row?.score;
}

/** Undefined beyond the places that are counted. */
export async function readPlace(
  scope: Scope,
  boardId: number,
  start: Day,
  own: Pick<Ranked, 'member_id' | 'score'>,
): Promise<number | undefined> {
  const ahead = await ranking(scope, boardId, start)
    .where('score', '>=', own.score)
    .limit(boardLimits.counted)
    .execute();
  return ahead.findIndex(({ member_id }) => member_id === own.member_id) + 1 || undefined;
}
