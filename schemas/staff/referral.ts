import Type, { type Static } from 'typebox';
import { done } from '../api/fields.ts';
import { dayFields, exactMoney, listOf, pageFields } from '../api/lists.ts';
import { ReferralOffer } from '../api/referral.ts';
import { referralBars, referralStatuses } from '../referral.ts';
import type { StaffCallDeclaration } from './declare.ts';

const Programme = Type.Object({
  ...ReferralOffer.properties,
  isOpen: Type.Boolean({ description: 'New friends can join.' }),
});
export type Programme = Static<typeof Programme>;

const player = Type.Object({ id: Type.Integer(), account: Type.String() });

const ReferralRow = Type.Object({
  friend: player,
  referrer: player,
  status: Type.Enum(referralStatuses, { description: 'For the referrer.' }),
  bar: Type.Optional(Type.Enum(referralBars)),
  offer: ReferralOffer,
  deposited: exactMoney('Within the offer’s days.'),
  validBet: exactMoney('Within the offer’s days.'),
  joinedAt: Type.String(),
  friendPaidAt: Type.Optional(Type.String()),
});
export type ReferralRow = Static<typeof ReferralRow>;

const reading = { method: 'GET', reach: 'brand', roles: ['admin', 'finance', 'support'] } as const;

export const referralStaffCalls = {
  referralProgramme: {
    summary: 'The referral offer, if one has been set',
    ...reading,
    request: Type.Object({}),
    reply: Type.Object({ programme: Type.Optional(Programme) }),
  },
  setReferralProgramme: {
    summary: 'Sets the offer for the friends who register from now on',
    method: 'POST',
    reach: 'brand',
    roles: ['admin', 'finance'],
    request: Programme,
    reply: done,
  },
  referrals: {
    summary: 'Invited friends, the latest first',
    ...reading,
    request: Type.Object({ ...pageFields, ...dayFields }),
    reply: Type.Object(listOf(ReferralRow)),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
