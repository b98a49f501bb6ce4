import Type from 'typebox';
import { gameCategories } from '../categories.ts';
import { type BonusTerms, type Reward, prizeGames, rewardLimits } from '../rewards.ts';
import { amount } from './fields.ts';

const upTo = (maximum: number): Type.TInteger => Type.Integer({ minimum: 1, maximum });
const weight = Type.Optional(Type.Integer({ minimum: 0, maximum: 100 }));

export const bonusTerms = Type.Unsafe<BonusTerms>(
  Type.Object({
    multiple: upTo(rewardLimits.multiple),
    weights: Type.Object(Object.fromEntries(gameCategories.map((category) => [category, weight])), {
      additionalProperties: false,
      description: 'The percentage of a stake that counts.',
    }),
    days: upTo(rewardLimits.days),
    cap: Type.Optional(amount('The most that converts to cash.')),
  }),
);

/** A reward, in a request or a reply. */
export const reward = Type.Unsafe<Reward>(
  Type.Union([
    Type.Object({ kind: Type.Literal('cash'), amount: amount('Paid as cash.') }),
    Type.Object({ kind: Type.Literal('bonus'), amount: amount('To be wagered.'), terms: bonusTerms }),
    Type.Object({ kind: Type.Literal('points'), points: upTo(rewardLimits.points) }),
    Type.Object({
      kind: Type.Literal('ticket'),
      game: Type.Enum(prizeGames),
      count: upTo(rewardLimits.tickets),
    }),
  ]),
);
