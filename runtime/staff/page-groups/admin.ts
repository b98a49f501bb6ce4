import { ScrollText, UsersRound } from 'lucide-react';
import { lazyScreen } from '../lib/lazy-screen.ts';
import type { StaffPage } from './page.ts';

export const adminPages: readonly StaffPage[] = [
  {
    path: '/audit',
    title: 'staff:audit.title',
    icon: ScrollText,
    call: 'auditLog',
    Screen: lazyScreen(async () => (await import('../audit/audit-page.tsx')).AuditPage),
  },
  {
    path: '/team',
    title: 'staff:team.title',
    icon: UsersRound,
    call: 'team',
    Screen: lazyScreen(async () => (await import('../team/team-page.tsx')).TeamPage),
  },
];
