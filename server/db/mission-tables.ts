import type { Generated } from 'kysely';
import type { GameCategory } from '../../schemas/categories.ts';
import type { BoardPeriod } from '../../schemas/leaderboards.ts';
import type { MissionMeasure, MissionPeriod } from '../../schemas/missions.ts';
import type { Reward } from '../../schemas/rewards.ts';
import type { Day } from '../../schemas/rules/days.ts';
import type { Wording } from '../../schemas/staff/wording.ts';
import type { Json } from './tables.ts';

interface Campaign {
  id: Generated<number>;
  merchant_id: string;
  revision: Generated<number>;
  title: Json<Wording>;
  text: Json<Wording>;
  category: GameCategory | null;
  starts_at: Date;
  ends_at: Date | null;
  deleted: Generated<boolean>;
}

interface OfBoardPeriod {
  board_id: number;
  period_start: Day;
}

/** Goals and progress are in units, where a round is one major unit: so all three measures are decimals alike. */
export interface MissionTables {
  missions: Campaign & { period: MissionPeriod; measure: MissionMeasure; goal: bigint; reward: Json<Reward> };
  mission_progress: {
    member_id: number;
    mission_id: number;
    period_start: Day;
    goal: bigint;
    reward: Json<Reward>;
    progress: string;
    /** The part of the progress that made up for rollbacks in periods that were paid before. */
    made_up: Generated<string>;
    claimed_at: Date | null;
  };
  leaderboards: Campaign & { period: BoardPeriod; prizes: Json<Reward[]>; open_from: Generated<Day> };
  leaderboard_scores: OfBoardPeriod & { member_id: number; score: string; reached_at: Date };
  leaderboard_periods: OfBoardPeriod & {
    starts_at: Date;
    ends_at: Date;
    prizes: Json<Reward[]>;
    closed_at: Date;
  };
  leaderboard_places: OfBoardPeriod & {
    place: number;
    member_id: number;
    masked_name: string;
    score: string;
    /** Null for a place without a prize. */
    outcome: 'due' | 'paid' | 'withheld' | null;
  };
}
