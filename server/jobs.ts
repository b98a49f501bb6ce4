// The work that every server repeats while it listens. Each job is safe on several servers at once.
import type { FastifyInstance } from 'fastify';
import type { ResolvedMerchant } from '../schemas/merchant.ts';
import type { Services } from './db/tables.ts';
import { settleSilentRounds } from './modules/bets/rounds.ts';
import { tendBonuses } from './modules/bonuses/job.ts';
import { expireDeposits } from './modules/deposits/store.ts';
import { deliverBroadcasts, deliverEveryMs } from './modules/inbox/deliver-broadcasts.ts';
import { closeEveryMs, tendLeaderboards } from './modules/leaderboards/close.ts';
import { sweepVisitorChats } from './modules/live-chat/store.ts';
import type { Scope } from './modules/members/store.ts';
import type { Directory } from './modules/merchants/directory.ts';
import { announceReferrals } from './modules/referral/job.ts';
import { drainAll, drainEveryMs } from './modules/roll-ups/drain.ts';
import { settleAll, settleEveryMs } from './modules/settlement/settle.ts';
import { sweepUploads } from './modules/uploads/store.ts';
import { tendWithdrawals } from './modules/withdrawals/job.ts';
import type { Operation } from './operation/operation.ts';
import type { Payments } from './providers/payments/payments.ts';
import { repeatWhileListening } from './repeat.ts';

type JobServices = Services & { payments: Payments };
type Job = (
  services: JobServices,
  merchants: readonly ResolvedMerchant[],
  onError: (error: unknown) => void,
) => Promise<unknown>;

/** One merchant's failure does not hold up the others. */
function forEachMerchant(work: (scope: Scope) => Promise<unknown>): Job {
  return async (services, merchants, onError) => {
    for (const merchant of merchants) await work({ ...services, merchant }).catch(onError);
  };
}

const minuteMs = 60_000;

const jobs: Record<string, [everyMs: number, Job]> = {
  'roll-ups': [drainEveryMs, drainAll],
  bonuses: [drainEveryMs, tendBonuses],
  settlement: [settleEveryMs, settleAll],
  leaderboards: [closeEveryMs, tendLeaderboards],
  broadcasts: [deliverEveryMs, deliverBroadcasts],
  'silent-rounds': [minuteMs, forEachMerchant(settleSilentRounds)],
  deposits: [minuteMs, forEachMerchant(expireDeposits)],
  withdrawals: [minuteMs, tendWithdrawals],
  referrals: [minuteMs, announceReferrals],
  'visitor-chats': [10 * minuteMs, sweepVisitorChats],
  uploads: [10 * minuteMs, sweepUploads],
};

export function repeatJobs(
  app: FastifyInstance,
  services: JobServices,
  directory: Directory,
  { onError, metrics }: Operation,
): void {
  for (const [job, [everyMs, work]] of Object.entries(jobs)) {
    const run = async (): Promise<void> => {
      const start = performance.now();
      let hasFailed = false;
      const fail = (error: unknown): void => {
        hasFailed = true;
        onError(error, { job });
      };
      await work(services, directory.all, fail).catch(fail);
      metrics?.countJob(job, (performance.now() - start) / 1000, hasFailed);
    };
    metrics?.expectJob(job);
    repeatWhileListening(app, everyMs, run, onError);
  }
}
