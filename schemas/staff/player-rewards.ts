import Type, { type Static } from 'typebox';
import { Bonus } from '../api/bonuses.ts';
import { done, rowId } from '../api/fields.ts';
import { listOf, pageFields } from '../api/lists.ts';
import { reward } from '../api/reward.ts';
import { rewardSources, withholdings } from '../rewards.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const RewardRow = Type.Object({
  id: Type.Integer(),
  source: Type.Enum(rewardSources),
  reward,
  withheld: Type.Optional(Type.Enum(withholdings)),
  at: Type.String(),
});
export type RewardRow = Static<typeof RewardRow>;

const listing = {
  method: 'GET',
  reach: 'brand',
  roles: ['admin', 'finance', 'support'],
  request: Type.Object({ memberId: rowId, ...pageFields }),
} as const;
const byFinance = { method: 'POST', reach: 'brand', roles: ['admin', 'finance'], reply: done } as const;
const oneOfPlayer = Type.Object({ memberId: rowId, id: rowId, reason });

export const playerRewardCalls = {
  playerRewards: {
    summary: 'A player’s rewards, withheld ones too, the latest first',
    ...listing,
    reply: Type.Object(listOf(RewardRow)),
  },
  playerBonuses: {
    summary: 'A player’s bonuses, the latest first',
    ...listing,
    reply: Type.Object(listOf(Bonus)),
  },
  rewardPlayer: {
    summary: 'Gives a player a reward. A blocked player gets none',
    ...byFinance,
    movesMoney: true,
    request: Type.Object({ memberId: rowId, reward, reason }),
  },
  releaseReward: {
    summary: 'Pays a reward that was withheld, once nothing stands in its way',
    ...byFinance,
    request: oneOfPlayer,
  },
  cancelBonus: {
    summary: 'Ends an active or waiting bonus, with a reason that the player sees',
    ...byFinance,
    request: oneOfPlayer,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
