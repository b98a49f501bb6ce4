import Type, { type Static } from 'typebox';
import { activityLimits, contactChannels, entryStatuses } from '../activities.ts';
import { activityCondition } from '../api/activities.ts';
import { rowId } from '../api/fields.ts';
import { listOf, pageFields } from '../api/lists.ts';
import { reward } from '../api/reward.ts';
import { motifNames } from '../brand/motif-names.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';
import { Schedule, htmlWording, wording } from './wording.ts';

const ActivityForm = Type.Object({
  title: wording(activityLimits.title),
  summary: wording(activityLimits.summary),
  terms: htmlWording,
  motif: Type.Enum(motifNames),
  schedule: Schedule,
  condition: activityCondition,
  reward,
  reviewed: Type.Boolean({ description: 'Players apply, and staff decide.' }),
  places: Type.Optional(Type.Integer({ minimum: 1, maximum: activityLimits.places })),
  published: Type.Boolean(),
});
export type ActivityForm = Static<typeof ActivityForm>;

const StaffActivity = Type.Object({
  ...ActivityForm.properties,
  id: Type.Integer(),
  revision: Type.Integer(),
  phase: Type.Enum(['draft', 'scheduled', 'running', 'full', 'ended']),
  taken: Type.Integer({ description: 'Places.' }),
  paid: Type.Integer({ description: 'Players who got the reward.' }),
});
export type StaffActivity = Static<typeof StaffActivity>;

const player = { memberId: Type.Integer(), account: Type.String() };

const EntryRow = Type.Object({
  ...player,
  id: Type.Integer(),
  brand: Type.String(),
  activityId: Type.Integer(),
  title: Type.String(),
  status: Type.Enum(entryStatuses),
  condition: activityCondition,
  reward,
  joinedAt: Type.String(),
  comment: Type.String(),
  pictures: Type.Array(Type.String()),
  contact: Type.Optional(Type.String()),
  reason: Type.Optional(Type.String()),
});
export type EntryRow = Static<typeof EntryRow>;

const MarketingContact = Type.Object({
  ...player,
  channel: Type.Enum(contactChannels),
  number: Type.String(),
  givenAt: Type.String(),
});
export type MarketingContact = Static<typeof MarketingContact>;

const reviewers = ['admin', 'finance', 'support'] as const;
const decision = { method: 'POST', reach: 'brand', roles: reviewers, reply: Type.Boolean() } as const;
/** Whoever writes an activity decides what the brand pays. */
const spending = { ...decision, roles: ['admin', 'finance'] } as const;
const queue = { method: 'GET', reach: 'brands', roles: reviewers, passive: true } as const;

export const activityStaffCalls = {
  activityList: {
    summary: 'The brand’s activities, the latest first',
    method: 'GET',
    reach: 'brand',
    roles: reviewers,
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(StaffActivity)),
  },
  saveActivity: {
    summary: 'Adds an activity or changes one, and gives its id. Those who have joined keep their terms',
    ...spending,
    request: Type.Object({
      ...ActivityForm.properties,
      replaces: Type.Optional(Type.Object({ id: rowId, revision: rowId })),
    }),
    reply: Type.Integer(),
  },
  deleteActivity: {
    summary: 'Deletes an activity in which nobody has taken part',
    ...spending,
    request: Type.Object({ id: rowId }),
  },
  activityEntries: {
    summary: 'Who takes part in activities. `process` waits for staff, oldest first',
    ...queue,
    request: Type.Object({
      status: Type.Optional(Type.Enum(entryStatuses)),
      search: Type.Optional(Type.String({ maxLength: 100, description: 'A whole account name.' })),
      ...pageFields,
    }),
    reply: Type.Object(listOf(EntryRow)),
  },
  applicationsWaiting: {
    summary: 'How many applications wait for staff',
    ...queue,
    request: Type.Object({}),
    reply: Type.Integer(),
  },
  approveApplication: {
    summary: 'Lets an applicant take part',
    ...decision,
    request: Type.Object({ id: rowId }),
  },
  rejectApplication: {
    summary: 'Rejects an application, and frees its place',
    ...decision,
    request: Type.Object({ id: rowId, reason }),
  },
  issueActivity: {
    summary: 'Pays an activity’s reward to a player directly, whatever its condition and schedule',
    ...spending,
    request: Type.Object({ activityId: rowId, account: Type.String({ maxLength: 255 }), reason }),
  },
  marketingContacts: {
    summary: 'The numbers that may get offers just now. Blocked, suspended and closed accounts are left out',
    method: 'GET',
    reach: 'brand',
    roles: ['admin', 'support'],
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(MarketingContact)),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
