// The runtime's lazy parts. `livery build` leaves a disabled feature's chunks out of a site, and the
// entry still names them, so each use of these is gated by `useFeature`.
import { type ComponentType, createElement } from 'react';
import type { FeatureId } from '../../schemas/features.ts';
import { HomePage } from '../features/home/home-page.tsx';
import type { LaunchFlowProps } from '../features/launch/launcher.tsx';
import type { DialogProps } from '../lib/dialogs.ts';
import type { Slots } from '../lib/slots.tsx';
import { BoardPlace } from '../ui/board-place.tsx';
import type { chunkIndex } from './chunk-index.ts';
import { LoadingDialog } from './loading-dialog.tsx';
import { lazyPart } from './lazy-part.tsx';

/** Loads a part through the index. Only home's own parts and the lobby's pages are worth a direct import. */
function fromIndex<Part>(pick: (index: typeof chunkIndex) => Promise<Part>): () => Promise<Part> {
  return async () => pick((await import('./chunk-index.ts')).chunkIndex);
}

/** The screen behind each feature's routes. Home is in the entry, because it is prerendered. */
export const screens: Partial<Record<FeatureId, ComponentType>> = {
  home: HomePage,
  'game-list': lazyPart(
    'game-list',
    async () => (await import('../features/game-list/game-list-page.tsx')).GameListPage,
  ),
  'game-centre': lazyPart(
    'game-centre',
    async () => (await import('../features/game-centre/game-centre-page.tsx')).GameCentrePage,
  ),
  launch: lazyPart(
    'launch',
    fromIndex((index) => index.SeamlessPage()),
  ),
  lottery: lazyPart(
    'lottery',
    fromIndex((index) => index.LotteryPage()),
  ),
  favourites: lazyPart(
    'favourites',
    fromIndex((index) => index.FavouritesPage()),
  ),
  recent: lazyPart(
    'recent',
    fromIndex((index) => index.RecentPage()),
  ),
  winners: lazyPart(
    'winners',
    fromIndex((index) => index.WinnersPage()),
  ),
  articles: lazyPart(
    'articles',
    fromIndex((index) => index.ArticlesPage()),
  ),
  info: lazyPart(
    'info',
    fromIndex((index) => index.InfoPage()),
  ),
  leaderboard: lazyPart(
    'leaderboard',
    fromIndex((index) => index.LeaderboardPage()),
  ),
  points: lazyPart(
    'points',
    fromIndex((index) => index.MallPage()),
  ),
  search: lazyPart(
    'search',
    fromIndex((index) => index.SearchPage()),
  ),
  promotions: lazyPart(
    'promotions',
    fromIndex((index) => index.PromotionsPage()),
  ),
  download: lazyPart(
    'download',
    fromIndex((index) => index.DownloadPage()),
  ),
  agent: lazyPart(
    'agent',
    fromIndex((index) => index.AgentArea()),
  ),
  pages: lazyPart(
    'pages',
    fromIndex((index) => index.OperatorPage()),
  ),
};

export const slots: Slots = {
  contracts: lazyPart(
    'contracts',
    fromIndex((index) => index.ContractPopup()),
    { waiting: null },
  ),
  withdraw: lazyPart(
    'withdraw',
    fromIndex((index) => index.PayoutAccounts()),
  ),
  info: lazyPart(
    'info',
    fromIndex((index) => index.DepositNotes()),
    { waiting: null },
  ),
  protection: lazyPart(
    'protection',
    fromIndex((index) => index.DepositGuard()),
    { waiting: null },
  ),
  vip: lazyPart(
    'vip',
    fromIndex((index) => index.VipLabel()),
    { waiting: null },
  ),
  jackpot: lazyPart('jackpot', async () => (await import('../features/jackpot/jackpot.tsx')).Jackpot, {
    waiting: createElement(BoardPlace, { name: 'jackpot' }),
  }),
  winners: lazyPart(
    'winners',
    async () => (await import('../features/winners/winners-board.tsx')).WinnersBoard,
    { waiting: createElement(BoardPlace, { name: 'winners' }) },
  ),
  notices: lazyPart('notices', async () => (await import('../features/notices/marquee.tsx')).Marquee, {
    waiting: null,
  }),
  promotions: lazyPart(
    'promotions',
    async () => (await import('../features/promotions/promotions-row.tsx')).PromotionsRow,
    { waiting: null },
  ),
};

