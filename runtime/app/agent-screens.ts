// Fetched with the agent centre, so that a new page adds nothing to home's script.
import { Megaphone } from 'lucide-react';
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
};
