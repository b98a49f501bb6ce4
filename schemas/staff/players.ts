import Type, { type Static } from 'typebox';
import { amount, done, optionalText, rowId } from '../api/fields.ts';
import { exactMoney, listOf, pageFields } from '../api/lists.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const text = Type.Optional(Type.String());

const summary = {
  id: Type.Integer(),
  brand: Type.String(),
  account: Type.String(),
  nickname: Type.String(),
  mobile: text,
  email: text,
  isAgent: Type.Boolean(),
  status: Type.Enum(['active', 'on-break', 'suspended', 'closed']),
  registeredAt: Type.String(),
  lastLoginAt: text,
};
const PlayerRow = Type.Object({ ...summary, cash: exactMoney('Without bonus and holds.') });
export type PlayerRow = Static<typeof PlayerRow>;

const Player = Type.Object({
  ...summary,
  profile: Type.Record(Type.String(), Type.String(), { description: 'By registration field.' }),
  language: Type.String(),
  registeredFrom: text,
  upline: Type.Optional(Type.Object({ id: Type.Integer(), account: Type.String() })),
  suspension: Type.Optional(Type.Object({ since: Type.String(), reason: Type.String() })),
  isLockedOut: Type.Boolean(),
  hasAuthenticator: Type.Boolean(),
  balances: Type.Object({
    cash: exactMoney('The player’s own.'),
    bonus: exactMoney('Still to be wagered.'),
    hold: exactMoney('In open withdrawals and held deposits.'),
    commission: exactMoney('An agent’s.'),
    debt: exactMoney('Owed after a win was taken back.'),
    vendors: exactMoney('In vendors’ wallets.'),
  }),
  shortfalls: Type.Array(
    Type.Object({ id: Type.String(), amount: exactMoney('Booked as debt.'), at: Type.String() }),
    { description: 'Those that nobody has reviewed.' },
  ),
  sessions: Type.Array(
    Type.Object({
      id: Type.String(),
      ip: Type.String(),
      device: Type.String(),
      startedAt: Type.String(),
      lastActiveAt: Type.String(),
    }),
  ),
});
export type Player = Static<typeof Player>;

const readers = ['admin', 'finance', 'support'] as const;
const bySupport = { method: 'POST', reach: 'brand', roles: ['admin', 'support'] } as const;
const byFinance = { method: 'POST', reach: 'brand', roles: ['admin', 'finance'] } as const;
const onePlayer = Type.Object({ memberId: rowId });
const withReason = Type.Object({ memberId: rowId, reason });

export const playerCalls = {
  players: {
    summary: 'Players, the newest first',
    method: 'GET',
    reach: 'brands',
    roles: readers,
    request: Type.Object({
      q: optionalText('An id, or a part of an account, nickname, number or email. No character is special.'),
      only: Type.Optional(Type.Enum(['suspended', 'shortfall'])),
      ...pageFields,
    }),
    reply: Type.Object(listOf(PlayerRow)),
  },
  player: {
    summary: 'One player’s details, balances and sessions',
    method: 'GET',
    reach: 'brand',
    roles: readers,
    request: onePlayer,
    reply: Player,
  },
  suspendPlayer: {
    summary: 'Ends a player’s sessions and refuses their logins',
    ...bySupport,
    request: withReason,
    reply: done,
  },
  liftSuspension: {
    summary: 'Lets a suspended player log in',
    ...bySupport,
    request: withReason,
    reply: done,
  },
  unlockPlayer: {
    summary: 'Forgives a player’s wrong guesses',
    ...bySupport,
    request: onePlayer,
    reply: done,
  },
  endPlayerSessions: {
    summary: 'Logs a player out everywhere',
    ...bySupport,
    request: onePlayer,
    reply: done,
  },
  resetPlayerPassword: {
    summary: 'Gives a player a password that they must replace at login',
    ...bySupport,
    request: withReason,
    reply: Type.Object({ password: Type.String({ description: 'Shown this once.' }) }),
  },
  resetPlayerSecondFactor: {
    summary: 'Removes a player’s authenticator, and forgets their known devices',
    ...bySupport,
    request: withReason,
    reply: done,
  },
  adjustBalance: {
    summary: 'Credits or debits a player’s cash',
    ...byFinance,
    movesMoney: true,
    request: Type.Object({
      memberId: rowId,
      direction: Type.Enum(['credit', 'debit']),
      amount: amount('In the brand’s currency.'),
      reason,
    }),
    reply: done,
  },
  reviewShortfall: {
    summary: 'Marks a shortfall as looked at. The debt stays',
    ...byFinance,
    request: Type.Object({ memberId: rowId, id: Type.String({ pattern: '^\\d{1,18}$' }), reason }),
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
