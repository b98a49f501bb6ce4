import type { CallReply } from '../../../schemas/api/calls.ts';
import type { Board, leaderboardCalls } from '../../../schemas/api/leaderboards.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { isBlocked } from '../bets/blocks.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { readLast, readRunning } from './standings.ts';
import { type BoardRow, boardsEndingAfter } from './store.ts';

/** How long a board stays on the page after its end, for its final result. */
const shownAfterEndMs = 7 * 86_400_000;

function describe({ say }: CallContext, { id, title, text, period, category }: BoardRow): Board {
  return { id, title: say(title), text: say(text), period, category: category ?? undefined };
}

async function show(context: CallContext, id?: number, memberId?: number): Promise<CallReply<'leaderboard'>> {
  const now = context.clock();
  const hasEnded = ({ ends_at }: BoardRow): number => Number(ends_at !== null && ends_at <= now);
  const boards = (await boardsEndingAfter(context, new Date(now.getTime() - shownAfterEndMs)))
    .filter(({ starts_at }) => starts_at <= now)
    .sort((a, b) => hasEnded(a) - hasEnded(b));
  const board = boards.find((one) => one.id === id) ?? boards[0];
  return {
    boards: boards.map((one) => describe(context, one)),
    shown: board && {
      id: board.id,
      running: await readRunning(context, board, { memberId }),
      last: await readLast(context, board, { memberId }),
    },
  };
}

export const leaderboardHandlers: Handlers<keyof typeof leaderboardCalls> = {
  // A visitor cannot make the server count, and so sees the board as the roll-ups' job left it.
  leaderboard: ({ id }, context) => show(context, id),

  async ownLeaderboard({ id }, context) {
    const memberId = sessionOf(context).member.id;
    if (await isBlocked(context, memberId)) return { boards: [] };
    await drainRounds(context);
    return show(context, id, memberId);
  },
};
