import type { GameCategory } from './categories.ts';
import type { Reward } from './rewards.ts';
import type { Text } from './text.ts';

/** Our own art, from the plainest to the richest. */
export const vipBadges = [
  'bronze',
  'silver',
  'gold',
  'platinum',
  'emerald',
  'sapphire',
  'ruby',
  'diamond',
] as const;
export type VipBadge = (typeof vipBadges)[number];

export const maxVipLevels = 30;
export const maxVipNameLength = 40;

/** Decimals: a player's lifetime totals, or the least that a level asks of them. */
export interface VipTotals {
  validBet: string;
  deposits: string;
}

export interface VipLevel extends VipTotals {
  /** It outlasts any change of name or place, so the gift is paid once and the level keeps its rebate rates. */
  key: string;
  name: Text;
  badge: VipBadge;
  gift?: Reward;
}

/** Percentages of the valid bet, as decimals. */
export type CategoryRates = Partial<Record<GameCategory, string>>;

export interface RebateRates {
  /** For a player without a VIP level, and for all while VIP is off. A missing category earns nothing. */
  rates: CategoryRates;
  /** By a level's key. What a level leaves out is as at the level below. */
  levels: Record<string, CategoryRates>;
}

export const maxRebatePercent = 10;
