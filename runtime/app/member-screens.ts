// Fetched with the member centre or the account's menus, so that a new page adds nothing to home's script.
import {
  ArrowUpFromLine,
  BadgePercent,
  Award,
  ChartColumn,
  CirclePause,
  CirclePlus,
  Crown,
  Dice5,
  Dices,
  FileLock,
  Gauge,
  HandCoins,
  IdCard,
  ReceiptText,
  Scale,
  Mail,
  MessageCircleQuestionMark,
  Target,
  Ticket,
  UserPlus,
  ShoppingBag,
  UserRound,
  UsersRound,
  Wallet,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { type MemberPage, memberPages } from '../../schemas/member-pages.ts';
import { UnreadBadge } from '../features/inbox/unread.tsx';
import { PromotionsBadge } from '../features/member/promotions-badge.tsx';
import type { MemberScreens } from '../lib/member-screens.ts';
import { lazyPart } from './lazy-part.tsx';
import { loadTicketsScreen } from './tickets-screen.tsx';

function screen(page: MemberPage, load: () => Promise<ComponentType>): ComponentType {
  return lazyPart(memberPages[page].feature, load);
}

export const memberScreens: MemberScreens = {
  depositv2: {
    icon: CirclePlus,
    Screen: screen(
      'depositv2',
      async () => (await import('../features/deposit/deposit-page.tsx')).DepositPage,
    ),
  },

  withdraw: {
    icon: ArrowUpFromLine,
    Screen: screen(
      'withdraw',
      async () => (await import('../features/withdraw/withdraw-page.tsx')).WithdrawPage,
    ),
  },

  transferFund: {
    icon: Wallet,
    Screen: screen(
      'transferFund',
      async () => (await import('../features/wallet/wallet-page.tsx')).WalletPage,
    ),
  },

  rewardCenter: {
    icon: Award,
    Badge: PromotionsBadge,
    Screen: screen(
      'rewardCenter',
      async () => (await import('../features/reward-centre/reward-centre.tsx')).RewardCentre,
    ),
  },

  transferUpline: {
    icon: UsersRound,
    Screen: screen(
      'transferUpline',
      async () => (await import('../features/upline/upline-page.tsx')).UplinePage,
    ),
  },

  tickets: { icon: Ticket, Screen: screen('tickets', loadTicketsScreen) },

  vip: {
    icon: Crown,
    Screen: screen('vip', async () => (await import('../features/vip/vip-page.tsx')).VipPage),
  },
  manualRebate: {
    icon: HandCoins,
    Screen: screen(
      'manualRebate',
      async () => (await import('../features/rebate/rebate-page.tsx')).RebatePage,
    ),
  },

  missionLeaderboard: {
    icon: Target,
    Badge: lazyPart(
      'missions',
      async () => (await import('../features/missions/missions-badge.tsx')).MissionsBadge,
      { waiting: null },
    ),
    Screen: screen(
      'missionLeaderboard',
      async () => (await import('../features/missions/missions-page.tsx')).MissionsPage,
    ),
  },

  bonusDetails: {
    icon: BadgePercent,
    Screen: screen(
      'bonusDetails',
      async () => (await import('../features/bonuses/bonuses-page.tsx')).BonusesPage,
    ),
  },
  referral: {
    icon: UserPlus,
    Screen: screen(
      'referral',
      async () => (await import('../features/referral/referral-page.tsx')).ReferralPage,
    ),
  },

  myPoints: {
    icon: ShoppingBag,
    Screen: screen('myPoints', async () => (await import('../features/points/pages.tsx')).MyPointsPage),
  },

  personalHistoryCopy: {
    icon: Dices,
    Screen: screen(
      'personalHistoryCopy',
      async () => (await import('../features/records/member-pages.tsx')).BetRecordPage,
    ),
  },
  bonusBets: {
    icon: Dice5,
    Screen: screen(
      'bonusBets',
      async () => (await import('../features/records/member-pages.tsx')).BonusBetsPage,
    ),
  },
  transactionHistory: {
    icon: ReceiptText,
    Screen: screen(
      'transactionHistory',
      async () => (await import('../features/records/member-pages.tsx')).AccountRecordPage,
    ),
  },
  personalProfit: {
    icon: ChartColumn,
    Screen: screen(
      'personalProfit',
      async () => (await import('../features/records/member-pages.tsx')).ProfitPage,
    ),
  },
  creditReport: {
    icon: Scale,
    Screen: screen(
      'creditReport',
      async () => (await import('../features/records/member-pages.tsx')).CreditReportPage,
    ),
  },

  securityCenter: {
    icon: UserRound,
    Screen: screen(
      'securityCenter',
      async () => (await import('../features/security/security-page.tsx')).SecurityPage,
    ),
  },
  messageV2: {
    icon: Mail,
    Badge: UnreadBadge,
    Screen: screen('messageV2', async () => (await import('../features/inbox/inbox-page.tsx')).InboxPage),
  },
  feedback: {
    icon: MessageCircleQuestionMark,
    Screen: screen(
      'feedback',
      async () => (await import('../features/feedback/feedback-page.tsx')).FeedbackPage,
    ),
  },

  identity: {
    icon: IdCard,
    Screen: screen(
      'identity',
      async () => (await import('../features/protection/identity-page.tsx')).IdentityPage,
    ),
  },
  limits: {
    icon: Gauge,
    Screen: screen('limits', async () => (await import('../features/protection/limits-page.tsx')).LimitsPage),
  },
  breaks: {
    icon: CirclePause,
    Screen: screen('breaks', async () => (await import('../features/protection/breaks-page.tsx')).BreaksPage),
  },
  privacy: {
    icon: FileLock,
    Screen: screen(
      'privacy',
      async () => (await import('../features/protection/privacy-page.tsx')).PrivacyPage,
    ),
  },
};
