import { sql } from 'kysely';
import { type ContractKind, contractKinds } from '../../../schemas/contracts.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { slotStart } from '../../../schemas/rules/contract-periods.ts';
import { lockName } from '../../db/lock.ts';
import type { Services } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { drainRounds, whileCounting } from '../roll-ups/drain.ts';
import { closePeriod } from './close-period.ts';
import { moveOpenPeriod, periodOf, readOpenPeriod } from './open-periods.ts';
import { payStatements } from './pay.ts';
import { nextPlay } from './team-play.ts';

export const settleEveryMs = 20_000;

/** From here on, the roll-up books nothing before `until`. */
async function stopBooking({ db, merchant }: Scope, until: Date): Promise<void> {
  await sql`
    insert into team_closings as known values (${merchant.id}, ${until})
    on conflict (merchant_id) do update set closed_until = greatest(known.closed_until, excluded.closed_until)`.execute(
    db,
  );
}

/** Closes the oldest open period if it has ended, and tells whether it had. */
async function closeNext(scope: Scope, kind: ContractKind, until: Date): Promise<boolean> {
  await lockName(scope.db, `settlement:${scope.merchant.id}`);
  const period = await readOpenPeriod(scope, kind);
  if (!period || period.end > until) return false;
  await closePeriod(scope, kind, period);
  let next = period.end;
  // Salaries skip to the next period with play. A dividend can change without any, as a bonus converts.
  if (kind !== 'dividend') {
    const played = (await nextPlay(scope, kind, next)) ?? until;
    next = periodOf(scope.merchant, kind, played < until ? played : until).start;
  }
  await moveOpenPeriod(scope, kind, next > period.end ? next : period.end);
  return true;
}

/** Settles and pays every period that has ended. It goes by the contracts alone: no flag stops a payment. */
export async function settle(scope: Scope): Promise<void> {
  const until = slotStart(scope.clock());
  await drainRounds(scope);
  await whileCounting(scope, (counting) => stopBooking(counting, until));
  for (const kind of contractKinds) {
    let isBehind = true;
    while (isBehind)
      isBehind = await scope.db.transaction().execute((db) => closeNext({ ...scope, db }, kind, until));
  }
  await payStatements(scope);
}

/** The job. Any number of servers may run it at once, and one merchant's failure holds up no other. */
export async function settleAll(
  { db, clock }: Services,
  merchants: readonly ResolvedMerchant[],
  onError: (error: unknown) => void,
): Promise<void> {
  const { rows } = await sql<{ merchant_id: string }>`
    select merchant_id from open_periods where period_end <= ${clock()}
    union select merchant_id from statements where not is_paid`.execute(db);
  const due = new Set(rows.map(({ merchant_id }) => merchant_id));
  for (const merchant of merchants)
    if (due.has(merchant.id)) await settle({ db, clock, merchant }).catch(onError);
}