const asDialog = { Shell: LoadingDialog };

export const dialogs = {
  login: lazyPart(
    'login',
    fromIndex((index) => index.LoginDialog()),
    asDialog,
  ),
  forcedChange: lazyPart(
    'login',
    fromIndex((index) => index.ForcedChangeDialog()),
    asDialog,
  ),
  register: lazyPart(
    'registration',
    fromIndex((index) => index.RegisterDialog()),
    asDialog,
  ),
  reset: lazyPart(
    'reset',
    fromIndex((index) => index.ResetDialog()),
    asDialog,
  ),
  member: lazyPart(
    'member',
    fromIndex((index) => index.MemberCentre()),
    asDialog,
  ),
  help: lazyPart(
    'help',
    fromIndex((index) => index.HelpDialog()),
    asDialog,
  ),
  signOut: lazyPart(
    'session',
    fromIndex((index) => index.SignOutDialog()),
    asDialog,
  ),
  handOff: lazyPart(
    'session',
    fromIndex((index) => index.HandOffDialog()),
    asDialog,
  ),
  sessionEnded: lazyPart(
    'session',
    fromIndex((index) => index.SessionEndedDialog()),
    asDialog,
  ),
  realAccount: lazyPart(
    'session',
    fromIndex((index) => index.RealAccountDialog()),
    asDialog,
  ),
  unreachable: lazyPart(
    'session',
    async () => (await import('../features/session/notice-dialogs.tsx')).UnreachableDialog,
    asDialog,
  ),
  notices: lazyPart(
    'notices',
    fromIndex((index) => index.NoticesDialog()),
    asDialog,
  ),
  announcements: lazyPart(
    'notices',
    fromIndex((index) => index.AnnouncementsDialog()),
    asDialog,
  ),
  support: lazyPart(
    'support',
    fromIndex((index) => index.SupportDialog()),
    asDialog,
  ),
  consent: lazyPart(
    'consent',
    fromIndex((index) => index.ConsentDialog()),
    asDialog,
  ),
  game: lazyPart(
    'catalogue',
    fromIndex((index) => index.GameDialog()),
    asDialog,
  ),
};

/** The dialog behind each feature's routes, where those are shown over a page. */
export const routeDialogs: Partial<Record<FeatureId, ComponentType<DialogProps>>> = {
  login: dialogs.login,
  registration: dialogs.register,
  reset: dialogs.reset,
  member: dialogs.member,
  help: dialogs.help,
  'live-chat': lazyPart(
    'live-chat',
    fromIndex((index) => index.ChatDialog()),
    asDialog,
  ),
};

export const LobbyLaunch = lazyPart<LaunchFlowProps>(
  'launch',
  fromIndex((index) => index.LobbyLaunch()),
  asDialog,
);
export const BalanceBox = lazyPart(
  'wallet',
  async () => (await import('../features/wallet/balance-box.tsx')).BalanceBox,
  { waiting: null },
);
export const PlayWatch = lazyPart(
  'play-watch',
  fromIndex((index) => index.PlayWatch()),
  { waiting: null },
);
export const MemberPart = lazyPart(
  'session',
  fromIndex((index) => index.MemberPart()),
  { waiting: null },
);
export const HeartsKeeper = lazyPart(
  'favourites',
  fromIndex((index) => index.HeartsKeeper()),
  { waiting: null },
);
export const AppCodes = lazyPart(
  'download',
  fromIndex((index) => index.AppCodes()),
  { waiting: null },
);
export const PopupQueue = lazyPart(
  'popups',
  async () => (await import('../features/popups/popup-queue.tsx')).PopupQueue,
  { waiting: null },
);
export const PopupDialog = lazyPart(
  'popups',
  fromIndex((index) => index.PopupDialog()),
  { waiting: null },
);
export const ConsentBanner = lazyPart(
  'consent',
  async () => (await import('../features/consent/consent-banner.tsx')).ConsentBanner,
  { waiting: null },
);
export const Analytics = lazyPart(
  'analytics',
  async () => (await import('../features/analytics/analytics.tsx')).Analytics,
  { waiting: null },
);
