import type { Static } from 'typebox';
import { affiliateCalls } from './affiliates.ts';
import { bonusCalls } from './bonuses.ts';
import { activityCalls, marketingConsentCalls } from './activities.ts';
import { catalogueCalls } from './catalogue.ts';
import { contentCalls } from './content.ts';
import { commissionCalls } from './commission.ts';
import { contractCalls } from './contracts.ts';
import { depositCalls } from './deposits.ts';
import { feedbackCalls } from './feedback.ts';
import { inboxCalls } from './inbox.ts';
import { liveChatCalls } from './live-chat.ts';
import { lotteryCalls } from './lottery.ts';
import { memberCalls } from './member.ts';
import { missionCalls } from './missions.ts';
import { leaderboardCalls } from './leaderboards.ts';
import { playCalls } from './play.ts';
import { rebateCalls } from './rebate.ts';
import { pointCalls } from './points.ts';
import { recordCalls } from './records.ts';
import { referralCalls } from './referral.ts';
import { protectionCalls } from './protection.ts';
import { profileCalls } from './profile.ts';
import { sessionCalls } from './session.ts';
import { systemCalls } from './system.ts';
import { ticketCalls } from './tickets.ts';
import { teamCalls } from './team.ts';
import { uplineCalls } from './upline.ts';
import { uploadCalls } from './uploads.ts';
import { verificationCalls } from './verification.ts';
import { vipCalls } from './vip.ts';
import { walletCalls } from './wallet.ts';
import { withdrawalCalls } from './withdrawals.ts';

/** Every call of the API. The page imports only these types; its values are in `endpoints.generated.ts`. */
export const calls = {
  ...systemCalls,
  ...catalogueCalls,
  ...contentCalls,
  ...sessionCalls,
  ...memberCalls,
  ...profileCalls,
  ...inboxCalls,
  ...feedbackCalls,
  ...affiliateCalls,
  ...liveChatCalls,
  ...uploadCalls,
  ...verificationCalls,
  ...walletCalls,
  ...contractCalls,
  ...commissionCalls,
  ...depositCalls,
  ...withdrawalCalls,
  ...ticketCalls,
  ...uplineCalls,
  ...teamCalls,
  ...activityCalls,
  ...marketingConsentCalls,
  ...playCalls,
  ...pointCalls,
  ...missionCalls,
  ...leaderboardCalls,
  ...recordCalls,
  ...vipCalls,
  ...rebateCalls,
  ...bonusCalls,
  ...referralCalls,
  ...protectionCalls,
  ...lotteryCalls,
};

export type CallName = keyof typeof calls;
export type CallRequest<Name extends CallName> = Static<(typeof calls)[Name]['request']>;
export type CallReply<Name extends CallName> = Static<(typeof calls)[Name]['reply']>;
