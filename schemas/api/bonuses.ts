import Type, { type Static } from 'typebox';
import { bonusStatuses, rewardSources } from '../rewards.ts';
import type { CallDeclaration } from './declare.ts';
import { done, rowId } from './fields.ts';
import { exactMoney, listOf, pageFields } from './lists.ts';
import { bonusTerms } from './reward.ts';

const instant = Type.Optional(Type.String());

export const Bonus = Type.Object({
  id: Type.Integer(),
  reference: Type.String({ description: 'What the account record shows beside its transfers.' }),
  source: Type.Enum(rewardSources),
  status: Type.Enum(bonusStatuses),
  amount: exactMoney('As it was granted.'),
  terms: bonusTerms,
  goal: exactMoney('The amount times its multiple.'),
  wagered: exactMoney('Settled stakes times their weights, up to the goal.'),
  balance: exactMoney('What it holds, or held as it ended.'),
  converted: exactMoney('What became cash.'),
  grantedAt: Type.String(),
  expiresAt: instant,
  endedAt: instant,
});
export type Bonus = Static<typeof Bonus>;

export const bonusCalls = {
  bonuses: {
    summary: 'The player’s active bonus, and those that wait, in their order',
    method: 'GET',
    path: '/wps/member/bonuses',
    modId: 'BONUSES',
    access: 'member',
    passive: true,
    request: Type.Object({}),
    reply: Type.Object({
      running: Type.Array(Bonus),
      isBlocked: Type.Boolean({ description: 'No bonus starts until the break or block ends.' }),
    }),
  },
  pastBonuses: {
    summary: 'The player’s bonuses that have ended, the latest first',
    method: 'GET',
    path: '/wps/member/bonuses/past',
    modId: 'BONUSES',
    access: 'member',
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(Bonus)),
  },
  giveUpBonus: {
    summary: 'Gives a bonus up. One whose wagering is complete converts instead',
    method: 'POST',
    path: '/wps/member/bonuses/giveUp',
    modId: 'BONUSES',
    access: 'member',
    request: Type.Object({ id: rowId }),
    reply: done,
  },
} as const satisfies Record<string, CallDeclaration>;
