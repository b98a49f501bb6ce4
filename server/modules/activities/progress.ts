import { type FirstDeposit, firstPaidIn, paidInBetween } from '../deposits/paid-in.ts';
import type { Scope } from '../members/store.ts';
import { validBetBetween } from '../records/valid-bet.ts';
import { type Facts, firstDepositProgress, isCommitted } from './standing.ts';
import type { Seat } from './store.ts';

/** Progress is read from the records and never stored, so a rolled-back bet takes its share with it. */
async function progressOf(scope: Scope, seat: Seat, firstDeposit: FirstDeposit | undefined): Promise<bigint> {
  const { memberId, activity, entry } = seat;
  if (firstDeposit) return firstDepositProgress(activity, firstDeposit);
  if (!isCommitted(entry)) return 0n;
  const { condition, joined_at: from } = entry;
  if (condition.kind === 'deposit') return paidInBetween(scope, memberId, from, activity.ends_at);
  return condition.kind === 'valid-bet' ? validBetBetween(scope, memberId, from, activity.ends_at) : 0n;
}

/** Drain the roll-ups first, where the answer must include the latest rounds. */
export async function readFacts(scope: Scope, seat: Seat): Promise<Facts> {
  const { memberId, activity, entry } = seat;
  const known = { now: scope.clock(), entry };
  if (entry?.status === 'claimed' || entry?.status === 'issued')
    return { ...known, firstDeposit: undefined, progress: 0n };
  const { condition } = isCommitted(entry) ? entry : activity;
  const firstDeposit = condition.kind === 'first-deposit' ? await firstPaidIn(scope, memberId) : undefined;
  return { ...known, firstDeposit, progress: await progressOf(scope, seat, firstDeposit) };
}
