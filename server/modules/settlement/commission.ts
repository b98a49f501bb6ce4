import type { Commission, commissionCalls } from '../../../schemas/api/commission.ts';
import { roundDown } from '../../../schemas/rules/money.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { payableUnits } from '../cashier/terms.ts';
import { balanceOf } from '../ledger/balances.ts';
import { clientKey } from '../ledger/client-key.ts';
import { postTransfer } from '../ledger/transfers.ts';
import { exact } from '../records/figures.ts';

async function describeCommission(context: CallContext): Promise<Commission> {
  const { db, merchant } = context;
  const { commission } = await balanceOf(db, sessionOf(context).member.id);
  const movable = commission > 0n ? roundDown(commission, merchant.currency) : 0n;
  return { balance: exact(commission, merchant), movable: exact(movable, merchant) };
}

export const commissionHandlers: Handlers<keyof typeof commissionCalls> = {
  commission: (_request, context) => describeCommission(context),

  async moveCommission({ amount }, context) {
    const memberId = sessionOf(context).member.id;
    const key = clientKey(context, 'moveCommission', memberId);
    const units = payableUnits(amount, context.merchant.currency);
    // The ledger checks the funds under the member's lock.
    const { outcome } = await postTransfer(context, {
      key,
      kind: 'wallet-transfer',
      lines: [
        { memberId, account: 'commission', amount: -units },
        { memberId, account: 'cash', amount: units },
      ],
    });
    if (outcome === 'not-enough-money')
      throw new CallFailure('insufficient-funds', 'There is not that much commission in the account.');
    if (outcome === 'key-reused')
      throw new CallFailure('key-reused', 'This Idempotency-Key was used for another transfer.');
    return describeCommission(context);
  },
};
