import Type, { type Static } from 'typebox';
import { gameCategories } from '../categories.ts';
import type { CategoryRates } from '../loyalty.ts';
import { percentPattern } from '../rules/rebate.ts';
import type { CallDeclaration } from './declare.ts';
import { exactMoney, listOf, pageFields } from './lists.ts';

const percent = Type.Optional(Type.String({ pattern: percentPattern }));

export const categoryRates = Type.Unsafe<CategoryRates>(
  Type.Object(Object.fromEntries(gameCategories.map((category) => [category, percent])), {
    additionalProperties: false,
    description: 'Percentages of the valid bet.',
  }),
);

export const RebateBalance = Type.Object({
  claimable: exactMoney('In whole minor units. The rest stays for the next claim.'),
  offset: exactMoney('Claimed on bets that were rolled back since. Later rebate covers it first.'),
  carried: exactMoney('The fraction that the last claim left.'),
  claimed: exactMoney('All claims together.'),
  lines: Type.Array(
    Type.Object({
      category: Type.Enum(gameCategories),
      validBet: exactMoney('What has earned rebate.'),
      accrued: exactMoney('Below zero after a rollback.'),
    }),
    { description: 'Since the last claim.' },
  ),
});
export type RebateBalance = Static<typeof RebateBalance>;

const Rebate = Type.Object({
  ...RebateBalance.properties,
  isBlocked: Type.Boolean({ description: 'On a break or excluded. Such a player is shown no rates.' }),
  categories: Type.Array(Type.Enum(gameCategories), {
    description: 'Those on offer that earn at some level.',
  }),
  tiers: Type.Array(Type.Object({ level: Type.Optional(Type.String()), rates: categoryRates }), {
    description: 'The rates without a VIP level, and then those of each level, with its name.',
  }),
  tier: Type.Integer({ description: 'The player’s own, from 0.' }),
});
export type Rebate = Static<typeof Rebate>;

const RebateClaim = Type.Object({
  id: Type.Integer(),
  claimedAt: Type.String(),
  amount: exactMoney('Paid as cash.'),
});
export type RebateClaim = Static<typeof RebateClaim>;

const own = { method: 'GET', modId: 'REBATE', access: 'member' } as const;

export const rebateCalls = {
  rebate: {
    ...own,
    summary: 'The rebate that has accrued by category, and the rates',
    path: '/wps/member/rebate',
    request: Type.Object({}),
    reply: Rebate,
  },
  claimRebate: {
    ...own,
    summary: 'Pays the rebate that has accrued, as cash',
    method: 'POST',
    path: '/wps/member/rebate/claim',
    movesMoney: true,
    request: Type.Object({}),
    reply: RebateClaim,
  },
  rebateClaims: {
    ...own,
    summary: 'The player’s rebate claims, the latest first',
    path: '/wps/member/rebate/claims',
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(RebateClaim)),
  },
} as const satisfies Record<string, CallDeclaration>;
