import Type, { type Static } from 'typebox';
import {
  type ContractTerms,
  contractActions,
  contractEnders,
  contractKinds,
  contractStatuses,
  maxTiers,
} from '../contracts.ts';
import type { CallDeclaration } from './declare.ts';
import { amount, rowId } from './fields.ts';
import { dayFields, exactMoney, listOf, pageFields } from './lists.ts';

const percent = Type.String({
  pattern: '^\\d{1,3}(\\.\\d{1,4})?$',
  description: 'A percentage, such as 0.6.',
});
export const contractKind = Type.Enum(contractKinds);

const tier = Type.Object(
  {
    validBet: amount('The team’s valid bet in the period.'),
    netRevenue: Type.Optional(amount('The team’s net revenue in the period. Only in a dividend.')),
    activeMembers: Type.Integer({ minimum: 0, maximum: 1_000_000 }),
    rate: percent,
    lossRate: Type.Optional(percent),
  },
  { additionalProperties: false },
);

export const contractTerms = Type.Unsafe<ContractTerms>(
  Type.Object(
    {
      tiers: Type.Array(tier, { minItems: 1, maxItems: maxTiers }),
      singleBet: Type.Optional(amount('The least stake that counts. Only in a real-time salary.')),
    },
    { additionalProperties: false },
  ),
);

const party = Type.Object({ id: rowId, account: Type.String() });

export const Contract = Type.Object({
  id: rowId,
  kind: contractKind,
  status: Type.Enum(contractStatuses),
  upline: Type.Optional(party),
  downline: party,
  terms: contractTerms,
  offeredAt: Type.String(),
  startsAt: Type.Optional(Type.String({ description: 'Once it is accepted.' })),
  endsAt: Type.Optional(Type.String({ description: 'It pays until then, though it has ended.' })),
  endedBy: Type.Optional(Type.Enum(contractEnders)),
});
export type Contract = Static<typeof Contract>;

export const ContractOutcome = Type.Object({
  isDone: Type.Boolean({
    description: 'False is a warning: nothing has changed, until `affected` is acknowledged.',
  }),
  contract: Contract,
  affected: Type.Array(Type.Object({ contractId: rowId, account: Type.String(), isDirect: Type.Boolean() }), {
    description: 'The contracts below, which this step terminates.',
  }),
  takesEffectAt: Type.String({ description: 'The end of the current period.' }),
});
export type ContractOutcome = Static<typeof ContractOutcome>;

export const acknowledged = Type.Optional(
  Type.Array(rowId, { maxItems: 10_000, description: 'The `contractId`s of the warning that was shown.' }),
);

const ContractStep = Type.Object({
  action: Type.Enum(['offer', ...contractActions]),
  downlineId: Type.Optional(rowId),
  terms: Type.Optional(contractTerms),
  contractId: Type.Optional(rowId),
  acknowledged,
});
export type ContractStep = Static<typeof ContractStep>;

const Contracts = Type.Object({
  hasUpline: Type.Boolean({ description: 'Without one, the house makes the offers.' }),
  own: Type.Array(Contract, { description: 'The open offer, and those that pay now or will.' }),
  granted: Type.Array(Contract, { description: 'The same of each direct downline, and their last answer.' }),
  downlines: Type.Array(party, { description: 'The direct downlines who are agents.' }),
  periodEndsAt: Type.String(),
  activeBet: exactMoney('The valid bet in a period that makes a member active.'),
  carriesDeficit: Type.Boolean(),
});
export type Contracts = Static<typeof Contracts>;

export const statementFields = {
  id: Type.String(),
  kind: contractKind,
  periodStart: Type.String(),
  periodEnd: Type.String(),
  corrects: Type.Optional(
    Type.String({ description: 'On the line of a late change: the start of its first period.' }),
  ),
  contractId: rowId,
  validBet: exactMoney('The team’s.'),
  activeMembers: Type.Integer(),
  winLoss: exactMoney('The team’s cash stakes less its cash payouts.'),
  bonuses: exactMoney('Converted.'),
  rebates: exactMoney('Accrued.'),
  salaries: exactMoney('The agent’s own, gross.'),
  wonBet: exactMoney('The valid bet of the won bets that count.'),
  lostBet: exactMoney('The valid bet of the lost bets that count.'),
  carryIn: exactMoney('The deficit that was carried in.'),
  base: exactMoney('What the rate applies to. A dividend below zero pays nothing.'),
  carryOut: exactMoney('The deficit that is carried on.'),
  tier: Type.Integer({ description: 'From 1, or 0 where none was met.' }),
  rate: percent,
  lossRate: percent,
  gross: exactMoney('The rate times the base.'),
  passedDown: exactMoney('The gross of the nearest sub-agents with such a contract.'),
  result: exactMoney('The gross less what was passed down.'),
  isPaid: Type.Boolean(),
};
const Statement = Type.Object(statementFields);
export type Statement = Static<typeof Statement>;

export const statementTotals = Type.Object({
  gross: exactMoney('Of all pages.'),
  passedDown: exactMoney('Of all pages.'),
  result: exactMoney('Of all pages.'),
});
export type StatementTotals = Static<typeof statementTotals>;

const requestType = Type.Enum(['none', 'pending', 'active'], {
  description: '`pending` while an offer waits.',
});
const agents = { modId: 'AGENTPOLICY3', access: 'agent' } as const;
const processing = {
  method: 'POST',
  access: 'agent',
  request: ContractStep,
  reply: ContractOutcome,
} as const;

export const contractCalls = {
  consolidatedFunds: {
    summary: 'How the member’s own contracts stand',
    method: 'GET',
    path: '/wps/member/info/funds/consolidated',
    modId: 'AGENTPOLICY3',
    access: 'member',
    passive: true,
    request: Type.Object({}),
    reply: Type.Object({
      divtypereq: requestType,
      dailysalreqtype: requestType,
      contracthoursalreq: requestType,
      realtimesalreqtype: requestType,
    }),
  },
  contracts: {
    ...agents,
    summary: 'The agent’s contracts of one kind, from both sides',
    method: 'GET',
    path: '/wps/agent/contracts',
    request: Type.Object({ kind: contractKind }),
    reply: Contracts,
  },
  processDividend: {
    ...processing,
    summary: 'Offers, accepts, rejects, withdraws or terminates a dividend contract',
    path: '/wps/agent/contracts/dividend',
    modId: 'AGENTDIVIDEND',
  },
  processDailySalary: {
    ...processing,
    summary: 'The same for a daily salary contract',
    path: '/wps/agent/contracts/daily',
    modId: 'AGENTDAILYSALARY',
  },
  processHourlySalary: {
    ...processing,
    summary: 'The same for an hourly salary contract',
    path: '/wps/agent/contracts/hourly',
    modId: 'AGENTHOURLYSALARY',
  },
  processRealtimeSalary: {
    ...processing,
    summary: 'The same for a real-time salary agreement',
    path: '/wps/agent/contracts/realtime',
    modId: 'AGENTREALTIMESALARY',
  },
  statements: {
    summary: 'The agent’s statements, newest first, by the day on which their period starts',
    method: 'GET',
    path: '/wps/agent/statements',
    modId: 'AGENT',
    access: 'agent',
    request: Type.Object({ ...pageFields, ...dayFields, kind: Type.Optional(contractKind) }),
    reply: Type.Object({ ...listOf(Statement), totals: statementTotals }),
  },
} as const satisfies Record<string, CallDeclaration>;
