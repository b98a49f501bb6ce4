import { activityData } from '../activities/personal-data.ts';
import { affiliateData } from '../affiliates/personal-data.ts';
import { auditData } from '../audit/personal-data.ts';
import { betData } from '../bets/personal-data.ts';
import { contractData } from '../contracts/personal-data.ts';
import { depositData } from '../deposits/personal-data.ts';
import { favouriteData } from '../favourites/personal-data.ts';
import { feedbackData } from '../feedback/personal-data.ts';
import { identityData } from '../identity/personal-data.ts';
import { inboxData } from '../inbox/personal-data.ts';
import { ledgerData } from '../ledger/personal-data.ts';
import { chatData } from '../live-chat/personal-data.ts';
import { memberData } from '../members/personal-data.ts';
import { pointData } from '../points/personal-data.ts';
import { missionData } from '../missions/personal-data.ts';
import { leaderboardData } from '../leaderboards/personal-data.ts';
import { protectionData } from '../protection/personal-data.ts';
import { rebateData } from '../rebate/personal-data.ts';
import { referralData } from '../referral/personal-data.ts';
import { rewardData } from '../rewards/personal-data.ts';
import { rollUpData } from '../roll-ups/personal-data.ts';
import { sessionData } from '../sessions/personal-data.ts';
import { teamData } from '../team/personal-data.ts';
import { ticketData } from '../tickets/personal-data.ts';
import { uplineData } from '../upline/personal-data.ts';
import { uploadData } from '../uploads/personal-data.ts';
import { vipData } from '../vip/personal-data.ts';
import { withdrawalData } from '../withdrawals/personal-data.ts';
import type { DataPart } from './data-part.ts';

/** In the order of the file. A test fails when a table that names a member is in none of them. */
export const dataParts: readonly DataPart[] = [
  memberData,
  sessionData,
  identityData,
  protectionData,
  ledgerData,
  affiliateData,
  contractData,
  depositData,
  withdrawalData,
  ticketData,
  uplineData,
  teamData,
  betData,
  rollUpData,
  vipData,
  rebateData,
  pointData,
  activityData,
  rewardData,
  referralData,
  favouriteData,
  missionData,
  leaderboardData,
  inboxData,
  feedbackData,
  chatData,
  auditData,
  uploadData,
];
