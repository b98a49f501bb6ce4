import Type, { type Static } from 'typebox';
import { applicationStatuses } from '../affiliates.ts';
import { applicationFacts } from '../api/affiliates.ts';
import { done, rowId } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const QueuedApplication = Type.Object({
  ...applicationFacts,
  brand: Type.String(),
  memberId: Type.Integer(),
  account: Type.String(),
  registeredAt: Type.String(),
  upline: Type.Optional(Type.String({ description: 'The agent whom the applicant stays under.' })),
  decidedBy: Type.Optional(Type.String()),
});
export type QueuedApplication = Static<typeof QueuedApplication>;

const TopAgent = Type.Object({
  memberId: Type.Integer(),
  account: Type.String(),
  nickname: Type.String(),
  invitationCode: Type.Optional(Type.String()),
  registeredAt: Type.String(),
  isSuspended: Type.Boolean(),
  direct: Type.Integer({ description: 'Open accounts directly below.' }),
  team: Type.Integer({ description: 'Open accounts at any depth below.' }),
  subAgents: Type.Integer({ description: 'The agents among them.' }),
});
export type TopAgent = Static<typeof TopAgent>;

const roles = ['admin', 'finance'] as const;
const watching = { method: 'GET', reach: 'brands', roles, passive: true } as const;
const decision = { method: 'POST', reach: 'brand', roles, reply: done } as const;
const search = Type.Optional(Type.String({ maxLength: 100, description: 'An account.' }));

export const affiliateStaffCalls = {
  affiliateQueue: {
    ...watching,
    summary: 'Applications to become an agent',
    request: Type.Object({
      status: Type.Optional(
        Type.Enum(applicationStatuses, { description: '`waiting` lists the oldest first.' }),
      ),
      search,
      ...dayFields,
      ...pageFields,
    }),
    reply: Type.Object(listOf(QueuedApplication)),
  },
  affiliatesWaiting: {
    ...watching,
    summary: 'How many applications to become an agent wait for staff',
    request: Type.Object({}),
    reply: Type.Integer(),
  },
  approveAffiliate: {
    ...decision,
    summary: 'Makes the applicant an agent, and tells them',
    request: Type.Object({ id: rowId }),
  },
  rejectAffiliate: {
    ...decision,
    summary: 'Rejects an application, and tells the applicant why',
    request: Type.Object({ id: rowId, reason }),
  },
  topAgents: {
    summary: 'The agents without an upline, by account, with the size of their teams',
    method: 'GET',
    reach: 'brand',
    roles,
    request: Type.Object({ search, ...pageFields }),
    reply: Type.Object(listOf(TopAgent)),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
