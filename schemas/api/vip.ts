import Type, { type Static } from 'typebox';
import { vipBadges } from '../loyalty.ts';
import type { CallDeclaration } from './declare.ts';
import { exactMoney } from './lists.ts';
import { reward } from './reward.ts';

export const levelKey = Type.String({ maxLength: 100, description: 'A VIP level’s key.' });

/** What member info says, and only while VIP is on. */
export const vipInfo = {
  isVip: Type.Optional(
    Type.Boolean({ description: 'The player has a VIP level. Missing while VIP is off.' }),
  ),
  vipLabel: Type.Optional(Type.String({ description: 'The level’s name.' })),
  vipRank: Type.Optional(Type.Integer({ description: 'The level’s place, from 1. Without a level, 0.' })),
  vipBadge: Type.Optional(Type.Enum(vipBadges)),
};

const ShownLevel = Type.Object({
  key: levelKey,
  name: Type.String(),
  badge: Type.Enum(vipBadges),
  validBet: exactMoney('The lifetime valid bet that it takes.'),
  deposits: exactMoney('The lifetime deposits that it takes.'),
  gift: Type.Optional(reward),
  claimedAt: Type.Optional(Type.String({ description: 'Once it is set, `gift` is what was paid.' })),
});
export type ShownLevel = Static<typeof ShownLevel>;

export const VipStanding = Type.Object({
  isBlocked: Type.Boolean({ description: 'On a break or excluded. Such a player is shown no levels.' }),
  revision: Type.Integer({ description: 'It rises with each change of the levels.' }),
  rank: Type.Integer({ description: 'How many of the levels the player has reached.' }),
  validBet: exactMoney('The player’s lifetime total.'),
  deposits: exactMoney('The player’s lifetime total.'),
  levels: Type.Array(ShownLevel, { description: 'The lowest first.' }),
});
export type VipStanding = Static<typeof VipStanding>;

export const vipCalls = {
  vip: {
    summary: 'The VIP levels with their gifts, and how far the player has come',
    method: 'GET',
    path: '/wps/member/vip',
    modId: 'VIP',
    access: 'member',
    request: Type.Object({}),
    reply: VipStanding,
  },
  claimVipGift: {
    summary: 'Pays the gift of a level that the player has reached. A repeat succeeds and pays nothing',
    method: 'POST',
    path: '/wps/member/vip/claim',
    modId: 'VIP',
    access: 'member',
    request: Type.Object({
      level: levelKey,
      revision: Type.Optional(
        Type.Integer({ description: 'With it, the claim is refused if the levels have changed.' }),
      ),
    }),
    reply: VipStanding,
  },
} as const satisfies Record<string, CallDeclaration>;
