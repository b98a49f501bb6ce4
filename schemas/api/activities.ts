import Type, { type Static } from 'typebox';
import {
  type Condition,
  activityLimits,
  activityStatuses,
  closures,
  contactChannels,
} from '../activities.ts';
import type { CallDeclaration } from './declare.ts';
import { amount, countryDialingCode, done, rowId } from './fields.ts';
import { reward } from './reward.ts';
import { uploadId } from './uploads.ts';

export const activityCondition = Type.Unsafe<Condition>(
  Type.Union([
    Type.Object({ kind: Type.Enum(['none', 'contact']) }),
    Type.Object({
      kind: Type.Enum(['deposit', 'first-deposit']),
      amount: amount('The least to deposit, fees included.'),
      percent: Type.Optional(
        Type.Integer({
          minimum: 1,
          maximum: activityLimits.percent,
          description: 'The reward is this share of the deposit, up to its own amount.',
        }),
      ),
    }),
    Type.Object({ kind: Type.Literal('valid-bet'), amount: amount('The valid bet to reach.') }),
  ]),
);

const status = Type.Enum(activityStatuses);
const optional = (description: string): Type.TOptional<Type.TString> =>
  Type.Optional(Type.String({ description }));

const Activity = Type.Object({
  id: Type.Integer(),
  revision: Type.Integer(),
  status,
  closure: Type.Optional(Type.Enum(closures, { description: 'With the status `close`.' })),
  title: Type.String(),
  summary: Type.String(),
  terms: Type.String({ description: 'HTML.' }),
  motif: Type.String(),
  startsAt: optional('An instant.'),
  endsAt: optional('An instant.'),
  condition: activityCondition,
  reward,
  reviewed: Type.Boolean({ description: 'It takes an application, which staff decide.' }),
  placesLeft: Type.Optional(Type.Integer()),
  progress: optional('A decimal, towards the condition’s amount.'),
  application: Type.Optional(Type.Object({ comment: Type.String(), pictures: Type.Array(Type.String()) })),
  reason: optional('Why staff rejected it.'),
  contact: optional('The number that the player gave.'),
});
export type Activity = Static<typeof Activity>;

/** A player joins for the terms that they saw: after an edit, an older revision is refused. */
const seen = { id: rowId, revision: rowId };
const own = { modId: 'REWARDCENTER', access: 'member' } as const;
const step = { ...own, method: 'POST', reply: status } as const;

export const activityCalls = {
  activities: {
    ...own,
    summary: 'The activities as they stand for this player. A blocked player gets none',
    method: 'GET',
    path: '/wps/activities',
    request: Type.Object({}),
    reply: Type.Object({
      activities: Type.Array(Activity),
      available: Type.Integer({ description: 'As in member info.' }),
      isBlocked: Type.Boolean(),
    }),
  },
  joinActivity: {
    ...step,
    summary: 'Joins an activity, or starts the application for a reviewed one. A repeat changes nothing',
    path: '/wps/activities/join',
    request: Type.Object(seen),
  },
  applyForActivity: {
    ...step,
    summary: 'Hands in an application, with a comment or a picture at least. A repeat changes nothing',
    path: '/wps/activities/apply',
    request: Type.Object({
      ...seen,
      comment: Type.Optional(
        Type.String({ maxLength: 2000, description: `At most ${activityLimits.comment} characters.` }),
      ),
      pictures: Type.Optional(Type.Array(uploadId, { maxItems: activityLimits.pictures, uniqueItems: true })),
    }),
  },
  giveActivityContact: {
    ...step,
    summary: 'Adds a WhatsApp or Zalo number for an activity’s reward, which each number earns once',
    path: '/wps/activities/contact',
    request: Type.Object({
      ...seen,
      channel: Type.Enum(contactChannels),
      mobileNum: Type.String({ maxLength: 255 }),
      countryDialingCode,
      marketing: Type.Optional(
        Type.Boolean({ description: 'Consent to offers on this number. The reward does not depend on it.' }),
      ),
    }),
  },
  claimActivity: {
    ...step,
    summary: 'Pays an activity’s reward, once however often it is asked for',
    path: '/wps/activities/claim',
    request: Type.Object({ id: rowId }),
  },
} as const satisfies Record<string, CallDeclaration>;

// A consent can be withdrawn whatever is switched off.
const consent = { modId: 'SYSTEM', access: 'member', request: Type.Object({}) } as const;

export const marketingConsentCalls = {
  marketingConsent: {
    ...consent,
    summary: 'The number on which the player has agreed to get offers, if any',
    method: 'GET',
    path: '/wps/member/marketing',
    reply: Type.Object({
      consent: Type.Optional(
        Type.Object({ channel: Type.Enum(contactChannels), number: Type.String(), givenAt: Type.String() }),
      ),
    }),
  },
  withdrawMarketingConsent: {
    ...consent,
    summary: 'Withdraws that consent. Rewards are kept',
    method: 'POST',
    path: '/wps/member/marketing/withdraw',
    reply: done,
  },
} as const satisfies Record<string, CallDeclaration>;
