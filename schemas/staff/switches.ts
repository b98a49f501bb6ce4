import Type, { type Static } from 'typebox';
import { registrationFields } from '../accounts.ts';
import { done, optionalText, registerRules, rowId } from '../api/fields.ts';
import { listOf, pageFields } from '../api/lists.ts';
import { flagGroups, flags } from '../flags.ts';
import { keysOf } from '../keys.ts';
import { defaultPatterns } from '../rules/patterns.ts';
import type { StaffCallDeclaration } from './declare.ts';

const flagName = Type.Enum(keysOf(flags));

const Maintenance = Type.Object({
  enabled: Type.Boolean(),
  until: Type.Optional(
    Type.String({
      pattern: '^\\d{4}-\\d{2}-\\d{2}T[\\d:.]{5,18}(Z|[+-]\\d{2}:\\d{2})$',
      description: 'The end that players are told. It does not reopen the site.',
    }),
  ),
});

const FlagSwitch = Type.Object({
  name: flagName,
  group: Type.Enum(flagGroups),
  description: Type.String(),
  state: Type.Enum(['on', 'switched-off', 'parent-off', 'not-in-config']),
});
export type FlagSwitch = Static<typeof FlagSwitch>;

const GameSwitches = Type.Object({
  id: Type.Integer(),
  name: Type.String(),
  code: Type.String(),
  vendor: Type.String(),
  hot: Type.Boolean(),
  maintenance: Type.Optional(Type.Enum(['game', 'vendor'])),
});
export type GameSwitches = Static<typeof GameSwitches>;

const VendorSwitch = Type.Object({
  code: Type.String(),
  name: Type.String(),
  gameCount: Type.Integer(),
  maintenance: Type.Boolean(),
});
export type VendorSwitch = Static<typeof VendorSwitch>;

const length = Type.Integer({ minimum: 0, maximum: 255 });
const forAdmins = { reach: 'brand', roles: ['admin'] } as const;
const forContent = { reach: 'brand', roles: ['admin', 'content'] } as const;

export const switchCalls = {
  switches: {
    summary: 'How a brand’s maintenance and flags stand',
    method: 'GET',
    ...forAdmins,
    request: Type.Object({}),
    reply: Type.Object({
      maintenance: Type.Object({ enabled: Type.Boolean(), until: Type.Optional(Type.String()) }),
      flags: Type.Array(FlagSwitch),
    }),
  },
  setMaintenance: {
    summary: 'Closes the site for maintenance, or opens it',
    method: 'POST',
    ...forAdmins,
    request: Maintenance,
    reply: done,
  },
  setFlag: {
    summary: 'Switches a feature off, or hands it back to the config',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({ name: flagName, on: Type.Boolean() }),
    reply: done,
  },
  vendorSwitches: {
    summary: 'A brand’s vendors',
    method: 'GET',
    ...forContent,
    request: Type.Object({}),
    reply: Type.Array(VendorSwitch),
  },
  gameSwitches: {
    summary: 'A brand’s games, by name',
    method: 'GET',
    ...forContent,
    request: Type.Object({
      q: optionalText('A part of a name or code.'),
      vendor: optionalText('A vendor’s code.'),
      only: Type.Optional(Type.Enum(['hot', 'maintenance'])),
      ...pageFields,
    }),
    reply: Type.Object(listOf(GameSwitches)),
  },
  setVendorMaintenance: {
    summary: 'Closes all of a vendor’s games, or opens them',
    method: 'POST',
    ...forContent,
    request: Type.Object({ code: Type.String({ maxLength: 100 }), on: Type.Boolean() }),
    reply: done,
  },
  setGameMaintenance: {
    summary: 'Closes one game, or opens it',
    method: 'POST',
    ...forContent,
    request: Type.Object({ id: rowId, on: Type.Boolean() }),
    reply: done,
  },
  setHotGame: {
    summary: 'Lists a game as hot or not, whatever the catalogue says',
    method: 'POST',
    ...forContent,
    request: Type.Object({ id: rowId, on: Type.Boolean() }),
    reply: done,
  },
  registrationRules: {
    summary: 'What a brand’s registration asks for',
    method: 'GET',
    ...forAdmins,
    request: Type.Object({}),
    reply: registerRules,
  },
  setRegistrationRule: {
    summary: 'Replaces the rule of one registration field',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({
      field: Type.Enum(registrationFields),
      use: Type.Enum(['hidden', 'optional', 'required']),
      minLength: length,
      maxLength: length,
      patternId: Type.Integer({ minimum: 0, maximum: defaultPatterns.length - 1 }),
      acceptedPattern: optionalText('Without one, the pattern of `patternId`.', 500),
    }),
    reply: done,
  },
  setRegistrationCaptcha: {
    summary: 'Whether registration demands the captcha',
    method: 'POST',
    ...forAdmins,
    request: Type.Object({ on: Type.Boolean() }),
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
