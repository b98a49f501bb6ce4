import Type, { type Static } from 'typebox';
import { maxPageSize } from '../lists.ts';
import { activationHours, downlineRoles } from '../team.ts';
import type { CallDeclaration } from './declare.ts';
import { done, field, firebaseIdToken, memberDetails, optionalText, rowId, secret } from './fields.ts';
import { day, dayFields, exactMoney, listOf, pageFields } from './lists.ts';
import { PlayFigures, records } from './records.ts';
import { LoginReply } from './session.ts';

const role = Type.Enum(downlineRoles);
const path = Type.Array(Type.String(), {
  description: 'The accounts between the agent and this member, from the top.',
});
const account = optionalText('A member of the team. Any other name gives an empty list.', 255);
const whose = {
  account,
  reach: Type.Optional(
    Type.Enum(['team', 'own'], { description: 'own leaves out those below the account.' }),
  ),
};

const cashFigures = {
  deposits: exactMoney('Credited, with their fees.'),
  withdrawals: exactMoney('Paid, with their fees.'),
};

const overviewFigures = {
  joined: Type.Integer(),
  active: Type.Integer({ description: 'Members with a valid bet, of activeBet or more.' }),
  ...cashFigures,
  validBet: PlayFigures.properties.validBet,
  profit: exactMoney('The members’ payouts less their stakes.'),
};
const TeamDay = Type.Object({ day: day('In the merchant’s time zone.'), ...overviewFigures });
export type TeamDay = Static<typeof TeamDay>;

const TeamMember = Type.Object({
  id: rowId,
  account: Type.String(),
  nickname: Type.String(),
  role,
  downlines: Type.Integer({ description: 'How many are directly below.' }),
  mobile: Type.Optional(Type.String({ description: 'Masked.' })),
  email: Type.Optional(Type.String({ description: 'Masked.' })),
  joinedAt: Type.String(),
  lastLoginAt: Type.Optional(Type.String()),
  path,
});
export type TeamMember = Static<typeof TeamMember>;

const TeamFigures = Type.Object({ ...cashFigures, ...PlayFigures.properties });
export type TeamFigures = Static<typeof TeamFigures>;

const TeamProfitLine = Type.Object({
  account: Type.String(),
  hasTeam: Type.Boolean({ description: 'The figures include those of members below.' }),
  ...TeamFigures.properties,
});
export type TeamProfitLine = Static<typeof TeamProfitLine>;

const InvitationLink = Type.Object({
  id: rowId,
  code: Type.String({ description: 'The affiliateCode of a registration.' }),
  name: Type.Optional(
    Type.String({ description: 'The agent’s first link has none, until it is given one.' }),
  ),
  role,
  enabled: Type.Boolean(),
  signUps: Type.Integer(),
});
export type InvitationLink = Static<typeof InvitationLink>;

const WaitingAccount = Type.Object({
  id: rowId,
  account: Type.String(),
  role,
  expiresAt: Type.String({ description: 'Of its activation link.' }),
  isExpired: Type.Boolean(),
});
export type WaitingAccount = Static<typeof WaitingAccount>;

const Activation = Type.Object({
  ...WaitingAccount.properties,
  activationToken: Type.String({ description: 'For /activate#…. It is given only this once.' }),
});
export type Activation = Static<typeof Activation>;

const { affiliateCode: _code, ...ownDetails } = memberDetails;
const read = { method: 'GET', modId: 'AGENT', access: 'agent' } as const;
const write = { ...read, method: 'POST' } as const;
const open = { ...write, access: 'anyone', encrypted: true } as const;

