import type { StaffHandlers } from './api/staff/context.ts';
import { marketingContactHandlers } from './modules/activities/consent.ts';
import { activityEditorHandlers } from './modules/activities/editor.ts';
import { activityReviewHandlers } from './modules/activities/review.ts';
import { auditHandlers } from './modules/audit/routes.ts';
import { pictureStaffHandlers } from './modules/content/pictures.ts';
import { contentStaffHandlers } from './modules/content/staff-routes.ts';
import { bonusStaffHandlers } from './modules/bonuses/staff-routes.ts';
import { contractStaffHandlers } from './modules/contracts/staff-routes.ts';
import { depositDecisionHandlers } from './modules/deposits/decisions.ts';
import { depositQueueHandlers } from './modules/deposits/queue.ts';
import { dashboardHandlers } from './modules/dashboard/routes.ts';
import { playerAccessHandlers } from './modules/players/access.ts';
import { findPlayerHandlers } from './modules/players/find.ts';
import { playerMoneyHandlers } from './modules/players/money.ts';
import { rebateStaffHandlers } from './modules/rebate/staff-routes.ts';
import { pointStaffHandlers } from './modules/points/staff-routes.ts';
import { playerRewardHandlers } from './modules/players/rewards.ts';
import { referralStaffHandlers } from './modules/referral/staff-routes.ts';
import { staffRecordHandlers } from './modules/records/routes.ts';
import { identityStaffHandlers } from './modules/identity/staff-routes.ts';
import { protectionStaffHandlers } from './modules/protection/staff-routes.ts';
import { affiliateStaffHandlers } from './modules/affiliates/staff-routes.ts';
import { feedbackStaffHandlers } from './modules/feedback/staff-routes.ts';
import { broadcastHandlers } from './modules/inbox/broadcast-routes.ts';
import { liveChatStaffHandlers } from './modules/live-chat/staff-routes.ts';
import { inboxStaffHandlers } from './modules/inbox/routes.ts';
import { leaderboardStaffHandlers } from './modules/leaderboards/staff-routes.ts';
import { missionStaffHandlers } from './modules/missions/staff-routes.ts';
import { loginHandlers } from './modules/staff/login.ts';
import { ownAccountHandlers } from './modules/staff/own-account.ts';
import { teamHandlers } from './modules/staff/team.ts';
import { appLinkHandlers } from './modules/switches/app-links.ts';
import { gameSwitchHandlers } from './modules/switches/games.ts';
import { registrationSwitchHandlers } from './modules/switches/registration.ts';
import { siteSwitchHandlers } from './modules/switches/site.ts';
import { termsStaffHandlers } from './modules/terms/staff-routes.ts';
import { ticketStaffHandlers } from './modules/tickets/staff-routes.ts';
import { uploadStaffHandlers } from './modules/uploads/routes.ts';
import { vipStaffHandlers } from './modules/vip/staff-routes.ts';
import { withdrawalStaffHandlers } from './modules/withdrawals/staff-routes.ts';

export const staffHandlers: StaffHandlers = {
  ...staffRecordHandlers,
  ...dashboardHandlers,
  ...protectionStaffHandlers,
  ...identityStaffHandlers,
  ...contentStaffHandlers,
  ...pictureStaffHandlers,
  ...termsStaffHandlers,
  ...loginHandlers,
  ...ownAccountHandlers,
  ...contractStaffHandlers,
  ...depositQueueHandlers,
  ...depositDecisionHandlers,
  ...teamHandlers,
  ...missionStaffHandlers,
  ...leaderboardStaffHandlers,
  ...auditHandlers,
  ...vipStaffHandlers,
  ...rebateStaffHandlers,
  ...activityEditorHandlers,
  ...activityReviewHandlers,
  ...marketingContactHandlers,
  ...siteSwitchHandlers,
  ...gameSwitchHandlers,
  ...appLinkHandlers,
  ...registrationSwitchHandlers,
  ...inboxStaffHandlers,
  ...ticketStaffHandlers,
  ...broadcastHandlers,
  ...feedbackStaffHandlers,
  ...affiliateStaffHandlers,
  ...liveChatStaffHandlers,
  ...uploadStaffHandlers,
  ...findPlayerHandlers,
  ...playerAccessHandlers,
  ...pointStaffHandlers,
  ...playerMoneyHandlers,
  ...playerRewardHandlers,
  ...bonusStaffHandlers,
  ...referralStaffHandlers,
  ...withdrawalStaffHandlers,
};
