import Type, { type Static } from 'typebox';
import { maxReferralDays, referralStatuses } from '../referral.ts';
import type { CallDeclaration } from './declare.ts';
import { amount, done, rowId } from './fields.ts';
import { exactMoney, listOf, pageFields } from './lists.ts';
import { reward } from './reward.ts';

export const ReferralOffer = Type.Object({
  deposit: amount('What a friend must deposit in all, fees included.'),
  validBet: amount('The valid bet that a friend must reach.'),
  days: Type.Integer({
    minimum: 1,
    maximum: maxReferralDays,
    description: 'From the friend’s registration.',
  }),
  referrerReward: reward,
  friendReward: Type.Optional(reward),
});
export type ReferralOffer = Static<typeof ReferralOffer>;

const status = Type.Enum(referralStatuses);
const percent = Type.Integer({ description: 'Of what is asked, from 0 to 100.' });

const Invitation = Type.Object({
  status,
  offer: ReferralOffer,
  deposited: exactMoney('Up to what is asked.'),
  validBet: exactMoney('Up to what is asked.'),
  endsAt: Type.String(),
});
export type Invitation = Static<typeof Invitation>;

const Friend = Type.Object({
  id: Type.Integer(),
  name: Type.String({ description: 'Masked.' }),
  status,
  offer: ReferralOffer,
  depositPercent: percent,
  playPercent: percent,
  joinedAt: Type.String(),
  endsAt: Type.String(),
});
export type Friend = Static<typeof Friend>;

const forMembers = { modId: 'REFERRAL', access: 'member' } as const;

export const referralCalls = {
  referral: {
    summary: 'The offer, the player’s code, and their own progress if they were invited',
    method: 'GET',
    path: '/wps/member/referral',
    ...forMembers,
    request: Type.Object({}),
    reply: Type.Object({
      isBlocked: Type.Boolean({ description: 'Then the reply has nothing else.' }),
      invite: Type.Optional(
        Type.Object(
          { code: Type.String(), offer: ReferralOffer },
          { description: 'While an offer is open.' },
        ),
      ),
      invitation: Type.Optional(Invitation),
    }),
  },
  referredFriends: {
    summary: 'The friends whom the player invited: first those with a reward to claim, then the latest',
    method: 'GET',
    path: '/wps/member/referral/friends',
    ...forMembers,
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(Friend)),
  },
  claimReferral: {
    summary: 'Pays the reward for a friend, or without one the reward for having been invited. It pays once',
    method: 'POST',
    path: '/wps/member/referral/claim',
    ...forMembers,
    request: Type.Object({ friendId: Type.Optional(rowId) }),
    reply: done,
  },
} as const satisfies Record<string, CallDeclaration>;
