import { sql } from 'kysely';
import { firstDayOf } from '../../../schemas/rules/calendar-periods.ts';
import { type Day, dayOf } from '../../../schemas/rules/days.ts';
import { json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { countsRound, earliestSettlement, settledDayOf } from '../missions/campaign.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';
import { type BoardRow, boardsEndingAfter } from './store.ts';

interface Step {
  member_id: number;
  board_id: number;
  period_start: Day;
  score: bigint;
  reached_at: Date;
}

/** The period in which it first settled. Once that is closed, the open one, and none if the board is over. */
function periodFor(board: BoardRow, round: SettledRound, timeZone: string): Day | undefined {
  const { period, open_from, ends_at } = board;
  const own = firstDayOf(period, settledDayOf(round, timeZone));
  if (own >= open_from) return own;
  const open = round.day > open_from ? firstDayOf(period, round.day) : open_from;
  return ends_at && open > dayOf(new Date(ends_at.getTime() - 1), timeZone) ? undefined : open;
}

/** The roll-up. */
export async function countBoardScores(scope: Scope, rounds: readonly SettledRound[]): Promise<void> {
  const { flags, timeZone } = scope.merchant;
  if (!flags.includes('leaderboard')) return;
  const steps = new Map<string, Step>();
  for (const board of await boardsEndingAfter(scope, earliestSettlement(rounds))) {
    for (const round of rounds) {
      const period_start = countsRound(board, round) && periodFor(board, round, timeZone);
      if (!period_start) continue;
      const key = `${round.memberId} ${board.id} ${period_start}`;
      const { score = 0n, reached_at = round.countedAt } = steps.get(key) ?? {};
      steps.set(key, {
        member_id: round.memberId,
        board_id: board.id,
        period_start,
        score: score + round.sign * round.validBet,
        reached_at: reached_at > round.countedAt ? reached_at : round.countedAt,
      });
    }
  }
  const rows = [...steps.values()].flatMap((step) =>
    step.score === 0n ? [] : { ...step, score: String(step.score) },
  );
  if (rows.length === 0) return;
  await sql`
    insert into leaderboard_scores as known
    select * from jsonb_populate_recordset(null::leaderboard_scores, ${json(rows)})
    on conflict (member_id, board_id, period_start) do update
      set score = known.score + excluded.score, reached_at = greatest(known.reached_at, excluded.reached_at)`.execute(
    scope.db,
  );
}