export const teamCalls = {
  teamOverview: {
    ...read,
    summary: 'The figures of the agent’s team, in all and by day',
    path: '/wps/agent/team/overview',
    request: Type.Object({ from: day('The first day.'), to: day('The last day, which is included.') }),
    reply: Type.Object({
      size: Type.Integer({ description: 'Everyone below the agent, today.' }),
      activeBet: exactMoney('The valid bet that makes a member active.'),
      totals: Type.Object(overviewFigures),
      days: Type.Array(TeamDay, { description: `Oldest first; the last ${maxPageSize} at most.` }),
    }),
  },
  teamMembers: {
    ...read,
    summary: 'One level of the agent’s team, or the members that a search finds',
    path: '/wps/agent/team/members',
    request: Type.Object({
      ...pageFields,
      account: optionalText('Lists those directly below this member of the team; else below the agent.', 255),
      q: optionalText('Part of an account name or nickname, looked for at every level.'),
    }),
    reply: Type.Object(listOf(TeamMember)),
  },
  teamBets: {
    ...read,
    summary: 'The bets of the agent’s team',
    path: '/wps/agent/team/bets',
    request: Type.Object({ ...records.bets.request.properties, ...whose }),
    reply: records.bets.reply,
  },
  teamMovements: {
    ...read,
    summary: 'The transactions of the agent’s team, other than play and commission',
    path: '/wps/agent/team/transactions',
    request: Type.Object({ ...records.movements.request.properties, ...whose }),
    reply: records.movements.reply,
  },
  teamProfit: {
    ...read,
    summary: 'Profit and loss of each direct downline with their team, and of the account that is asked for',
    path: '/wps/agent/team/profit',
    request: Type.Object({ ...pageFields, ...dayFields, account }),
    reply: Type.Object({
      ...listOf(TeamProfitLine),
      totals: TeamFigures,
      path: Type.Array(Type.String(), { description: 'From the top down to the account that is asked for.' }),
    }),
  },
  invitationLinks: {
    ...read,
    summary: 'The agent’s invitation links',
    path: '/wps/agent/links',
    request: Type.Object({}),
    reply: Type.Array(InvitationLink),
  },
  createInvitationLink: {
    ...write,
    summary: 'Makes an invitation link, for players or for sub-agents',
    path: '/wps/agent/links',
    request: Type.Object({ name: Type.String({ maxLength: 255 }), role }),
    reply: InvitationLink,
  },
  changeInvitationLink: {
    ...write,
    summary: 'Renames, disables or enables an invitation link',
    method: 'PUT',
    path: '/wps/agent/links',
    request: Type.Object({ id: rowId, name: field, enabled: Type.Optional(Type.Boolean()) }),
    reply: done,
  },
  waitingAccounts: {
    ...read,
    summary: 'The accounts that the agent has registered and nobody has activated',
    path: '/wps/agent/accounts',
    request: Type.Object({}),
    reply: Type.Array(WaitingAccount),
  },
  registerDownline: {
    ...write,
    summary: `Registers a downline, who activates the account within ${activationHours} hours`,
    path: '/wps/agent/accounts',
    request: Type.Object({ username: Type.String({ maxLength: 255 }), role }),
    reply: Activation,
  },
  renewActivation: {
    ...write,
    summary: 'Replaces the activation link of an account that waits',
    path: '/wps/agent/accounts/renew',
    request: Type.Object({ id: rowId }),
    reply: Activation,
  },
  cancelActivation: {
    ...write,
    summary: 'Removes an account that waits, and frees its name',
    path: '/wps/agent/accounts/cancel',
    request: Type.Object({ id: rowId }),
    reply: done,
  },
  checkActivation: {
    ...open,
    summary: 'The account that an activation link opens',
    path: '/wps/member/activation/check',
    request: Type.Object({ activationToken: secret }),
    reply: Type.Object({ account: Type.String(), upline: Type.String(), role }),
  },
  activateAccount: {
    ...open,
    summary: 'Activates an account under the rules of registration, and logs in',
    path: '/wps/member/activation',
    request: Type.Object({
      activationToken: secret,
      password: field,
      confirmPassword: field,
      ...ownDetails,
      firebaseChannel: Type.Optional(Type.Enum(['phone'])),
      firebaseIdToken: Type.Optional(firebaseIdToken),
      termsVersion: Type.Optional(Type.Integer({ description: 'The version that was accepted. Required.' })),
    }),
    reply: LoginReply,
  },
} as const satisfies Record<string, CallDeclaration>;
