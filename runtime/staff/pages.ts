import {
  ArrowUpFromLine,
  CirclePause,
  CirclePlus,
  ClipboardList,
  Crown,
  Gamepad2,
  HandCoins,
  IdCard,
  type LucideIcon,
  Mails,
  MessageCircleQuestionMark,
  MessageSquareHeart,
  Medal,
  MessageSquareWarning,
  MessagesSquare,
  Newspaper,
  ScrollText,
  Target,
  Ticket,
  Smartphone,
  ToggleRight,
  Users,
  UsersRound,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { TInteger } from 'typebox';
import type { FlagName } from '../../schemas/flags.ts';
import type { StaffCallName, StaffCallWith } from '../../schemas/staff/calls.ts';
import { type MessageKey, lazyScreen } from './lib/lazy-screen.ts';

export const pageGroups = ['queues', 'players', 'rewards', 'site', 'admin'] as const;

export interface StaffPage {
  path: `/${string}`;
  group: (typeof pageGroups)[number];
  title: MessageKey;
  icon: LucideIcon;
  /** The page is for the roles that may make this call. */
  call: StaffCallName;
  /** It is in the menu only for a brand whose config has this flag on. */
  flag?: FlagName;
  /** It asks for a brand while all are chosen. */
  oneBrand?: true;
  /** Counts what is waiting there. */
  badge?: StaffCallWith<{ method: 'GET'; passive: true; reply: TInteger }>;
  Screen: ComponentType;
}

/** The menu and the routes. */
export const pages: readonly StaffPage[] = [
  {
    path: '/deposits',
    group: 'queues',
    title: 'staff:deposits.title',
    icon: CirclePlus,
    call: 'depositQueue',
    badge: 'depositsToDecide',
    Screen: lazyScreen(async () => (await import('./deposits/deposits-page.tsx')).DepositsPage),
  },
  {
    path: '/withdrawals',
    group: 'queues',
    title: 'staff:withdrawals.title.withdrawals',
    icon: ArrowUpFromLine,
    call: 'withdrawalQueue',
    badge: 'withdrawalsWaiting',
    Screen: lazyScreen(async () => (await import('./withdrawals/queue.tsx')).WithdrawalsPage),
  },
  {
    path: '/disputes',
    group: 'queues',
    title: 'staff:withdrawals.title.disputes',
    icon: MessageSquareWarning,
    call: 'withdrawalQueue',
    badge: 'disputesWaiting',
    Screen: lazyScreen(async () => (await import('./withdrawals/queue.tsx')).DisputesPage),
  },
  {
    path: '/identity',
    group: 'queues',
    title: 'staff:protection.identity.title',
    icon: IdCard,
    call: 'identityChecks',
    badge: 'identityChecksWaiting',
    Screen: lazyScreen(async () => (await import('./protection/identity-list.tsx')).IdentityQueue),
  },
  {
    path: '/chats',
    group: 'queues',
    title: 'staff:support.chat.title',
    icon: MessagesSquare,
    call: 'chatQueue',
    flag: 'liveChat',
    badge: 'chatsWaiting',
    Screen: lazyScreen(async () => (await import('./support/chat-queue.tsx')).ChatsPage),
  },
  {
    path: '/questions',
    group: 'queues',
    title: 'staff:support.question.title',
    icon: MessageCircleQuestionMark,
    call: 'supportQueue',
    flag: 'feedback',
    badge: 'questionsWaiting',
    Screen: lazyScreen(async () => (await import('./support/request-queue.tsx')).QuestionsPage),
  },
  {
    path: '/feedback',
    group: 'queues',
    title: 'staff:support.feedback.title',
    icon: MessageSquareHeart,
    call: 'supportQueue',
    flag: 'feedback',
    badge: 'feedbackWaiting',
    Screen: lazyScreen(async () => (await import('./support/request-queue.tsx')).FeedbackPage),
  },
  {
    path: '/players',
    group: 'players',
    title: 'staff:players.title',
    icon: Users,
    call: 'players',
    Screen: lazyScreen(async () => (await import('./players/players-page.tsx')).PlayersPage),
  },
  {
    path: '/messages',
    group: 'players',
    title: 'staff:inbox.many.title',
    icon: Mails,
    call: 'broadcasts',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./inbox/broadcasts-page.tsx')).BroadcastsPage),
  },
  {
    path: '/breaks',
    group: 'players',
    title: 'staff:protection.breaks',
    icon: CirclePause,
    call: 'breaks',
    Screen: lazyScreen(async () => (await import('./protection/breaks-page.tsx')).BreaksPage),
  },
  {
    path: '/tickets',
    group: 'rewards',
    title: 'staff:tickets.title',
    icon: Ticket,
    call: 'prizeOdds',
    flag: 'tickets',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./tickets/tickets-page.tsx')).TicketsPage),
  },
  {
    path: '/vip',
    group: 'rewards',
    title: 'staff:loyalty.vipTitle',
    icon: Crown,
    call: 'saveVipLevel',
    flag: 'vip',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./loyalty/vip-page.tsx')).VipPage),
  },
  {
    path: '/rebate',
    group: 'rewards',
    title: 'staff:loyalty.rebate',
    icon: HandCoins,
    call: 'setRebateRates',
    flag: 'rebate',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./loyalty/rebate-page.tsx')).RebatePage),
  },
  {
    path: '/content',
    group: 'site',
    title: 'staff:content.title',
    icon: Newspaper,
    call: 'contentItems',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./content/content-page.tsx')).ContentPage),
  },
  {
    path: '/missions',
    group: 'rewards',
    title: 'staff:missions.title',
    icon: Target,
    call: 'missionList',
    flag: 'missions',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./missions/missions-page.tsx')).MissionsPage),
  },
  {
    path: '/leaderboards',
    group: 'rewards',
    title: 'staff:missions.boards.title',
    icon: Medal,
    call: 'leaderboardList',
    flag: 'leaderboard',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./missions/leaderboards-page.tsx')).LeaderboardsPage),
  },
  {
    path: '/switches',
    group: 'site',
    title: 'staff:switches.title',
    icon: ToggleRight,
    call: 'switches',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./switches/switches-page.tsx')).SwitchesPage),
  },
  {
    path: '/games',
    group: 'site',
    title: 'staff:games.games',
    icon: Gamepad2,
    call: 'gameSwitches',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./switches/games-page.tsx')).GamesPage),
  },
  {
    path: '/registration',
    group: 'site',
    title: 'staff:registration.title',
    icon: ClipboardList,
    call: 'registrationRules',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('./switches/registration-page.tsx')).RegistrationPage),
  },
  {
    path: '/apps',
    group: 'site',
    title: 'staff:apps.title',
    icon: Smartphone,
    call: 'appLinks',
    oneBrand: true,
    flag: 'appDownload',
    Screen: lazyScreen(async () => (await import('./switches/app-links-page.tsx')).AppLinksPage),
  },
  {
    path: '/audit',
    group: 'admin',
    title: 'staff:audit.title',
    icon: ScrollText,
    call: 'auditLog',
    Screen: lazyScreen(async () => (await import('./audit/audit-page.tsx')).AuditPage),
  },
  {
    path: '/team',
    group: 'admin',
    title: 'staff:team.title',
    icon: UsersRound,
    call: 'team',
    Screen: lazyScreen(async () => (await import('./team/team-page.tsx')).TeamPage),
  },
];
