import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const leaderboardData: DataPart = {
  exported: {
    ...rowsOf('leaderboard_scores', ['period_start', 'board_id', 'reached_at'], ['score']),
    ...rowsOf(
      'leaderboard_places',
      ['period_start', 'board_id', 'place', 'masked_name', 'outcome'],
      ['score'],
    ),
  },
};
