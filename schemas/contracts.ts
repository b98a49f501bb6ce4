import type { FlagName } from './flags.ts';

/** In the order in which they are settled: salaries lower a dividend's base. */
export const contractKinds = ['realtime', 'hourly', 'daily', 'dividend'] as const;
export type ContractKind = (typeof contractKinds)[number];

export const flagOfContract = {
  dividend: 'agentDividend',
  daily: 'agentDailySalary',
  hourly: 'agentHourlySalary',
  realtime: 'agentRealtimeSalary',
} as const satisfies Record<ContractKind, FlagName>;

/** Amounts are decimals, and rates are percentages with at most four decimals. */
export interface Tier {
  /** The team's valid bet in the period. */
  validBet: string;
  /** The team's net revenue in the period. Only a dividend has it. */
  netRevenue?: string;
  activeMembers: number;
  /** In a real-time salary, the rate on won bets. */
  rate: string;
  /** Only a real-time salary has it. */
  lossRate?: string;
}

export interface ContractTerms {
  /** The lowest first. A real-time salary has one, without thresholds. */
  tiers: Tier[];
  /** The least stake that counts. Only a real-time salary has it. */
  singleBet?: string;
}

export const maxTiers = 10;

export const contractStatuses = [
  'offered',
  'active',
  'rejected',
  'withdrawn',
  'terminated',
  'superseded',
] as const;
export type ContractStatus = (typeof contractStatuses)[number];

/** The upline of a top agent is the house. */
export type ContractSide = 'upline' | 'downline';

export const contractActions = ['accept', 'reject', 'withdraw', 'terminate'] as const;
export type ContractAction = (typeof contractActions)[number];

interface Transition {
  from: ContractStatus;
  to: ContractStatus;
  by: readonly ContractSide[];
}

/** The page's machine and the server both go by this table. */
export const contractTransitions: Readonly<Record<ContractAction, Transition>> = {
  accept: { from: 'offered', to: 'active', by: ['downline'] },
  reject: { from: 'offered', to: 'rejected', by: ['downline'] },
  withdraw: { from: 'offered', to: 'withdrawn', by: ['upline'] },
  terminate: { from: 'active', to: 'terminated', by: ['upline', 'downline'] },
};

export function mayTake(action: ContractAction, status: ContractStatus, side: ContractSide): boolean {
  const { from, by } = contractTransitions[action];
  return status === from && by.includes(side);
}

/** `replaced` is by a newer offer or contract, and `cascade` follows a change in a contract above. */
export const contractEnders = ['upline', 'downline', 'staff', 'replaced', 'cascade'] as const;
export type ContractEnder = (typeof contractEnders)[number];

export interface AgentSettings {
  dividendPeriod: 'half-month' | 'month';
  carryDeficit: boolean;
  /** A decimal: the valid bet in a period that makes a member active. */
  activeBet: string;
}

export const defaultAgentSettings: AgentSettings = {
  dividendPeriod: 'half-month',
  carryDeficit: true,
  activeBet: '10',
};
