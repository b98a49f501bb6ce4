import { LayoutDashboard } from 'lucide-react';
import { lazyScreen } from './lib/lazy-screen.ts';
import { adminPages } from './page-groups/admin.ts';
import type { StaffPage } from './page-groups/page.ts';
import { playerPages } from './page-groups/players.ts';
import { queuePages } from './page-groups/queues.ts';
import { rewardPages } from './page-groups/rewards.ts';
import { sitePages } from './page-groups/site.ts';

/** They stand above the menu's groups. */
export const topPages: readonly StaffPage[] = [
  {
    path: '/dashboard',
    title: 'staff:dashboard.title',
    icon: LayoutDashboard,
    call: 'dashboard',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./dashboard/dashboard-page.tsx')).DashboardPage),
  },
];

export const pageGroups = {
  queues: queuePages,
  players: playerPages,
  rewards: rewardPages,
  site: sitePages,
  admin: adminPages,
};

/** In the menu's order. The console opens on the first that a role may see. */
export const pages: readonly StaffPage[] = [topPages, ...Object.values(pageGroups)].flat();

/** The page that an address belongs to. A player's belongs to the list of players. */
export function pageAt(pathname: string): StaffPage | undefined {
  return pages.find(({ path }) => path === `/${pathname.split('/')[1]}`);
}
