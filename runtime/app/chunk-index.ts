// An import brings along the names of all the files that it needs, which for these would weigh on home's script.
import { type ComponentType, type ReactNode, createElement } from 'react';
import type { DialogProps } from '../lib/dialogs.ts';

export const chunkIndex = {
  SeamlessPage: async () => (await import('../features/launch/seamless-page.tsx')).SeamlessPage,
  LotteryPage: async () => (await import('../features/lottery/lottery-page.tsx')).LotteryPage,
  FavouritesPage: async () => (await import('../features/favourites/favourites-page.tsx')).FavouritesPage,
  RecentPage: async () => (await import('../features/recent/recent-page.tsx')).RecentPage,
  WinnersPage: async () => (await import('../features/winners/winners-page.tsx')).WinnersPage,
  LeaderboardPage: async () => (await import('../features/leaderboard/leaderboard-page.tsx')).LeaderboardPage,
  MallPage: async () => (await import('../features/points/pages.tsx')).MallPage,
  SearchPage: async () => (await import('../features/search/search-page.tsx')).SearchPage,
  PromotionsPage: async () => (await import('../features/promotions/promotions-page.tsx')).PromotionsPage,
  ArticlesPage: async () => (await import('../features/articles/articles-page.tsx')).ArticlesPage,
  InfoPage: async () => (await import('../features/info/info-page.tsx')).InfoPage,
  DepositNotes: async () => (await import('../features/info/deposit-notes.tsx')).DepositNotes,
  OperatorPage: async () => (await import('../features/pages/operator-page.tsx')).OperatorPage,
  PayoutAccounts: async () => (await import('../features/withdraw/payout-accounts.tsx')).PayoutAccounts,
  ContractPopup: async () => (await import('../features/contracts/contract-popup.tsx')).ContractPopup,
  VipLabel: async () => (await import('../features/vip/vip-label.tsx')).VipLabel,
  DepositGuard: async () => (await import('../features/protection/deposit-guard.tsx')).DepositGuard,
  LoginDialog: async () => (await import('../features/login/login-dialog.tsx')).LoginDialog,
  ForcedChangeDialog: async () =>
    (await import('../features/login/forced-change-dialog.tsx')).ForcedChangeDialog,
  RegisterDialog: async () => (await import('../features/registration/register-dialog.tsx')).RegisterDialog,
  ResetDialog: async () => (await import('../features/reset/reset-dialog.tsx')).ResetDialog,
  HelpDialog: async () => (await import('../features/help/help-dialog.tsx')).HelpDialog,
  SignOutDialog: async () => (await import('../features/session/sign-out-dialog.tsx')).SignOutDialog,
  HandOffDialog: async () => (await import('../features/session/hand-off-dialog.tsx')).HandOffDialog,
  SessionEndedDialog: async () => (await import('../features/session/notice-dialogs.tsx')).SessionEndedDialog,
  RealAccountDialog: async () => (await import('../features/session/notice-dialogs.tsx')).RealAccountDialog,
  NoticesDialog: async () => (await import('../features/notices/notices-dialog.tsx')).NoticesDialog,
  AnnouncementsDialog: async () =>
    (await import('../features/notices/announcements-dialog.tsx')).AnnouncementsDialog,
  PopupDialog: async () => (await import('../features/popups/popup-dialog.tsx')).PopupDialog,
  DownloadPage: async () => (await import('../features/download/download-page.tsx')).DownloadPage,
  AppCodes: async () => (await import('../features/download/app-codes.tsx')).AppCodes,
  SupportDialog: async () => (await import('../features/support/support-dialog.tsx')).SupportDialog,
  ChatDialog: async () => (await import('../features/live-chat/chat-dialog.tsx')).ChatDialog,
  ConsentDialog: async () => (await import('../features/consent/consent-dialog.tsx')).ConsentDialog,
  GameDialog: async () => (await import('../features/catalogue/game-dialog.tsx')).GameDialog,
  LobbyLaunch: async () => (await import('../features/launch/lobby-launch.tsx')).LobbyLaunch,
  PlayWatch: async () => (await import('../features/play-watch/play-watch.tsx')).PlayWatch,
  MemberPart: async () => (await import('./frame/member-parts.tsx')).MemberPart,
  HeartsKeeper: async () => (await import('../features/favourites/hearts-keeper.tsx')).HeartsKeeper,
  AgentArea: async () => (await import('./agent-area.tsx')).AgentArea,
  MemberCentre: async () => {
    const [{ MemberCentre }, { memberScreens }] = await Promise.all([
      import('../features/member/member-centre.tsx'),
      import('./member-screens.ts'),
    ]);
    return (props: DialogProps): ReactNode =>
      createElement(MemberCentre, { ...props, screens: memberScreens });
  },
} satisfies Record<string, () => Promise<ComponentType<never>>>;
