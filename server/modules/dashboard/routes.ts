import { type Day, type DayRange, addDays, countDays, dayOf } from '../../../schemas/rules/days.ts';
import { type DashboardFigures, maxDashboardDays } from '../../../schemas/staff/dashboard.ts';
import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { checkDays } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { countBalances, membersWithUncountedEntries } from '../records/count-balances.ts';
import { exact } from '../records/figures.ts';
import { drainRounds, whileCounting } from '../roll-ups/drain.ts';
import { type Sum, readSums } from './sums.ts';

const usualDays = 30;
const membersAtOnce = 500;

/** The days asked for, as far as today. It is empty, with `from` after `to`, if none of them has begun. */
function rangeOf({ clock, merchant }: Scope, asked: DayRange): { from: Day; to: Day } {
  checkDays(asked);
  const today = dayOf(clock(), merchant.timeZone);
  const to = asked.to && asked.to < today ? asked.to : today;
  const from = asked.from ?? addDays(to, 1 - usualDays);
  if (countDays(from, to) <= maxDashboardDays) return { from, to };
  throw new CallFailure(
    'invalid-request',
    `The dashboard shows up to ${maxDashboardDays} days. Choose fewer.`,
  );
}

/** The roll-ups follow players whose rounds settle. This adds those who only moved money, or whose bets are open. */
async function catchUp(scope: Scope): Promise<void> {
  await drainRounds(scope);
  const behind = await membersWithUncountedEntries(scope);
  for (let start = 0; start < behind.length; start += membersAtOnce) {
    await whileCounting(scope, (counting) =>
      countBalances(counting, behind.slice(start, start + membersAtOnce)),
    );
  }
}

function figuresOf({ merchant }: Scope, sums: readonly Sum[], first: number, last: number): DashboardFigures {
  const total = (wanted: Sum['name'], since = first): bigint =>
    sums
      .filter(({ name, place }) => name === wanted && place >= since && place <= last)
      .reduce((sum, { amount }) => sum + BigInt(amount), 0n);
  return {
    registrations: Number(total('registrations')),
    firstDeposits: Number(total('firstDeposits')),
    deposits: exact(total('deposits'), merchant),
    withdrawals: exact(total('withdrawals'), merchant),
    grossRevenue: exact(total('grossRevenue'), merchant),
    bonusCost: exact(total('bonusCost'), merchant),
    netRevenue: exact(total('grossRevenue') - total('bonusCost'), merchant),
    balances: exact(total('balanceChange', -1), merchant),
  };
}

export const dashboardHandlers: StaffHandlers<'dashboard'> = {
  async dashboard(request, context) {
    const range = rangeOf(context, request);
    const length = Math.max(0, countDays(range.from, range.to));
    await catchUp(context);
    const sums = length > 0 ? await readSums(context, range) : [];
    return {
      rows: Array.from({ length }, (_, place) => ({
        day: addDays(range.from, place),
        ...figuresOf(context, sums, place, place),
      })),
      totals: figuresOf(context, sums, 0, length - 1),
    };
  },
};
