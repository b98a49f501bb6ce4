import { sql } from 'kysely';
import { boardLimits } from '../../../schemas/leaderboards.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { firstDayAfter } from '../../../schemas/rules/calendar-periods.ts';
import type { Day } from '../../../schemas/rules/days.ts';
import { type Services, json } from '../../db/tables.ts';
import { maskName } from '../boards/mask.ts';
import type { Scope } from '../members/store.ts';
import { readFlags } from '../merchants/store.ts';
import { drainRounds, whileCounting } from '../roll-ups/drain.ts';
import { payPrizes } from './prizes.ts';
import { readLeaders } from './ranking.ts';
import { type BoardRow, boardsOf, spanOf } from './store.ts';

export const closeEveryMs = 30_000;

/** The oldest period that has a score and is not closed. Empty periods are skipped by never being found. */
export const firstOpenPeriod = sql<Day | null>`(select min(period_start) from leaderboard_scores
  where board_id = leaderboards.id and period_start >= open_from)`.as('first_open');

async function findDue(scope: Scope, lock = false): Promise<{ board: BoardRow; start: Day } | undefined> {
  const boards = boardsOf(scope).select(firstOpenPeriod);
  for (const board of await (lock ? boards.forNoKeyUpdate() : boards).execute()) {
    const start = board.first_open;
    if (start && spanOf(scope, board, start).ends_at <= scope.clock()) return { board, start };
  }
  return undefined;
}

async function closeNext(scope: Scope): Promise<boolean> {
  const { db, clock } = scope;
  const due = await findDue(scope, true);
  if (!due) return false;
  const { board, start } = due;
  const period = { board_id: board.id, period_start: start };
  await db
    .insertInto('leaderboard_periods')
    .values({ ...period, ...spanOf(scope, board, start), prizes: json(board.prizes), closed_at: clock() })
    .execute();
  const places = (await readLeaders(scope, board.id, start, boardLimits.counted)).map(
    ({ member_id, nickname, score }, index) => {
      const outcome = index < board.prizes.length ? ('due' as const) : null;
      return { ...period, place: index + 1, member_id, masked_name: maskName(nickname), score, outcome };
    },
  );
  if (places.length > 0) await db.insertInto('leaderboard_places').values(places).execute();
  await db
    .updateTable('leaderboards')
    .set({ open_from: firstDayAfter(board.period, start) })
    .where('id', '=', board.id)
    .execute();
  return true;
}

/** Fixes the places of every period that is over, oldest first. Any number of servers may run it at once. */
export async function closePeriods(outer: Scope): Promise<void> {
  // Only what ended before the drain began has been counted whole.
  const now = outer.clock();
  const scope = { ...outer, clock: () => now };
  await drainRounds(outer);
  for (let isDue = Boolean(await findDue(scope)); isDue;) isDue = await whileCounting(scope, closeNext);
}

/** The job. One merchant's failure holds up no other. */
export async function tendLeaderboards(
  services: Services,
  merchants: readonly ResolvedMerchant[],
  onError: (error: unknown) => void,
): Promise<void> {
  for (const merchant of merchants.filter(({ flags }) => flags.includes('leaderboard'))) {
    const scope = { ...services, merchant };
    try {
      await closePeriods(scope);
      if ((await readFlags(scope))('leaderboard')) await payPrizes(scope, onError);
    } catch (error) {
      onError(error);
    }
  }
}
