import { sql } from 'kysely';
import type { RebateBalance } from '../../../schemas/api/rebate.ts';
import { roundDown } from '../../../schemas/rules/money.ts';
import { microsToUnits } from '../../../schemas/rules/rebate.ts';
import type { CategoryTotal } from '../../db/loyalty-tables.ts';
import type { Scope } from '../members/store.ts';
import { exact } from '../records/figures.ts';

interface Balance {
  totals: CategoryTotal[];
  atLastClaim: CategoryTotal[];
  claimed: bigint;
  /** All that has accrued, less all that was claimed. It is below zero while a rollback is still to be offset. */
  due: bigint;
  claimable: bigint;
}

function accruedIn(totals: readonly CategoryTotal[]): bigint {
  return microsToUnits(totals.reduce((sum, { accrued_micros }) => sum + BigInt(accrued_micros), 0n));
}

/** In one statement, so that accruals and claims are of one moment. Drain the roll-ups first. */
export async function readBalance({ db, merchant }: Scope, memberId: number): Promise<Balance> {
  const { rows } = await sql<{
    totals: CategoryTotal[] | null;
    last: CategoryTotal[] | null;
    claimed: string | null;
  }>`
    select
      (select jsonb_agg(total) from (
        select category, sum(valid_bet)::text as valid_bet, sum(accrued_micros)::text as accrued_micros
        from rebate_days where member_id = ${memberId} group by 1 order by 1
      ) total) as totals,
      (select totals from rebate_claims where member_id = ${memberId} order by id desc limit 1) as last,
      (select sum(amount) from rebate_claims where member_id = ${memberId}) as claimed`.execute(db);
  const [row] = rows;
  const [totals, claimed] = [row?.totals ?? [], BigInt(row?.claimed ?? 0)];
  const due = accruedIn(totals) - claimed;
  const claimable = due > 0n ? roundDown(due, merchant.currency) : 0n;
  return { totals, atLastClaim: row?.last ?? [], claimed, due, claimable };
}

export async function describeBalance(scope: Scope, memberId: number): Promise<RebateBalance> {
  const { totals, atLastClaim, claimed, due, claimable } = await readBalance(scope, memberId);
  const lines = totals.flatMap(({ category, valid_bet, accrued_micros }) => {
    const before = atLastClaim.find((total) => total.category === category);
    const validBet = BigInt(valid_bet) - BigInt(before?.valid_bet ?? 0);
    const micros = BigInt(accrued_micros) - BigInt(before?.accrued_micros ?? 0);
    if (validBet === 0n && micros === 0n) return [];
    return {
      category,
      validBet: exact(validBet, scope.merchant),
      accrued: exact(microsToUnits(micros), scope.merchant),
    };
  });
  return {
    claimable: exact(claimable, scope.merchant),
    offset: exact(due < 0n ? -due : 0n, scope.merchant),
    carried: exact(accruedIn(atLastClaim) - claimed, scope.merchant),
    claimed: exact(claimed, scope.merchant),
    lines,
  };
}
