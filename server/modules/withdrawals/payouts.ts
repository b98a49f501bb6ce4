// Paying through a provider. The attempt is committed before the provider hears of it, and is repeated under the
// same reference until the provider says paid or failed. So an unknown result neither pays twice nor frees the hold.
import { randomUUID } from 'node:crypto';
import { toBalance } from '../../../schemas/rules/money.ts';
import { CallFailure } from '../../api/failure.ts';
import type { PayoutResult } from '../../providers/adapters.ts';
import { checkedPayoutResult } from '../../providers/payments/answers.ts';
import type { Payments } from '../../providers/payments/payments.ts';
import type { Scope } from '../members/store.ts';
import { markPaid, refuseInDebt } from './decisions.ts';
import { type Acting, takeStep } from './steps.ts';
import { type WithdrawalRow, lockWithdrawal, netOf } from './store.ts';

export interface Paying extends Scope {
  payments: Payments;
}

export function hasProvider({ payments, merchant }: Paying, { provider }: WithdrawalRow): boolean {
  return Boolean(payments.of(merchant.id, provider)?.payOut);
}

export async function startPayout(
  acting: Acting & Paying,
  withdrawal: WithdrawalRow,
): Promise<WithdrawalRow> {
  if (!hasProvider(acting, withdrawal)) {
    throw new CallFailure('invalid-request', `The provider "${withdrawal.provider}" makes no payouts here.`);
  }
  if (withdrawal.status === 'sending') return withdrawal;
  await refuseInDebt(acting, withdrawal);
  const reference = randomUUID();
  return takeStep(acting, withdrawal, 'send', { change: { payout_reference: reference }, note: reference });
}

async function askProvider(
  { payments, merchant }: Paying,
  withdrawal: WithdrawalRow,
): Promise<PayoutResult | undefined> {
  const { provider, method, account, payout_reference: reference } = withdrawal;
  const adapter = payments.of(merchant.id, provider);
  if (!reference) return undefined;
  const order = {
    reference,
    method,
    amount: toBalance(netOf(withdrawal), merchant.currency),
    currency: merchant.currency,
    account: Object.fromEntries(account.map(({ key, value }) => [key, value])),
  };
  try {
    return await payments.ask(merchant.id, async (signal) => {
      if (!adapter?.payOut)
        throw new Error(`"${provider}" has no payOut now, so ${withdrawal.order_number} stays open.`);
      return checkedPayoutResult(await adapter.payOut(order, signal));
    });
  } catch (error) {
    // `ask` has logged it, and the next round asks again.
    if (error instanceof CallFailure) return undefined;
    throw error;
  }
}

/** Asks the provider about a withdrawal that is `sending`, and books its answer. Call it outside any transaction. */
export async function followPayout(paying: Paying, sent: WithdrawalRow): Promise<WithdrawalRow> {
  const result = await askProvider(paying, sent);
  const { clock, merchant } = paying;
  return paying.db.transaction().execute(async (db) => {
    const scope = { db, clock, merchant };
    const withdrawal = await lockWithdrawal(scope, sent.id);
    // Somebody else may have had the answer first, and staff may have begun a new attempt since.
    if (withdrawal.status !== 'sending' || withdrawal.payout_reference !== sent.payout_reference)
      return withdrawal;
    if (result?.outcome === 'paid') return markPaid(scope, withdrawal, 'deliver', result.providerReference);
    if (result?.outcome === 'failed') return takeStep(scope, withdrawal, 'bounce', { note: result.reason });
    return withdrawal;
  });
}

export async function followPayouts(paying: Paying): Promise<void> {
  const sending = paying.db.selectFrom('withdrawals').selectAll().where('status', '=', 'sending');
  for (const withdrawal of await sending
    .where('merchant_id', '=', paying.merchant.id)
    .orderBy('id')
    .execute()) {
    await followPayout(paying, withdrawal);
  }
}
