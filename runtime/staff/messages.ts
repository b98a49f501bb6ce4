import activities from '../../locales/en/staff-activities.json';
import affiliates from '../../locales/en/staff-affiliates.json';
import apps from '../../locales/en/staff-apps.json';
import bonuses from '../../locales/en/staff-bonuses.json';
import content from '../../locales/en/staff-content.json';
import contracts from '../../locales/en/staff-contracts.json';
import dashboard from '../../locales/en/staff-dashboard.json';
import deposits from '../../locales/en/staff-deposits.json';
import editor from '../../locales/en/staff-editor.json';
import inbox from '../../locales/en/staff-inbox.json';
import loyalty from '../../locales/en/staff-loyalty.json';
import missions from '../../locales/en/staff-missions.json';
import points from '../../locales/en/staff-points.json';
import protection from '../../locales/en/staff-protection.json';
import records from '../../locales/en/staff-records.json';
import referral from '../../locales/en/staff-referral.json';
import rewards from '../../locales/en/staff-rewards.json';
import support from '../../locales/en/staff-support.json';
import tickets from '../../locales/en/staff-tickets.json';
import withdrawals from '../../locales/en/staff-withdrawals.json';
import staff from '../../locales/en/staff.json';

/** The `staff` namespace. A part of the console with a file of its own adds it here, under its name. */
export const staffMessages = {
  ...staff,
  activities,
  affiliates,
  apps,
  bonuses,
  content,
  contracts,
  dashboard,
  deposits,
  editor,
  inbox,
  loyalty,
  missions,
  points,
  protection,
  records,
  referral,
  rewards,
  support,
  tickets,
  withdrawals,
};
