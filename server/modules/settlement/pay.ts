import { sql } from 'kysely';
import type { ContractKind } from '../../../schemas/contracts.ts';
import { notify } from '../inbox/notify.ts';
import { postTransfer } from '../ledger/transfers.ts';
import { type Scope, lockMember } from '../members/store.ts';

async function payAgent(scope: Scope, memberId: number): Promise<void> {
  await lockMember(scope.db, memberId);
  const { rows } = await sql<{ kind: ContractKind; period_start: Date; result: string }>`
    with paid as (
      update statements set is_paid = true
      where merchant_id = ${scope.merchant.id} and member_id = ${memberId} and not is_paid returning *
    )
    select kind, period_start, sum(result) as result from paid
    group by 1, 2 having sum(result) <> 0 order by 2, 1`.execute(scope.db);
  for (const { kind, period_start, result } of rows) {
    const amount = BigInt(result);
    const key = `commission:${memberId}:${kind}:${period_start.getTime() / 1000}`;
    const { outcome } = await postTransfer(scope, {
      key,
      kind: 'commission',
      // A negative result is set against later commission.
      forced: true,
      lines: [
        { account: 'commissions', amount: -amount },
        { memberId, account: 'commission', amount },
      ],
    });
    if (outcome !== 'posted') throw new Error(`${key} was unpaid, and the ledger says ${outcome}.`);
    if (amount > 0n && (kind === 'dividend' || kind === 'daily'))
      await notify(scope, memberId, { kind: 'commission-paid', amount });
  }
}

/** Pays each agent in a transaction of their own, so that nobody's bets wait for the whole run. */
export async function payStatements(scope: Scope): Promise<void> {
  const unpaid = await scope.db
    .selectFrom('statements')
    .select('member_id')
    .distinct()
    .where('merchant_id', '=', scope.merchant.id)
    .where(sql<boolean>`not is_paid`)
    .execute();
  for (const { member_id } of unpaid)
    await scope.db.transaction().execute((db) => payAgent({ ...scope, db }, member_id));
}
