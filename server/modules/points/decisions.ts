// What staff decide on a redemption. Each takes one that its transaction has locked.
import { sql } from 'kysely';
import { pointLimits } from '../../../schemas/points.ts';
import { CallFailure } from '../../api/failure.ts';
import { notify } from '../inbox/notify.ts';
import { type Line, postTransfer } from '../ledger/transfers.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { addPoints } from './entries.ts';
import type { RedemptionRow } from './redeem.ts';

/** A redemption that is still in process, under its member's lock. */
export async function lockRedemption({ db, merchant }: Scope, id: number): Promise<RedemptionRow> {
  const query = db
    .selectFrom('redemptions')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where('id', '=', id);
  const found = await query.executeTakeFirst();
  if (!found) throw new CallFailure('not-found', `There is no redemption ${id}.`);
  await lockMember(db, found.member_id);
  const row = await query.executeTakeFirstOrThrow();
  if (row.status === 'in-process') return row;
  throw new CallFailure('already-decided', `${row.reference} has been ${row.status} already.`);
}

async function close(
  scope: Scope,
  row: RedemptionRow,
  status: 'approved' | 'rejected',
  remark: string,
): Promise<void> {
  const { id, reference, member_id: memberId } = row;
  const amount = row.amount_each * BigInt(row.quantity);
  if (amount > 0n) {
    const isKept = status === 'approved';
    const to: Line = isKept ? { account: 'mall', amount } : { memberId, account: 'cash', amount };
    // Both decisions share this key, so the ledger itself allows only one of them.
    const { outcome } = await postTransfer(scope, {
      key: `redemption-decision:${reference}`,
      kind: isKept ? 'redemption-paid' : 'redemption-release',
      reference,
      lines: [{ memberId, account: 'hold', amount: -amount }, to],
    });
    if (outcome !== 'posted')
      throw new Error(`Redemption ${reference} gave ${outcome}. Run livery db check.`);
  }
  await scope.db
    .updateTable('redemptions')
    .set({ status, remark: remark || null, decided_at: scope.clock() })
    .where('id', '=', id)
    .execute();
  await notify(scope, memberId, { kind: `redemption-${status}`, name: reference, reason: remark });
}

export function approveRedemption(scope: Scope, row: RedemptionRow, remark: string): Promise<void> {
  return close(scope, row, 'approved', remark);
}

export async function rejectRedemption(scope: Scope, row: RedemptionRow, reason: string): Promise<void> {
  const { db, clock } = scope;
  const { reference, quantity, member_id: memberId } = row;
  const points = row.points_each * quantity;
  // The item comes before the redemption's row, as it does when staff delete it.
  await db
    .updateTable('mall_items')
    .set({ stock: sql`least(stock + ${quantity}, ${pointLimits.stock})` })
    .where('id', '=', row.item_id)
    .where('stock', 'is not', null)
    .execute();
  await addPoints(db, 'other', [{ memberId, kind: 'refund', at: clock(), reference, points }]);
  await close(scope, row, 'rejected', reason);
}
