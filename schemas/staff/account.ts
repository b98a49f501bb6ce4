import Type, { type Static } from 'typebox';
import { done, password, verificationCode } from '../api/fields.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { grants } from './fields.ts';
import { staffRoles } from './roles.ts';

const Brand = Type.Object({
  id: Type.String(),
  name: Type.String(),
  isDemo: Type.Boolean(),
  currency: Type.String(),
  timeZone: Type.String(),
  languages: Type.Array(Type.String()),
  defaultLanguage: Type.String(),
  flags: Type.Array(Type.String(), { description: 'Those that its config has on.' }),
  art: Type.Optional(
    Type.Object(
      { deep: Type.String(), mid: Type.String(), glow: Type.String(), accent: Type.String() },
      { description: 'The colours of its composed pictures.' },
    ),
  ),
  roles: Type.Array(Type.Enum(staffRoles)),
});
export type StaffBrand = Static<typeof Brand>;

const Me = Type.Object({
  id: Type.Integer(),
  name: Type.String(),
  grants,
  mustFirst: Type.Optional(
    Type.Enum(['password', 'authenticator'], { description: 'Nothing else works until this is set up.' }),
  ),
  brands: Type.Array(Brand),
  rolesByCall: Type.Record(Type.String(), Type.Array(Type.Enum(staffRoles))),
});
export type StaffMe = Static<typeof Me>;

const ownAccount = { reach: 'account', roles: staffRoles, whileRestricted: true } as const;

export const accountCalls = {
  logIn: {
    summary: 'Opens a staff session. An account with an authenticator is refused until the code comes too',
    method: 'POST',
    reach: 'open',
    roles: staffRoles,
    request: Type.Object({
      name: Type.String({ maxLength: 255 }),
      password,
      code: Type.Optional(verificationCode),
    }),
    reply: Type.Object({ token: Type.String() }),
  },
  logOut: {
    summary: 'Ends this session',
    method: 'POST',
    ...ownAccount,
    request: Type.Object({}),
    reply: done,
  },
  me: {
    summary: 'Who is logged in, and what they may do on which brand',
    method: 'GET',
    ...ownAccount,
    passive: true,
    request: Type.Object({}),
    reply: Me,
  },
  changeOwnPassword: {
    summary: 'Changes the caller’s password, and ends their other sessions',
    method: 'POST',
    ...ownAccount,
    request: Type.Object({ password, newPassword: password }),
    reply: done,
  },
  startEnrolment: {
    summary: 'Gives the secret for an authenticator app, to an account that has none',
    method: 'POST',
    ...ownAccount,
    request: Type.Object({}),
    reply: Type.Object({ secret: Type.String(), uri: Type.String() }),
  },
  confirmEnrolment: {
    summary: 'Turns the authenticator on with its first code',
    method: 'POST',
    ...ownAccount,
    request: Type.Object({ code: verificationCode }),
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
