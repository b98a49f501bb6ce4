import type { Scope } from '../members/store.ts';
import { earnByDeposit } from '../points/earn.ts';
import { countMissionDeposit } from '../missions/count.ts';
import { type DepositRow, notifyOf } from './store.ts';

/**
 * What follows a credited deposit, in this order. Each runs once, in the deposit's transaction and under its
 * member's lock, so one that throws undoes the credit. `amount` includes the `fee`.
 */
export const onCredited: ((scope: Scope, deposit: DepositRow) => Promise<void>)[] = [
  (scope, deposit) =>
    notifyOf(scope, { ...deposit, amount: deposit.amount - deposit.fee }, 'deposit-credited'),
  earnByDeposit,
  countMissionDeposit,
];
