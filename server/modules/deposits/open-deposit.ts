import { randomInt } from 'node:crypto';
import type { PaymentMethod } from '../../../schemas/cashier.ts';
import { openStatuses } from '../../../schemas/deposits.ts';
import { feeOf } from '../../../schemas/rules/fees.ts';
import { CallFailure } from '../../api/failure.ts';
import { json } from '../../db/tables.ts';
import { later, minuteMs } from '../../durations.ts';
import { checkRange } from '../cashier/terms.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { admitDeposit } from '../protection/admit-deposit.ts';
import type { DepositRow } from './store.ts';
import { countDeposits, depositedSince } from './totals.ts';

/** One player cannot bury the staff's queue. */
const maxOpenDeposits = 20;

/** People copy a reference by hand, so it has no signs that look alike. */
const referenceSigns = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

function newReference(): string {
  return `D${Array.from({ length: 11 }, () => referenceSigns[randomInt(referenceSigns.length)]).join('')}`;
}

export interface DepositRequest {
  memberId: number;
  key: string;
  methodId: string;
  amount: bigint;
}

/** Records a deposit, or finds the one that its key made. Call it in a transaction. */
export async function openDeposit(
  scope: Scope,
  offered: readonly PaymentMethod[],
  { memberId, key, methodId, amount }: DepositRequest,
): Promise<DepositRow> {
  const { db, clock, merchant } = scope;
  await lockMember(db, memberId);
  const own = db.selectFrom('deposits').selectAll().where('merchant_id', '=', merchant.id);
  const earlier = await own.where('client_key', '=', key).executeTakeFirst();
  if (earlier?.method === methodId && earlier.asked === amount) return earlier;
  if (earlier) throw new CallFailure('key-reused', 'This Idempotency-Key was used for another deposit.');

  const method = offered.find(({ id }) => id === methodId);
  if (!method?.deposit) throw new CallFailure('not-found', 'That method takes no deposits.');
  const { fee, details, instructions, expiryMinutes } = method.deposit;
  checkRange(amount, method.deposit);
  await admitDeposit(scope, memberId, amount, depositedSince);
  if ((await countDeposits(scope, memberId, openStatuses)) >= maxOpenDeposits) {
    throw new CallFailure('too-many-open', `${maxOpenDeposits} deposits are open. Pay or cancel one first.`);
  }
  return db
    .insertInto('deposits')
    .values({
      merchant_id: merchant.id,
      member_id: memberId,
      reference: newReference(),
      client_key: key,
      method: method.id,
      provider: method.provider,
      terms: json({ name: method.name, fee, details, instructions }),
      asked: amount,
      amount,
      fee: feeOf(amount, fee, merchant.currency),
      status: 'pending',
      created_at: clock(),
      expires_at: later(scope, expiryMinutes * minuteMs),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
