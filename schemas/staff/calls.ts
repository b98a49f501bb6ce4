import type { Static } from 'typebox';
import { affiliateStaffCalls } from './affiliates.ts';
import { accountCalls } from './account.ts';
import { appLinkCalls } from './app-links.ts';
import { activityStaffCalls } from './activities.ts';
import { auditCalls } from './audit.ts';
import { contentStaffCalls } from './content.ts';
import { broadcastCalls } from './broadcasts.ts';
import { contractStaffCalls } from './contracts.ts';
import { depositStaffCalls } from './deposits.ts';
import { dashboardCalls } from './dashboard.ts';
import { loyaltyCalls } from './loyalty.ts';
import { messageCalls } from './messages.ts';
import { missionStaffCalls } from './missions.ts';
import { playerCalls } from './players.ts';
import { pointStaffCalls } from './points.ts';
import { playerRewardCalls } from './player-rewards.ts';
import { referralStaffCalls } from './referral.ts';
import { recordCalls } from './records.ts';
import { protectionCalls } from './protection.ts';
import { supportStaffCalls } from './support.ts';
import { switchCalls } from './switches.ts';
import { teamCalls } from './team.ts';
import { ticketStaffCalls } from './tickets.ts';
import { uploadCalls } from './uploads.ts';
import { withdrawalCalls } from './withdrawals.ts';

/** Every call of the staff console, each at `/staff/api/<name>`. The console imports only these types. */
export const staffCalls = {
  ...accountCalls,
  ...activityStaffCalls,
  ...contentStaffCalls,
  ...contractStaffCalls,
  ...depositStaffCalls,
  ...recordCalls,
  ...dashboardCalls,
  ...protectionCalls,
  ...teamCalls,
  ...auditCalls,
  ...switchCalls,
  ...appLinkCalls,
  ...playerCalls,
  ...loyaltyCalls,
  ...pointStaffCalls,
  ...playerRewardCalls,
  ...referralStaffCalls,
  ...messageCalls,
  ...missionStaffCalls,
  ...ticketStaffCalls,
  ...broadcastCalls,
  ...supportStaffCalls,
  ...affiliateStaffCalls,
  ...uploadCalls,
  ...withdrawalCalls,
};

export type StaffCalls = typeof staffCalls;
export type StaffCallName = keyof StaffCalls;
export type StaffRequest<Name extends StaffCallName> = Static<StaffCalls[Name]['request']>;
export type StaffReply<Name extends StaffCallName> = Static<StaffCalls[Name]['reply']>;

/** The names of the calls whose declaration has this shape. */
export type StaffCallWith<Shape> = {
  [Name in StaffCallName]: StaffCalls[Name] extends Shape ? Name : never;
}[StaffCallName];
