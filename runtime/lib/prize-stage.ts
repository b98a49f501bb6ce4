import type { ComponentType } from 'react';
import type { PrizeGame } from '../../schemas/rewards.ts';
import type { Prize } from '../../schemas/tickets.ts';

/** A stage only pictures a draw. Its result is the server's, and the page says it in words. */
export interface PrizeStageProps {
  prizes: readonly Prize[];
  /** The index of the prize that was drawn, once there is one. */
  place: number | undefined;
  /** Show the end at once, without the way there. */
  isStill: boolean;
  onRevealed: () => void;
}

export type PrizeStages = Record<PrizeGame, ComponentType<PrizeStageProps>>;
