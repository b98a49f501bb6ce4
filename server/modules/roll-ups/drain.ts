import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Services } from '../../db/tables.ts';
import { merchantsWithSettledRounds, takeSettledRounds } from '../bets/rounds.ts';
import type { Scope } from '../members/store.ts';
import { allConsumers } from './consumers.ts';
import { lockRollUps } from './lock.ts';
import { type RoundConsumer, describeRounds } from './settled-rounds.ts';

export const drainEveryMs = 10_000;
const batchSize = 1000;

/** A transaction in which no other server counts for this merchant. Never call it from inside another. */
export function whileCounting<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  return scope.db.transaction().execute(async (db) => {
    const counting = { ...scope, db };
    await lockRollUps(counting);
    return work(counting);
  });
}

async function countBatch(scope: Scope, consumers: readonly RoundConsumer[]): Promise<number> {
  const queued = await takeSettledRounds(scope.db, scope.merchant.id, batchSize);
  if (queued.length === 0) return 0;
  const rounds = await describeRounds(scope, queued);
  for (const consume of consumers) await consume(scope, rounds);
  return queued.length;
}

/** Counts every round that was settled before this call. Call it before reading a roll-up or closing a period. */
export async function drainRounds(scope: Scope, consumers = allConsumers): Promise<void> {
  // Rows that another server is counting are still seen here, so this waits for its commit.
  let isBehind = (await merchantsWithSettledRounds(scope.db, [scope.merchant.id])).length > 0;
  while (isBehind)
    isBehind = (await whileCounting(scope, (counting) => countBatch(counting, consumers))) >= batchSize;
}

/** The job. One merchant's failure holds up no other. */
export async function drainAll(
  services: Services,
  merchants: readonly ResolvedMerchant[],
  onError: (error: unknown) => void,
  consumers = allConsumers,
): Promise<void> {
  const behind = await merchantsWithSettledRounds(
    services.db,
    merchants.map(({ id }) => id),
  );
  for (const merchant of merchants) {
    if (behind.includes(merchant.id)) await drainRounds({ ...services, merchant }, consumers).catch(onError);
  }
}
