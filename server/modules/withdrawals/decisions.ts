// What staff, or a provider, can decide. Each takes a withdrawal that its transaction has locked.
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { CallFailure } from '../../api/failure.ts';
import { minuteMs } from '../../durations.ts';
import { notify } from '../inbox/notify.ts';
import { balanceOf } from '../ledger/balances.ts';
import { type Transfer, postTransfer } from '../ledger/transfers.ts';
import type { Scope } from '../members/store.ts';
import { type Acting, takeStep } from './steps.ts';
import { type WithdrawalRow, missingOf, netOf } from './store.ts';

/** Paying and releasing share this key, so the ledger itself allows only one of the two. */
const outcomeKey = ({ id }: WithdrawalRow): string => `withdrawal:${id}`;
const about = ({ id }: WithdrawalRow): { query: string } => ({ query: `id=${id}` });

async function post(scope: Scope, withdrawal: WithdrawalRow, transfer: Transfer): Promise<void> {
  const { outcome } = await postTransfer(scope, { ...transfer, reference: withdrawal.order_number });
  if (outcome !== 'posted')
    throw new Error(`The transfer ${transfer.key} gave ${outcome}. Run livery db check.`);
}

export function needsTwo({ merchant }: Scope, { amount, endorsed_by }: WithdrawalRow): boolean {
  return endorsed_by !== null || amount > checkedUnits(merchant.server.cashier.secondApprovalAbove);
}

/** A win may be rolled back while its money is on hold, where the rollback cannot reach it. */
export async function refuseInDebt({ db }: Scope, { member_id }: WithdrawalRow): Promise<void> {
  if ((await balanceOf(db, member_id)).debt === 0n) return;
  throw new CallFailure(
    'in-debt',
    'A win was taken back, and the player is in debt. Reject this withdrawal, which repays the debt first.',
  );
}

export async function approve(acting: Acting, withdrawal: WithdrawalRow): Promise<WithdrawalRow> {
  await refuseInDebt(acting, withdrawal);
  if (withdrawal.status === 'requested' && needsTwo(acting, withdrawal)) {
    return takeStep(acting, withdrawal, 'endorse', { change: { endorsed_by: acting.staff?.id } });
  }
  if (withdrawal.status === 'endorsed' && withdrawal.endorsed_by === acting.staff?.id) {
    throw new CallFailure(
      'second-approver-required',
      'You gave the first approval. A colleague must give the second.',
    );
  }
  const approved = await takeStep(acting, withdrawal, 'approve');
  const { member_id: memberId, amount } = approved;
  await notify(acting, memberId, { kind: 'withdrawal-approved', amount, ...about(approved) });
  return approved;
}

export async function reject(
  acting: Acting,
  withdrawal: WithdrawalRow,
  reason: string,
): Promise<WithdrawalRow> {
  const rejected = await takeStep(acting, withdrawal, 'reject', { change: { reason }, note: reason });
  const { member_id: memberId, amount } = rejected;
  await post(acting, withdrawal, {
    key: outcomeKey(rejected),
    kind: 'withdrawal-release',
    lines: [
      { memberId, account: 'hold', amount: -amount },
      { memberId, account: 'cash', amount },
    ],
  });
  await notify(acting, memberId, { kind: 'withdrawal-rejected', amount, reason, ...about(rejected) });
  return rejected;
}

/** Books the payment, and starts the player's time to confirm it. The money has left, so no debt refuses this. */
export async function markPaid(
  acting: Acting,
  withdrawal: WithdrawalRow,
  step: 'pay' | 'deliver',
  reference: string | undefined,
): Promise<WithdrawalRow> {
  const now = acting.clock();
  const dueAt = new Date(now.getTime() + acting.merchant.server.cashier.receiptMinutes * minuteMs);
  const change = { reference, paid_at: now, receipt_due_at: dueAt };
  const paid = await takeStep(acting, withdrawal, step, { change, note: reference });
  const { member_id: memberId, amount, fee } = paid;
  await post(acting, withdrawal, {
    key: outcomeKey(paid),
    kind: 'withdrawal-paid',
    lines: [
      { memberId, account: 'hold', amount: -amount },
      { account: 'payments', amount: netOf(paid) },
      { account: 'fees', amount: fee },
    ],
  });
  await notify(acting, memberId, { kind: 'withdrawal-paid', amount: netOf(paid), ...about(paid) });
  return paid;
}

export async function settle(
  acting: Acting,
  withdrawal: WithdrawalRow,
  reference: string,
): Promise<WithdrawalRow> {
  const settled = await takeStep(acting, withdrawal, 'settle', { change: { reference }, note: reference });
  await notify(acting, settled.member_id, {
    kind: 'dispute-settled',
    amount: netOf(settled),
    ...about(settled),
  });
  return settled;
}

export async function refund(acting: Acting, withdrawal: WithdrawalRow): Promise<WithdrawalRow> {
  const refunded = await takeStep(acting, withdrawal, 'refund');
  const { id, member_id: memberId } = refunded;
  const amount = missingOf(refunded);
  await post(acting, withdrawal, {
    key: `withdrawal-refund:${id}`,
    kind: 'withdrawal-refund',
    lines: [
      { account: 'payments', amount: -amount },
      { memberId, account: 'cash', amount },
    ],
  });
  await notify(acting, memberId, { kind: 'dispute-refunded', amount, ...about(refunded) });
  return refunded;
}

export async function dismiss(
  acting: Acting,
  withdrawal: WithdrawalRow,
  reason: string,
): Promise<WithdrawalRow> {
  const dismissed = await takeStep(acting, withdrawal, 'dismiss', { change: { reason }, note: reason });
  const amount = netOf(dismissed);
  await notify(acting, dismissed.member_id, {
    kind: 'dispute-rejected',
    amount,
    reason,
    ...about(dismissed),
  });
  return dismissed;
}
