import Type, { type Static } from 'typebox';
import { amount, done, rowId } from '../api/fields.ts';
import { day, dayFields, exactMoney, listOf, pageFields } from '../api/lists.ts';
import { RebateBalance, categoryRates } from '../api/rebate.ts';
import { reward } from '../api/reward.ts';
import { VipStanding, levelKey } from '../api/vip.ts';
import { gameCategories } from '../categories.ts';
import { maxVipNameLength, vipBadges } from '../loyalty.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { wording } from './wording.ts';

const revision = Type.Integer({
  minimum: 0,
  description: 'As it was read. A colleague’s change since is refused.',
});

const levelFields = {
  name: wording(maxVipNameLength),
  badge: Type.Enum(vipBadges),
  validBet: amount('The lifetime valid bet that it takes.'),
  deposits: amount('The lifetime deposits that it takes.'),
  gift: Type.Optional(reward),
};

const LevelRow = Type.Object({ key: levelKey, rank: Type.Integer(), revision, ...levelFields });
export type LevelRow = Static<typeof LevelRow>;

const RateRow = Type.Object({
  level: Type.Optional(levelKey),
  name: Type.Optional(Type.String()),
  own: categoryRates,
  inForce: categoryRates,
});
export type RateRow = Static<typeof RateRow>;

const dayFigures = {
  validBet: exactMoney('What has earned rebate.'),
  accrued: exactMoney('Less what that day’s rollbacks took back.'),
};
const RebateDay = Type.Object({ day: day('The merchant’s day.'), players: Type.Integer(), ...dayFigures });
export type RebateDay = Static<typeof RebateDay>;

const read = { method: 'GET', reach: 'brand', roles: ['admin', 'finance', 'support'] } as const;
const change = { method: 'POST', reach: 'brand', roles: ['admin', 'finance'], reply: done } as const;

export const loyaltyCalls = {
  vipLevels: {
    ...read,
    summary: 'The VIP levels, the lowest first',
    request: Type.Object({}),
    reply: Type.Array(LevelRow),
  },
  saveVipLevel: {
    ...change,
    summary: 'Changes a VIP level, or without a key adds one. Its thresholds decide its place',
    request: Type.Object({ key: Type.Optional(levelKey), revision: Type.Optional(revision), ...levelFields }),
  },
  deleteVipLevel: {
    ...change,
    summary: 'Deletes a VIP level. Its players fall to the one below',
    request: Type.Object({ key: levelKey }),
  },
  playerVip: {
    ...read,
    summary: 'A player’s VIP level, totals and gifts',
    request: Type.Object({ memberId: rowId }),
    reply: VipStanding,
  },
  rebateRates: {
    ...read,
    summary: 'The rebate rates without a VIP level, and at each',
    request: Type.Object({}),
    reply: Type.Object({
      revision,
      categories: Type.Array(Type.Enum(gameCategories), { description: 'Those that the brand offers.' }),
      rows: Type.Array(RateRow),
    }),
  },
  setRebateRates: {
    ...change,
    summary:
      'Replaces one level’s rebate rates, or without a level the base rates, for rounds that settle from now on',
    request: Type.Object({ level: Type.Optional(levelKey), revision, rates: categoryRates }),
  },
  rebateDays: {
    ...read,
    summary: 'The rebate that accrued on each day, to all players or to one',
    request: Type.Object({ ...pageFields, ...dayFields, memberId: Type.Optional(rowId) }),
    reply: Type.Object({ ...listOf(RebateDay), totals: Type.Object(dayFigures) }),
  },
  playerRebate: {
    ...read,
    summary: 'The rebate that a player has claimed, and can claim',
    request: Type.Object({ memberId: rowId }),
    reply: RebateBalance,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
