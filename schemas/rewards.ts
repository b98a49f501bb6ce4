import type { GameCategory } from './categories.ts';
import type { FlagName } from './flags.ts';

/** A bonus keeps these as they were when it was granted. */
export interface BonusTerms {
  /** Weighted stakes must reach this many times the bonus. */
  multiple: number;
  /** The percentage of a stake that counts. A category that is missing counts nothing. */
  weights: Partial<Record<GameCategory, number>>;
  /** How long it lasts, from when it becomes active. */
  days: number;
  /** A decimal: the most that converts to cash. */
  cap?: string;
}

export const prizeGames = ['red-envelope', 'golden-egg', 'prize-wheel'] as const;
export type PrizeGame = (typeof prizeGames)[number];

export const flagOfGame = {
  'red-envelope': 'redEnvelope',
  'golden-egg': 'goldenEgg',
  'prize-wheel': 'prizeWheel',
} as const satisfies Record<PrizeGame, FlagName>;

/** Amounts are decimals in the merchant's currency. */
export type Reward =
  | { kind: 'cash'; amount: string }
  | { kind: 'bonus'; amount: string; terms: BonusTerms }
  | { kind: 'points'; points: number }
  | { kind: 'ticket'; game: PrizeGame; count: number };

export type RewardKind = Reward['kind'];
export type RewardOf<Kind extends RewardKind> = Extract<Reward, { kind: Kind }>;

/** The flag without which a reward of this kind cannot be given. */
export function flagOfReward(reward: Reward): FlagName | undefined {
  switch (reward.kind) {
    case 'bonus':
      return 'bonuses';
    case 'points':
      return 'pointsMall';
    case 'ticket':
      return flagOfGame[reward.game];
    default:
      return undefined;
  }
}

/** What a reward was for. Each is worded under `source` in `locales/<tag>/reward.json`. */
export const rewardSources = [
  'activity',
  'staff',
  'vip',
  'rebate',
  'referral',
  'mission',
  'leaderboard',
  'ticket',
  'mall',
] as const;
export type RewardSource = (typeof rewardSources)[number];

/** Why a reward was not given. `blocked` covers a time-out, an exclusion, a suspension and a closed account. */
export const withholdings = ['blocked', 'switched-off'] as const;
export type Withholding = (typeof withholdings)[number];

export const rewardLimits = { multiple: 200, days: 365, points: 1_000_000_000, tickets: 100 } as const;

export const usualBonusTerms: BonusTerms = {
  multiple: 10,
  weights: { RNG: 100, FISH: 100, LIVE: 10, PVP: 10, SPORTS: 50, ESPORTS: 50 },
  days: 14,
};

/** The ways in which a bonus ends without converting. */
const bonusLosses = ['given-up', 'expired', 'spent', 'cancelled'] as const;
export type BonusLoss = (typeof bonusLosses)[number];

export const bonusStatuses = ['waiting', 'active', 'converted', ...bonusLosses] as const;
export type BonusStatus = (typeof bonusStatuses)[number];
