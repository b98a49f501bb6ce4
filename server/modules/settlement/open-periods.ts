import type { ContractKind } from '../../../schemas/contracts.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { type Period, periodAt } from '../../../schemas/rules/contract-periods.ts';
import type { Scope } from '../members/store.ts';

export function periodOf({ timeZone, server }: ResolvedMerchant, kind: ContractKind, instant: Date): Period {
  return periodAt(kind, instant, { timeZone, dividendPeriod: server.agents.dividendPeriod });
}

/** The oldest period that is not settled. It keeps its end when the config's dividend period changes. */
export function readOpenPeriod({ db, merchant }: Scope, kind: ContractKind): Promise<Period | undefined> {
  return db
    .selectFrom('open_periods')
    .select(['period_start as start', 'period_end as end'])
    .where('merchant_id', '=', merchant.id)
    .where('kind', '=', kind)
    .executeTakeFirst();
}

export async function moveOpenPeriod(
  { db, merchant }: Scope,
  kind: ContractKind,
  start: Date,
): Promise<void> {
  await db
    .updateTable('open_periods')
    .set({ period_start: start, period_end: periodOf(merchant, kind, start).end })
    .where('merchant_id', '=', merchant.id)
    .where('kind', '=', kind)
    .execute();
}

/** When a contract that is accepted now starts, and one that is terminated now ends. */
export async function currentPeriodEnd(scope: Scope, kind: ContractKind): Promise<Date> {
  const now = scope.clock();
  const open = await readOpenPeriod(scope, kind);
  return open && now < open.end ? open.end : periodOf(scope.merchant, kind, now).end;
}

/** A merchant that has never had a contract of a kind costs the job nothing. */
export async function startSettling({ db, clock, merchant }: Scope, kind: ContractKind): Promise<void> {
  const { start, end } = periodOf(merchant, kind, clock());
  await db
    .insertInto('open_periods')
    .values({ merchant_id: merchant.id, kind, period_start: start, period_end: end })
    .onConflict((known) => known.doNothing())
    .execute();
}
