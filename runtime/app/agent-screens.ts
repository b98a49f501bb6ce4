// Fetched with the agent centre, so that a new page adds nothing to home's script.
import {
  CalendarDays,
  ChartColumn,
  ChartPie,
  Clock,
  Dices,
  HandCoins,
  LayoutDashboard,
  Megaphone,
  Network,
  QrCode,
  ReceiptText,
  UserRoundPlus,
  Zap,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { type AgentPage, agentPages } from '../../schemas/agent-pages.ts';
import type { AgentScreens } from '../lib/agent-screens.ts';
import { lazyPart } from './lazy-part.tsx';

function screen(page: AgentPage, load: () => Promise<ComponentType>): ComponentType {
  return lazyPart(agentPages[page].feature, load);
}

export const agentScreens: AgentScreens = {
  // Overview
  agentTeamOverview: {
    icon: LayoutDashboard,
    Screen: screen(
      'agentTeamOverview',
      async () => (await import('../features/team/overview-page.tsx')).OverviewPage,
    ),
  },
  agentAnnouncement: {
    icon: Megaphone,
    Screen: screen(
      'agentAnnouncement',
      async () => (await import('../features/agent/announcements-page.tsx')).AnnouncementsPage,
    ),
  },

  // Team and reports
  downlineManagmentView: {
    icon: Network,
    Screen: screen(
      'downlineManagmentView',
      async () => (await import('../features/team/tree-page.tsx')).TreePage,
    ),
  },
  registerCenter: {
    icon: UserRoundPlus,
    Screen: screen(
      'registerCenter',
      async () => (await import('../features/team/accounts-page.tsx')).AccountsPage,
    ),
  },
  invitationLinks: {
    icon: QrCode,
    Screen: screen(
      'invitationLinks',
      async () => (await import('../features/team/links-page.tsx')).LinksPage,
    ),
  },
  personalHistoryCopy: {
    icon: Dices,
    Screen: screen(
      'personalHistoryCopy',
      async () => (await import('../features/team/record-pages.tsx')).TeamBetsPage,
    ),
  },
  palStatementsAgentCopy: {
    icon: ChartColumn,
    Screen: screen(
      'palStatementsAgentCopy',
      async () => (await import('../features/team/profit-page.tsx')).TeamProfitPage,
    ),
  },
  agentDownlineTransactionDetailsCopy: {
    icon: ReceiptText,
    Screen: screen(
      'agentDownlineTransactionDetailsCopy',
      async () => (await import('../features/team/record-pages.tsx')).TeamTransactionsPage,
    ),
  },

  // Earnings
  agentRevenueReport: {
    icon: HandCoins,
    Screen: screen(
      'agentRevenueReport',
      async () => (await import('../features/income/income-page.tsx')).IncomePage,
    ),
  },
  agentDividendRecordCopy2: {
    icon: ChartPie,
    Screen: screen(
      'agentDividendRecordCopy2',
      async () => (await import('../features/contracts/contract-page.tsx')).DividendPage,
    ),
  },
  agentDailyWages2: {
    icon: CalendarDays,
    Screen: screen(
      'agentDailyWages2',
      async () => (await import('../features/contracts/contract-page.tsx')).DailySalaryPage,
    ),
  },
  agentHourSalary: {
    icon: Clock,
    Screen: screen(
      'agentHourSalary',
      async () => (await import('../features/contracts/contract-page.tsx')).HourlySalaryPage,
    ),
  },
  agentRealtimeSalary: {
    icon: Zap,
    Screen: screen(
      'agentRealtimeSalary',
      async () => (await import('../features/contracts/contract-page.tsx')).RealtimeSalaryPage,
    ),
  },
};
