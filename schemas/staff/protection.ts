import Type, { type Static } from 'typebox';
import { amount, done, rowId } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import { Limit, breakLength, limitName } from '../api/protection.ts';
import { blockReasons, documentTypes } from '../protection.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const checkStatus = Type.Enum(['pending', 'approved', 'rejected']);
const text = Type.Optional(Type.String());

const IdentityRow = Type.Object({
  id: Type.Integer(),
  brand: Type.String(),
  memberId: Type.Integer(),
  account: Type.String(),
  status: checkStatus,
  documentType: Type.Enum(documentTypes),
  pictures: Type.Array(Type.String()),
  submittedAt: Type.String(),
  decidedAt: text,
  reason: text,
  person: Type.Object(
    { fullname: text, birthday: text, idNumber: text },
    { description: 'What staff recorded on approval, and until then what the player typed.' },
  ),
});
export type IdentityRow = Static<typeof IdentityRow>;

const BlockRow = Type.Object({
  id: Type.Integer(),
  reason: Type.Enum(blockReasons),
  origin: Type.Enum(['player', 'staff', 'linked'], {
    description: '`linked` is another account of the same person.',
  }),
  startsAt: Type.String(),
  endsAt: text,
  isInForce: Type.Boolean(),
});
export type BlockRow = Static<typeof BlockRow>;

const BreakRow = Type.Object({
  ...BlockRow.properties,
  brand: Type.String(),
  memberId: Type.Integer(),
  account: Type.String(),
});
export type BreakRow = Static<typeof BreakRow>;

const roles = ['admin', 'support'] as const;
const action = { method: 'POST', reach: 'brand', roles, reply: done } as const;
const typed = Type.String({ maxLength: 255 });

export const protectionCalls = {
  playerProtection: {
    summary: 'A player’s limits and blocks',
    method: 'GET',
    reach: 'brand',
    roles: [...roles, 'finance'],
    request: Type.Object({ memberId: rowId }),
    reply: Type.Object({
      limits: Type.Array(Limit),
      blocks: Type.Array(BlockRow),
      realityCheckMinutes: Type.Integer(),
      closedAt: text,
    }),
  },
  breaks: {
    summary: 'Every break, the latest first. With days, those whose end frees a player then, in that order',
    method: 'GET',
    reach: 'brands',
    roles,
    request: Type.Object({ ...pageFields, ...dayFields }),
    reply: Type.Object(listOf(BreakRow)),
  },
  lowerLimit: {
    ...action,
    summary: 'Sets the operator’s limit for one player, never above the one in force',
    request: Type.Object({ memberId: rowId, ...limitName, amount: amount('The new limit.'), reason }),
  },
  imposeBreak: {
    ...action,
    summary: 'Starts a time-out or an exclusion for a player',
    request: Type.Object({ memberId: rowId, length: breakLength, reason }),
  },
  reopenAccount: {
    ...action,
    summary: 'Opens an account that its player closed. Its blocks stay',
    request: Type.Object({ memberId: rowId, reason }),
  },
  identityChecks: {
    summary: 'Identity checks: pending ones oldest first, and otherwise the latest first',
    method: 'GET',
    reach: 'brands',
    roles,
    passive: true,
    request: Type.Object({
      ...pageFields,
      ...dayFields,
      status: Type.Optional(checkStatus),
      memberId: Type.Optional(rowId),
    }),
    reply: Type.Object(listOf(IdentityRow)),
  },
  identityChecksWaiting: {
    summary: 'How many identity checks are pending',
    method: 'GET',
    reach: 'brands',
    roles,
    passive: true,
    request: Type.Object({}),
    reply: Type.Integer(),
  },
  approveIdentity: {
    ...action,
    summary: 'Approves an identity check, with what the document says. An under-age birthday is refused',
    request: Type.Object({ id: rowId, fullname: typed, birthday: typed, idNumber: typed }),
  },
  rejectIdentity: {
    ...action,
    summary: 'Rejects an identity check, with a reason that the player sees',
    request: Type.Object({ id: rowId, reason }),
  },
  revokeIdentity: {
    ...action,
    summary: 'Takes an approval back, with a reason that the player sees',
    request: Type.Object({ id: rowId, reason }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
