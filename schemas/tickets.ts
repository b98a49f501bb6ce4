import type { Reward } from './rewards.ts';

/** Chances are in hundredths of a percent, and those of a draw add up to this. */
export const wholeChance = 10_000;
export const prizeCount = { min: 2, max: 8 } as const;

/** A ticket cannot win another, so every draw ends. */
export const prizeKinds = ['cash', 'bonus', 'points'] as const;

export interface Prize {
  /** Null is a draw that wins nothing. */
  reward: Reward | null;
  chance: number;
}

/** The index of the prize that a roll from 0 to `wholeChance - 1` wins. */
export function prizeAt(prizes: readonly Prize[], roll: number): number {
  let reached = 0;
  return prizes.findIndex(({ chance }) => roll < (reached += chance));
}

export function chanceText(chance: number, locale: string): string {
  return (chance / wholeChance).toLocaleString(locale, { style: 'percent', maximumFractionDigits: 2 });
}
