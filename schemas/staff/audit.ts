import Type, { type Static } from 'typebox';
import { optionalText, rowId } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import type { StaffCallDeclaration } from './declare.ts';

/** What the log holds beside the staff calls that change something. */
export const otherActions = ['failedLogIn', 'staffAdd', 'staffReset', 'dbApply', 'catalogImport'] as const;

const facts = Type.Record(Type.String(), Type.Unknown());

const AuditRow = Type.Object({
  id: Type.String(),
  at: Type.String(),
  actor: Type.String(),
  ip: Type.Optional(Type.String()),
  action: Type.String(),
  brands: Type.Array(Type.String()),
  subject: Type.String(),
  memberId: Type.Optional(Type.Integer()),
  reason: Type.Optional(Type.String()),
  before: facts,
  after: facts,
});
export type AuditRow = Static<typeof AuditRow>;

export const auditCalls = {
  auditLog: {
    summary: 'What staff and the command line have done, the latest first',
    method: 'GET',
    reach: 'brands',
    roles: ['admin'],
    request: Type.Object({
      q: optionalText('A part of the staff member’s name, the subject or the reason.'),
      action: optionalText('One of `actions`.'),
      memberId: Type.Optional(rowId),
      timeZone: optionalText('The zone of `from` and `to`. UTC unless set.'),
      ...dayFields,
      ...pageFields,
    }),
    reply: Type.Object({ ...listOf(AuditRow), actions: Type.Array(Type.String()) }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
