import type { Handlers } from './api/context.ts';
import { marketingConsentHandlers } from './modules/activities/consent.ts';
import { activityHandlers } from './modules/activities/routes.ts';
import { affiliateHandlers } from './modules/affiliates/routes.ts';
import { boardHandlers } from './modules/boards/routes.ts';
import { bonusHandlers } from './modules/bonuses/routes.ts';
import type { CatalogueCache } from './modules/catalogue/cache.ts';
import { catalogueHandlers } from './modules/catalogue/routes.ts';
import { articleHandlers } from './modules/content/articles.ts';
import { contentHandlers } from './modules/content/routes.ts';
import { contractHandlers } from './modules/contracts/routes.ts';
import { depositHandlers } from './modules/deposits/routes.ts';
import { favouriteHandlers } from './modules/favourites/routes.ts';
import { feedbackHandlers } from './modules/feedback/routes.ts';
import { identityHandlers } from './modules/identity/routes.ts';
import { inboxHandlers } from './modules/inbox/routes.ts';
import { launchHandlers } from './modules/launch/routes.ts';
import { leaderboardHandlers } from './modules/leaderboards/routes.ts';
import { liveChatHandlers } from './modules/live-chat/routes.ts';
import { lotteryHandlers } from './modules/lottery/routes.ts';
import { memberHandlers } from './modules/members/routes.ts';
import { missionHandlers } from './modules/missions/routes.ts';
import { pointHandlers } from './modules/points/routes.ts';
import { privacyHandlers } from './modules/privacy/routes.ts';
import { profileHandlers } from './modules/profile/routes.ts';
import { protectionHandlers } from './modules/protection/routes.ts';
import { rebateHandlers } from './modules/rebate/routes.ts';
import { recordHandlers } from './modules/records/routes.ts';
import { referralHandlers } from './modules/referral/routes.ts';
import { sessionHandlers } from './modules/sessions/routes.ts';
import { commissionHandlers } from './modules/settlement/commission.ts';
import { statusHandlers } from './modules/status/routes.ts';
import { teamHandlers } from './modules/team/routes.ts';
import { termsHandlers } from './modules/terms/routes.ts';
import { ticketHandlers } from './modules/tickets/routes.ts';
import { uplineHandlers } from './modules/upline/routes.ts';
import { uploadHandlers } from './modules/uploads/routes.ts';
import { verificationHandlers } from './modules/verification/routes.ts';
import { vipHandlers } from './modules/vip/routes.ts';
import { walletHandlers } from './modules/wallet/routes.ts';
import { withdrawalHandlers } from './modules/withdrawals/routes.ts';

/** A handler for each call that a site makes. */
export function playerHandlers(catalogues: CatalogueCache): Handlers {
  return {
    ...statusHandlers,
    ...catalogueHandlers(catalogues),
    ...contentHandlers(catalogues),
    ...articleHandlers,
    ...boardHandlers(catalogues),
    ...favouriteHandlers(catalogues),
    ...launchHandlers(catalogues),
    ...lotteryHandlers(catalogues),
    ...missionHandlers,
    ...leaderboardHandlers,
    ...contractHandlers,
    ...commissionHandlers,
    ...depositHandlers,
    ...recordHandlers,
    ...bonusHandlers,
    ...referralHandlers,
    ...protectionHandlers,
    ...identityHandlers,
    ...privacyHandlers,
    ...pointHandlers,
    ...activityHandlers,
    ...marketingConsentHandlers,
    ...termsHandlers,
    ...sessionHandlers,
    ...memberHandlers,
    ...profileHandlers,
    ...inboxHandlers,
    ...feedbackHandlers,
    ...affiliateHandlers,
    ...liveChatHandlers,
    ...uploadHandlers,
    ...verificationHandlers,
    ...vipHandlers,
    ...rebateHandlers,
    ...walletHandlers(catalogues),
    ...withdrawalHandlers,
    ...ticketHandlers,
    ...uplineHandlers,
    ...teamHandlers,
  };
}
