import type { Closing } from '../../../schemas/api/protection.ts';
import { type ClosingObstacle, closingObstacles } from '../../../schemas/protection.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import { CallFailure } from '../../api/failure.ts';
import { hasOpenRound } from '../bets/rounds.ts';
import { giveUpAllBonuses } from '../bonuses/end.ts';
import { hasPendingDeposit } from '../deposits/totals.ts';
import { balanceOf } from '../ledger/balances.ts';
import { type Scope, lockMember, updateMember } from '../members/store.ts';
import { logOutEverywhere } from '../sessions/store.ts';
import { cancelAllActivations } from '../team/waiting-accounts.ts';
import { hasOpenWithdrawal } from '../withdrawals/store.ts';

function canBeWithdrawn({ merchant }: Scope, units: bigint): boolean {
  const { methods } = merchant.server.cashier;
  return units > 0n && methods.some(({ withdrawal }) => withdrawal && units >= checkedUnits(withdrawal.min));
}

export async function describeClosing(scope: Scope, memberId: number): Promise<Closing> {
  const { cash, hold, vendors } = await balanceOf(scope.db, memberId);
  const own = [...vendors.values()].reduce((sum, units) => sum + units, cash);
  const isInTheWay: Record<ClosingObstacle, boolean> = {
    'open-bets': await hasOpenRound(scope, memberId),
    'pending-deposit': await hasPendingDeposit(scope, memberId),
    'open-withdrawal': await hasOpenWithdrawal(scope, memberId),
    'held-money': hold > 0n,
    balance: canBeWithdrawn(scope, own),
  };
  return {
    obstacles: closingObstacles.filter((obstacle) => isInTheWay[obstacle]),
    balance: toBalance(own, scope.merchant.currency),
  };
}

/** It needs a transaction. Nothing is deleted: records, money and exclusions stay with the account. */
export async function closeAccount(scope: Scope, memberId: number): Promise<void> {
  const { db, clock } = scope;
  await lockMember(db, memberId);
  // Before the obstacles, since a bonus that was earned becomes cash. A refusal undoes it.
  await giveUpAllBonuses(scope, memberId);
  const { obstacles } = await describeClosing(scope, memberId);
  if (obstacles.length > 0) {
    throw new CallFailure('closing-blocked', `The account cannot be closed yet: ${obstacles.join(', ')}.`);
  }
  await updateMember(db, memberId, { closed_at: clock() });
  await logOutEverywhere(db, memberId);
  await cancelAllActivations(scope, memberId);
}
