import { toDecimal } from '../../../schemas/rules/money.ts';
import type { WithdrawalReview } from '../../../schemas/staff/withdrawals.ts';
import { CallFailure } from '../../api/failure.ts';
import type { BrandContext } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { isBlocked } from '../bets/blocks.ts';
import { creditedTotal } from '../deposits/totals.ts';
import { checksOf } from '../identity/store.ts';
import { balanceOf } from '../ledger/balances.ts';
import { lifetimeTotals } from '../ledger/totals.ts';
import { type Member, type Scope, findMember } from '../members/store.ts';
import { needsTwo } from './decisions.ts';
import { hasProvider } from './payouts.ts';
import { describeQueued } from './queue.ts';
import { findWithdrawal, stepsOf } from './store.ts';

async function standingOf(scope: Scope, member: Member): Promise<WithdrawalReview['standing']> {
  const { cash, debt } = await balanceOf(scope.db, member.id);
  const total = await lifetimeTotals(scope.db, member.id);
  return {
    realName: member.profile.payeeName ?? member.profile.fullname,
    registeredAt: member.created_at.toISOString(),
    identity: (await checksOf(scope.db, member.id))[0]?.status ?? 'none',
    isBlocked: await isBlocked(scope, member.id),
    cash: toDecimal(cash),
    debt: toDecimal(debt),
    deposited: toDecimal(await creditedTotal(scope, member.id)),
    withdrawn: toDecimal(-total('withdrawal-paid', 'withdrawal-refund')),
    staked: toDecimal(-total('bet')),
    result: toDecimal(total('bet', 'win', 'rollback')),
  };
}

/** All that finance needs to decide on one withdrawal. */
export async function reviewWithdrawal(context: BrandContext, id: number): Promise<WithdrawalReview> {
  const { db, merchant, staff } = context;
  const row = await findWithdrawal(context, id);
  const member = await findMember(context, row.member_id);
  if (!member) throw new CallFailure('not-found', `There is no withdrawal ${id}.`);
  return {
    ...describeQueued(context, merchant, row, member.account),
    details: row.account.map(({ label, value }) => ({ label: forStaff(label, merchant), value })),
    accountAddedAt: row.account_added_at.toISOString(),
    steps: (await stepsOf(db, [row])).map(({ step, taken_at, staff_name, note }) => ({
      step,
      at: taken_at.toISOString(),
      by: staff_name ?? undefined,
      note: note ?? undefined,
    })),
    needsTwo: needsTwo(context, row),
    endorsedByMe: row.endorsed_by === staff.id,
    hasProvider: hasProvider(context, row),
    standing: await standingOf(context, member),
  };
}
