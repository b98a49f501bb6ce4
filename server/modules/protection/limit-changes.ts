// Each of these needs a transaction, and takes the member's lock, under which bets and deposits read limits.
import type { LimitName } from '../../../schemas/protection.ts';
import { roundDown, toUnits } from '../../../schemas/rules/money.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { hourMs } from '../../durations.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { isNamed, rulesOf } from './limits.ts';

/** A null amount is no limit. */
export interface LimitValue extends LimitName {
  amount: bigint | null;
}

/** 0 is a limit too. */
export function limitUnits({ merchant }: Scope, decimal: string): bigint {
  const units = toUnits(decimal);
  if (units !== undefined && roundDown(units, merchant.currency) === units) return units;
  throw invalidFields({ amount: 'invalid' });
}

async function storeLimit(
  { db, merchant }: Scope,
  memberId: number,
  setBy: 'player' | 'operator',
  { kind, period, amount }: LimitValue,
): Promise<void> {
  const key = { merchant_id: merchant.id, member_id: memberId, kind, period, set_by: setBy };
  await db
    .deleteFrom('member_limits')
    .where((row) => row.and(key))
    .execute();
  if (amount !== null)
    await db
      .insertInto('member_limits')
      .values({ ...key, amount })
      .execute();
}

export async function cancelChange(
  { db }: Scope,
  memberId: number,
  { kind, period }: LimitName,
): Promise<void> {
  await lockMember(db, memberId);
  await db
    .deleteFrom('limit_changes')
    .where((row) => row.and({ member_id: memberId, kind, period }))
    .execute();
}

/** A lower limit holds at once. A higher one, or none, waits. Either replaces a change that was waiting. */
export async function setOwnLimit(scope: Scope, memberId: number, wish: LimitValue): Promise<void> {
  const { db, clock, merchant } = scope;
  await cancelChange(scope, memberId, wish);
  const own = (await rulesOf(scope, memberId))
    .filter(isNamed(wish))
    .find(({ source }) => source === 'player');
  if (!own || (wish.amount !== null && wish.amount <= own.amount)) {
    return storeLimit(scope, memberId, 'player', wish);
  }
  const now = clock();
  const readyAt = new Date(now.getTime() + merchant.server.protection.raiseAfterHours * hourMs);
  await db
    .insertInto('limit_changes')
    .values({ merchant_id: merchant.id, member_id: memberId, ...wish, requested_at: now, ready_at: readyAt })
    .execute();
}

/** The amount must be the one that waits, so that a stale page cannot confirm what it does not show. */
export async function confirmChange(scope: Scope, memberId: number, wish: LimitValue): Promise<void> {
  const { db, clock } = scope;
  await lockMember(db, memberId);
  const change = await db
    .selectFrom('limit_changes')
    .select(['amount', 'ready_at'])
    .where((row) => row.and({ member_id: memberId, kind: wish.kind, period: wish.period }))
    .executeTakeFirst();
  if (change?.amount !== wish.amount)
    throw new CallFailure('not-found', 'No such change of this limit is waiting.');
  const retryAfterSeconds = Math.ceil((change.ready_at.getTime() - clock().getTime()) / 1000);
  if (retryAfterSeconds > 0) {
    const message = `This change can be confirmed from ${change.ready_at.toISOString()}.`;
    throw new CallFailure('invalid-request', message, { retryAfterSeconds });
  }
  await cancelChange(scope, memberId, wish);
  await storeLimit(scope, memberId, 'player', wish);
}

/** Sets the operator's limit for one player, never above the one in force, and gives that earlier one. */
export async function lowerLimit(
  scope: Scope,
  memberId: number,
  limit: LimitName & { amount: bigint },
): Promise<bigint | undefined> {
  await lockMember(scope.db, memberId);
  const inForce = (await rulesOf(scope, memberId)).find(isNamed(limit))?.amount;
  if (inForce !== undefined && limit.amount > inForce) {
    throw new CallFailure(
      'invalid-request',
      'Staff can only lower a limit, and the one in force is lower than this.',
    );
  }
  await storeLimit(scope, memberId, 'operator', limit);
  return inForce;
}
