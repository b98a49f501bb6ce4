import Type, { type Static } from 'typebox';
import {
  Contract,
  ContractOutcome,
  acknowledged,
  contractKind,
  contractTerms,
  statementFields,
  statementTotals,
} from '../api/contracts.ts';
import { rowId } from '../api/fields.ts';
import { dayFields, exactMoney, listOf, pageFields } from '../api/lists.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const AgentStatement = Type.Object({ ...statementFields, memberId: rowId, account: Type.String() });
export type AgentStatement = Static<typeof AgentStatement>;

const SettlementRun = Type.Object({
  kind: contractKind,
  periodStart: Type.String(),
  periodEnd: Type.String(),
  closedAt: Type.String(),
  agents: Type.Integer(),
  total: exactMoney('The sum of its results.'),
});
export type SettlementRun = Static<typeof SettlementRun>;

const reads = { method: 'GET', reach: 'brand', roles: ['admin', 'finance'] } as const;
const changes = { ...reads, method: 'POST' } as const;
const listFields = { ...pageFields, ...dayFields, kind: Type.Optional(contractKind) };

export const contractStaffCalls = {
  agentContracts: {
    ...reads,
    summary:
      'Contracts and offers, newest first: one agent’s, or else the house’s that are open or still pay',
    request: Type.Object({ ...pageFields, memberId: Type.Optional(rowId) }),
    reply: Type.Object(listOf(Contract)),
  },
  houseAgents: {
    ...reads,
    summary: 'The agents to whom the house can make an offer, by name',
    request: Type.Object({}),
    reply: Type.Array(Type.Object({ id: rowId, account: Type.String() })),
  },
  offerHouseContract: {
    ...changes,
    summary: 'Offers a contract to a top agent',
    request: Type.Object({ memberId: rowId, kind: contractKind, terms: contractTerms }),
    reply: ContractOutcome,
  },
  endContract: {
    ...changes,
    summary: 'Withdraws an offer of the house, or terminates any contract',
    request: Type.Object({
      contractId: rowId,
      action: Type.Enum(['withdraw', 'terminate']),
      reason,
      acknowledged,
    }),
    reply: ContractOutcome,
  },
  settlementRuns: {
    ...reads,
    summary: 'The periods that were settled, newest first',
    request: Type.Object(listFields),
    reply: Type.Object({
      ...listOf(SettlementRun),
      totals: Type.Object({ total: exactMoney('Of all pages.') }),
    }),
  },
  agentStatements: {
    ...reads,
    summary: 'Statements, newest first: of all agents, of one, or of one run',
    request: Type.Object({
      ...listFields,
      memberId: Type.Optional(rowId),
      periodStart: Type.Optional(Type.String({ maxLength: 40, description: 'As a run gives it.' })),
    }),
    reply: Type.Object({ ...listOf(AgentStatement), totals: statementTotals }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
