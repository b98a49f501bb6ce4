import Type, { type Static } from 'typebox';
import { done, rowId } from '../api/fields.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { grants } from './fields.ts';

const Colleague = Type.Object({
  id: Type.Integer(),
  name: Type.String(),
  grants,
  isDemo: Type.Boolean({ description: 'Its roles hold on demo brands only.' }),
  status: Type.Enum(['active', 'invited', 'disabled']),
  lastLoginAt: Type.Optional(Type.String()),
  mayManage: Type.Boolean({ description: 'The caller is an admin of all this account’s brands.' }),
});
export type Colleague = Static<typeof Colleague>;

const oneTimePassword = Type.Object({ password: Type.String({ description: 'Shown this once.' }) });
const forAdmins = { reach: 'brands', roles: ['admin'] } as const;

export const teamCalls = {
  team: {
    summary: 'The staff of the caller’s brands',
    method: 'GET',
    ...forAdmins,
    request: Type.Object({}),
    reply: Type.Array(Colleague),
  },
  addStaff: {
    summary: 'Adds a staff account with a one-time password',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({ name: Type.String({ maxLength: 255 }), grants }),
    reply: oneTimePassword,
  },
  changeRoles: {
    summary: 'Replaces an account’s roles',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({ id: rowId, grants }),
    reply: done,
  },
  resetStaff: {
    summary: 'Gives an account a one-time password, and takes its authenticator and sessions away',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({ id: rowId }),
    reply: oneTimePassword,
  },
  setStaffDisabled: {
    summary: 'Disables an account, or enables it again',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({ id: rowId, disabled: Type.Boolean() }),
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
