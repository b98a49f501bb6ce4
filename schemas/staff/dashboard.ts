import Type, { type Static } from 'typebox';
import { day, dayFields, exactMoney } from '../api/lists.ts';
import type { StaffCallDeclaration } from './declare.ts';

export const maxDashboardDays = 366;

const figures = {
  registrations: Type.Integer({ description: 'New accounts, other than trial ones.' }),
  firstDeposits: Type.Integer({ description: 'Players whose first deposit was credited.' }),
  deposits: exactMoney('Credited deposits, before fees.'),
  withdrawals: exactMoney('Paid withdrawals, before fees, less refunds after a dispute.'),
  grossRevenue: exactMoney('Stakes less payouts of settled rounds, with bonus funds.'),
  bonusCost: exactMoney('Bonus funds given less those taken back, with cash rewards and rebates.'),
  netRevenue: exactMoney('Gross revenue less bonus cost.'),
  balances: exactMoney('What players hold at the end, less their debts. Commission is left out.'),
};
const Figures = Type.Object(figures);
export type DashboardFigures = Static<typeof Figures>;

const DashboardDay = Type.Object({ day: day('In the merchant’s time zone.'), ...figures });
export type DashboardDay = Static<typeof DashboardDay>;

export const dashboardCalls = {
  dashboard: {
    summary: `A brand’s figures for up to ${maxDashboardDays} days, by default the last 30`,
    method: 'GET',
    reach: 'brand',
    roles: ['admin', 'finance'],
    request: Type.Object(dayFields),
    reply: Type.Object({
      rows: Type.Array(DashboardDay, { description: 'Each day that has begun, oldest first.' }),
      totals: Figures,
    }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
