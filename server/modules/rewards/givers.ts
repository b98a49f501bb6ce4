import type { RewardKind, RewardOf, RewardSource } from '../../../schemas/rewards.ts';
import { grantBonus } from '../bonuses/grant.ts';
import type { Scope } from '../members/store.ts';
import { giveTickets } from '../tickets/give.ts';
import { givePoints } from '../points/earn.ts';
import { payCash } from './pay-cash.ts';

export interface Gift {
  /** The row of `rewards`, which is unique to this gift. */
  rewardId: number;
  memberId: number;
  source: RewardSource;
}

/** It runs once for a gift, in its transaction and under its member's lock. */
export type Giver<Kind extends RewardKind> = (
  scope: Scope,
  gift: Gift,
  reward: RewardOf<Kind>,
) => Promise<void>;

export const givers: { [Kind in RewardKind]: Giver<Kind> } = {
  ticket: giveTickets,
  cash: payCash,
  points: givePoints,
  bonus: grantBonus,
};
