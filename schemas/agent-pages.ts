import type { Extension } from './api/declare.ts';
import type { FeatureId } from './features.ts';
import type { FlagName } from './flags.ts';

export type AgentGroup = 'overview' | 'team' | 'reports' | 'earnings';

export interface AgentPageEntry {
  /** It comes and goes with this feature, whose namespaces it gets. */
  feature: FeatureId;
  group: AgentGroup;
  /** Needed on top of the feature's own flag. */
  flag?: FlagName;
  /** The calls that it needs beyond the standard ones. Without them it is hidden. */
  extension?: Extension;
}

/**
 * The pages at `/agentHome/:page`, in the order of the menu. `/agentHome` shows the first that the site has.
 * Their screens are in `runtime/app/agent-screens.ts`.
 */
export const agentPages = {
  // Overview
  agentTeamOverview: { feature: 'team', group: 'overview', extension: 'teams' },
  agentAnnouncement: { feature: 'agent', group: 'overview', extension: 'agents' },

  // Team and reports
  downlineManagmentView: { feature: 'team', group: 'team', extension: 'teams' },
  registerCenter: { feature: 'team', group: 'team', extension: 'teams' },
  invitationLinks: { feature: 'team', group: 'team', extension: 'teams' },
  personalHistoryCopy: { feature: 'team', group: 'reports', extension: 'teams' },
  palStatementsAgentCopy: { feature: 'team', group: 'reports', extension: 'teams' },
  agentDownlineTransactionDetailsCopy: { feature: 'team', group: 'reports', extension: 'teams' },

  // Earnings
  agentRevenueReport: { feature: 'income', group: 'earnings', extension: 'contracts' },
  agentDividendRecordCopy2: {
    feature: 'contracts',
    group: 'earnings',
    flag: 'agentDividend',
    extension: 'contracts',
  },
  agentDailyWages2: {
    feature: 'contracts',
    group: 'earnings',
    flag: 'agentDailySalary',
    extension: 'contracts',
  },
  agentHourSalary: {
    feature: 'contracts',
    group: 'earnings',
    flag: 'agentHourlySalary',
    extension: 'contracts',
  },
  agentRealtimeSalary: {
    feature: 'contracts',
    group: 'earnings',
    flag: 'agentRealtimeSalary',
    extension: 'contracts',
  },
} as const satisfies Record<string, AgentPageEntry>;

export type AgentPage = keyof typeof agentPages;

export function agentPageByName(page: AgentPage): AgentPageEntry {
  return agentPages[page];
}

/** What the agent's menu takes beside its own pages. Each opens over the page on screen. */
const agentServices = ['depositv2', 'withdraw', 'messageV2', 'support'] as const;
export type AgentService = (typeof agentServices)[number];

export const defaultAgentMenu = ['@agentPages', ...agentServices] as const;
