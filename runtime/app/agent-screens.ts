// Fetched with the agent centre, so that a new page adds nothing to home's script.
import { CalendarDays, ChartPie, Clock, HandCoins, Megaphone, Zap } from 'lucide-react';
import type { ComponentType } from 'react';
import { type AgentPage, agentPages } from '../../schemas/agent-pages.ts';
import type { AgentScreens } from '../lib/agent-screens.ts';
import { lazyPart } from './lazy-part.tsx';

function screen(page: AgentPage, load: () => Promise<ComponentType>): ComponentType {
  return lazyPart(agentPages[page].feature, load);
}

export const agentScreens: AgentScreens = {
  // Overview
  agentAnnouncement: {
    icon: Megaphone,
    Screen: screen(
      'agentAnnouncement',
      async () => (await import('../features/agent/announcements-page.tsx')).AnnouncementsPage,
    ),
  },

  // Team and reports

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
