import Type, { type Static } from 'typebox';
import { depositFacts, depositReference } from '../api/deposits.ts';
import { amount, optionalText, rowId } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import { depositStatuses } from '../deposits.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const QueuedDeposit = Type.Object({
  ...depositFacts,
  brand: Type.String(),
  memberId: Type.Integer(),
  account: Type.String(),
  providerReference: Type.Optional(Type.String()),
  decidedBy: Type.Optional(Type.String()),
});
export type QueuedDeposit = Static<typeof QueuedDeposit>;

const decision = {
  method: 'POST',
  reach: 'brand',
  roles: ['admin', 'finance'],
  reply: Type.Object({ status: Type.Enum(depositStatuses) }),
} as const;
const arrival = Type.Object({
  reference: depositReference,
  amount: Type.Optional(amount('What arrived, if that is not what the player asked for.')),
});

export const depositStaffCalls = {
  depositQueue: {
    summary: 'Deposits: those that wait or are held, oldest first, or else all, newest first',
    method: 'GET',
    reach: 'brands',
    roles: ['admin', 'finance', 'support'],
    passive: true,
    request: Type.Object({
      queue: Type.Optional(Type.Enum(['waiting', 'held'])),
      status: Type.Optional(Type.Enum(depositStatuses)),
      memberId: Type.Optional(rowId),
      search: optionalText('An account name, or our reference, the player’s or the provider’s.'),
      ...dayFields,
      ...pageFields,
    }),
    reply: Type.Object(listOf(QueuedDeposit)),
  },
  depositsToDecide: {
    summary: 'How many deposits are said to be paid, or are held',
    method: 'GET',
    reach: 'brands',
    roles: ['admin', 'finance', 'support'],
    passive: true,
    request: Type.Object({}),
    reply: Type.Integer(),
  },
  approveDeposit: {
    summary: 'Credits a deposit whose money has arrived, or holds it if the player may not have it',
    ...decision,
    request: arrival,
  },
  rejectDeposit: {
    summary: 'Ends a deposit whose money has not arrived',
    ...decision,
    request: Type.Object({ reference: depositReference, reason }),
  },
  recordLateDeposit: {
    summary: 'Puts money on hold that arrived after its deposit had ended',
    ...decision,
    request: arrival,
  },
  releaseDeposit: {
    summary: 'Credits a held deposit, if the player’s blocks, identity and limits allow it',
    ...decision,
    request: Type.Object({ reference: depositReference }),
  },
  refundDeposit: {
    summary: 'Records that a held deposit has been sent back in full',
    ...decision,
    request: Type.Object({ reference: depositReference, reason }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
