import type { GameCategory } from '../../../schemas/categories.ts';
import type { Handlers } from '../../api/context.ts';
import { readRunning } from '../leaderboards/standings.ts';
import { boardsEndingAfter } from '../leaderboards/store.ts';
import { listMissions } from '../missions/routes.ts';

/** Whether lottery play counts towards a mission or a board of this category. */
function countsLottery(
  category: GameCategory | null | undefined,
  gameType: GameCategory | undefined,
): boolean {
  return !category || (gameType ? category === gameType : category === 'LOTT' || category === 'ELOTT');
}

export const lotteryMissionHandlers: Handlers<'lotteryMissionSummary' | 'lotteryMissionLeaderboard'> = {
  async lotteryMissionSummary({ gameType }, context) {
    const missions = (await listMissions(context)).missions.filter(
      ({ measure, category }) => measure !== 'deposits' && countsLottery(category, gameType),
    );
    return {
      toClaim: missions.filter(({ status }) => status === 'complete').length,
      missions: missions.filter(({ isPast }) => !isPast),
    };
  },

  async lotteryMissionLeaderboard({ gameType, limitNum = 3 }, context) {
    const boards = await boardsEndingAfter(context, context.clock());
    const list = [];
    for (const board of boards.filter(({ category }) => countsLottery(category, gameType))) {
      const running = await readRunning(context, board, { listed: limitNum });
      if (running) list.push({ id: board.id, title: context.say(board.title), places: running.places });
    }
    return list;
  },
};
