import { countLoyalty } from '../rebate/accrue.ts';
import { countPoints } from '../points/earn.ts';
import { countWagering } from '../bonuses/wagering.ts';
import { countBalances } from '../records/count-balances.ts';
import { countPlay } from '../records/count-play.ts';
import { countRevenue } from '../dashboard/count-revenue.ts';
import { countBoardScores } from '../leaderboards/count.ts';
import { countMissionPlay } from '../missions/count.ts';
import { countTeams } from '../settlement/count-teams.ts';
import type { RoundConsumer } from './settled-rounds.ts';

/** Everything that is counted from settled rounds, in order. */
export const allConsumers: readonly RoundConsumer[] = [
  countPlay,
  countBalances,
  countRevenue,
  countLoyalty,
  countPoints,
  countMissionPlay,
  countBoardScores,
  countWagering,
  countTeams,
];
