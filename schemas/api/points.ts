import Type, { type Static } from 'typebox';
import {
  itemPictures,
  itemTypes,
  pointKinds,
  pointLimits,
  ratioPattern,
  redemptionStatuses,
  redemptionTypes,
} from '../points.ts';
import { rewardSources } from '../rewards.ts';
import type { CallDeclaration } from './declare.ts';
import { amount, password } from './fields.ts';
import { dayFields, exactMoney, listOf, pageFields } from './lists.ts';
import { reward } from './reward.ts';

const upTo = (maximum: number, description: string): Type.TInteger =>
  Type.Integer({ minimum: 1, maximum, description });
const ratio = (description: string): Type.TString =>
  Type.String({ pattern: ratioPattern.source, description });

const exchangeRow = Type.Object({
  points: upTo(pointLimits.points, 'What one unit costs.'),
  amount: amount('The cash that one unit pays.'),
});

export const pointRuleFields = {
  depositRatio: ratio('The points for each major unit that a deposit credits.'),
  playRatio: ratio('The points for each major unit of valid bet.'),
  exchange: Type.Array(exchangeRow, { maxItems: pointLimits.exchangeRows }),
};

export const itemFacts = {
  type: Type.Enum(itemTypes),
  picture: Type.Enum(itemPictures, { description: 'What is drawn where `image` is missing or broken.' }),
  image: Type.Optional(
    Type.String({ maxLength: 2000, description: 'An address, or a path on the image CDN.' }),
  ),
  points: upTo(pointLimits.points, 'What one costs.'),
  amount: amount('The cash that one costs on top of its points.'),
  stock: Type.Optional(
    Type.Integer({ minimum: 0, maximum: pointLimits.stock, description: 'Missing where there is no limit.' }),
  ),
  needsAddress: Type.Boolean(),
  /** What one of the type `chips` pays. */
  reward: Type.Optional(reward),
};

const MallItem = Type.Object({
  id: Type.Integer(),
  revision: Type.Integer(),
  name: Type.String(),
  description: Type.String(),
  ...itemFacts,
});
export type MallItem = Static<typeof MallItem>;

export const Redemption = Type.Object({
  reference: Type.String(),
  appliedAt: Type.String(),
  type: Type.Enum(redemptionTypes),
  status: Type.Enum(redemptionStatuses),
  name: Type.Optional(Type.String({ description: 'The item’s.' })),
  quantity: Type.Optional(Type.Integer({ description: 'Of the item.' })),
  pointsRequired: Type.Integer({ description: 'For one item or unit.' }),
  amountRequired: Type.Optional(exactMoney('The cash for one item.')),
  changedPoints: Type.Integer({ description: 'Below zero, or zero once it is rejected.' }),
  pointsBalance: Type.Integer({ description: 'Just after the request.' }),
  remark: Type.Optional(Type.String({ description: 'What staff wrote with their decision.' })),
  units: Type.Optional(Type.Integer({ description: 'Of a conversion.' })),
  pointsRatio: Type.Optional(exchangeRow),
  redeemAmount: Type.Optional(exactMoney('What chips or a conversion came to.')),
  receivingAddress: Type.Optional(Type.String()),
  paidAccount: Type.Optional(
    Type.Enum(['cash', 'bonus'], { description: 'The wallet that paid for an item, or that was paid into.' }),
  ),
  paidAmount: Type.Optional(exactMoney('The change to that wallet: below zero where the player paid.')),
});
export type Redemption = Static<typeof Redemption>;

const PointChange = Type.Object({
  id: Type.String(),
  at: Type.String(),
  kind: Type.Enum(pointKinds),
  changedPoints: Type.Integer(),
  pointsBalance: Type.Integer({ description: 'Just after it.' }),
  reference: Type.Optional(Type.String({ description: 'The deposit’s or the redemption’s.' })),
  name: Type.Optional(Type.String({ description: 'The item’s.' })),
  source: Type.Optional(Type.Enum(rewardSources, { description: 'What a reward was for.' })),
  amount: Type.Optional(exactMoney('The deposit, or the valid bet.')),
  pointsRatio: Type.Optional(ratio('At which that amount counted.')),
});
export type PointChange = Static<typeof PointChange>;

export const pointChanges = {
  filter: { kind: Type.Optional(Type.Enum(pointKinds)), ...dayFields, ...pageFields },
  reply: Type.Object({ ...listOf(PointChange), balance: Type.Integer({ description: 'Now.' }) }),
};

const shop = { method: 'GET', modId: 'POINTSMALL', access: 'anyone', request: Type.Object({}) } as const;
const own = { method: 'GET', modId: 'POINTSMALL', access: 'member' } as const;
const spending = { ...own, method: 'POST', encrypted: true, movesMoney: true, reply: Redemption } as const;
const paymentPassword = Type.Optional(password);

export const pointCalls = {
  pointsConfig: {
    summary: 'How points are earned, and the exchange table',
    path: '/wps/points/config',
    ...shop,
    reply: Type.Object(pointRuleFields),
  },
  mallItems: {
    summary: 'The goods, gifts and chips on offer, the cheapest first',
    path: '/wps/points/rewards',
    ...shop,
    reply: Type.Array(MallItem),
  },
  pointsBalance: {
    summary: 'The player’s points',
    path: '/wps/points/balance',
    ...own,
    passive: true,
    request: Type.Object({}),
    reply: Type.Object({
      points: Type.Integer({ description: 'Below zero where spent points were taken back.' }),
    }),
  },
  redeemPoints: {
    summary: 'Spends points on an item. Chips are paid at once, and the rest wait for staff',
    path: '/wps/points/redeem',
    ...spending,
    request: Type.Object({
      itemId: upTo(2_147_483_647, 'From the reward list.'),
      revision: upTo(2_147_483_647, 'The item’s, as the player saw it.'),
      quantity: upTo(pointLimits.quantity, 'How many.'),
      receivingAddress: Type.Optional(Type.String({ maxLength: pointLimits.address })),
      paymentPassword,
    }),
  },
  convertPoints: {
    summary: 'Turns points into cash, by the row of the exchange table that has these points and this amount',
    path: '/wps/points/convert',
    ...spending,
    request: Type.Object({
      ...exchangeRow.properties,
      units: upTo(pointLimits.units, 'How many times the row is taken.'),
      paymentPassword,
    }),
  },
  redemptions: {
    summary: 'The player’s redemptions and conversions, the latest first',
    path: '/wps/points/redemptions',
    ...own,
    request: Type.Object({
      status: Type.Optional(Type.Enum(redemptionStatuses)),
      ...dayFields,
      ...pageFields,
    }),
    reply: Type.Object(listOf(Redemption)),
  },
  pointChanges: {
    summary: 'Each change to the player’s points, the latest first',
    path: '/wps/points/transactions',
    ...own,
    request: Type.Object(pointChanges.filter),
    reply: pointChanges.reply,
  },
} as const satisfies Record<string, CallDeclaration>;
