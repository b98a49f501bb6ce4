// What moves a deposit's money, or ends it without any. Each takes a row from `lockDeposit`, in that transaction.
import type { ErrorCode } from '../../../schemas/api/declare.ts';
import { type HoldCause, openStatuses } from '../../../schemas/deposits.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { feeOf } from '../../../schemas/rules/fees.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Line, type Transfer, postTransfer } from '../ledger/transfers.ts';
import type { Scope } from '../members/store.ts';
import { admitDeposit } from '../protection/admit-deposit.ts';
import { onCredited } from './on-credited.ts';
import { type DepositRow, notifyOf, updateDeposit } from './store.ts';
import { depositedSince } from './totals.ts';

/** Money arrives under one key, and leaves the hold under one other, whichever way it goes. */
type Step = 'arrival' | 'decision';

async function post(
  scope: Scope,
  { id, reference }: DepositRow,
  step: Step,
  move: Pick<Transfer, 'kind' | 'lines'>,
): Promise<void> {
  const { outcome } = await postTransfer(scope, { key: `deposit:${id}:${step}`, reference, ...move });
  if (outcome !== 'posted') throw new Error(`The ledger refused the ${step} of ${reference}: ${outcome}.`);
}

async function credit(scope: Scope, deposit: DepositRow): Promise<DepositRow> {
  const { member_id: memberId, amount, fee } = deposit;
  const shares: Line[] = [
    { memberId, account: 'cash', amount: amount - fee },
    { account: 'fees', amount: fee },
  ];
  const isHeld = deposit.status === 'held';
  const source: Line = isHeld
    ? { memberId, account: 'hold', amount: -amount }
    : { account: 'payments', amount: -amount };
  await post(scope, deposit, isHeld ? 'decision' : 'arrival', {
    kind: isHeld ? 'deposit-release' : 'deposit',
    lines: [source, ...shares],
  });
  const credited = await updateDeposit(scope.db, deposit, { status: 'credited', ended_at: scope.clock() });
  for (const react of onCredited) await react(scope, credited);
  return credited;
}

async function hold(scope: Scope, deposit: DepositRow, cause: HoldCause): Promise<DepositRow> {
  const { member_id: memberId, amount } = deposit;
  await post(scope, deposit, 'arrival', {
    kind: 'deposit-hold',
    lines: [
      { account: 'payments', amount: -amount },
      { memberId, account: 'hold', amount },
    ],
  });
  const held = await updateDeposit(scope.db, deposit, {
    status: 'held',
    hold_cause: cause,
    reason: null,
    ended_at: null,
  });
  await notifyOf(scope, held, 'deposit-held');
  return held;
}

const causes: Partial<Record<ErrorCode, HoldCause>> = {
  'play-blocked': 'blocked',
  'identity-required': 'identity',
  'limit-reached': 'limit',
};

async function findHoldCause(scope: Scope, deposit: DepositRow): Promise<HoldCause | undefined> {
  if (!isOneOf(openStatuses, deposit.status)) return 'late';
  try {
    // An open deposit counts towards the limits already.
    await admitDeposit(scope, deposit.member_id, 0n, depositedSince);
    return undefined;
  } catch (error) {
    const cause = error instanceof CallFailure && causes[error.errorCode];
    if (!cause) throw error;
    return cause;
  }
}

/** Books money that has arrived: as cash if the player may have it now, and otherwise on hold. */
export async function receiveDeposit(
  scope: Scope,
  expected: DepositRow,
  amount = expected.amount,
): Promise<DepositRow> {
  const fee = feeOf(amount, expected.terms.fee, scope.merchant.currency);
  const deposit = await updateDeposit(scope.db, expected, { amount, fee });
  const cause = await findHoldCause(scope, deposit);
  return cause ? hold(scope, deposit, cause) : credit(scope, deposit);
}

export async function releaseDeposit(scope: Scope, held: DepositRow): Promise<DepositRow> {
  await admitDeposit(scope, held.member_id, held.amount, depositedSince);
  return credit(scope, held);
}

/** The whole amount goes back, with no fee. */
export async function refundDeposit(scope: Scope, held: DepositRow, reason: string): Promise<DepositRow> {
  const { member_id: memberId, amount } = held;
  await post(scope, held, 'decision', {
    kind: 'deposit-refund',
    lines: [
      { memberId, account: 'hold', amount: -amount },
      { account: 'payments', amount },
    ],
  });
  const refunded = await updateDeposit(scope.db, held, {
    status: 'refunded',
    reason,
    ended_at: scope.clock(),
  });
  await notifyOf(scope, refunded, 'deposit-refunded');
  return refunded;
}

export async function endUnpaid(
  scope: Scope,
  open: DepositRow,
  status: 'rejected' | 'failed' | 'cancelled',
  reason?: string,
): Promise<DepositRow> {
  const ended = await updateDeposit(scope.db, open, { status, reason, ended_at: scope.clock() });
  if (status !== 'cancelled') await notifyOf(scope, ended, 'deposit-failed');
  return ended;
}
