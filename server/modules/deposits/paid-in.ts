// What a member has paid in, fees included, as an offer's terms count it.
import { sql } from 'kysely';
import type { Scope } from '../members/store.ts';

/** In the deposits credited from `from` until before `to`. */
export async function paidInBetween(
  { db }: Scope,
  memberId: number,
  from: Date,
  to: Date | null,
): Promise<bigint> {
  const since = db
    .selectFrom('deposits')
    .select(sql<string>`coalesce(sum(amount), 0)`.as('total'))
    .where('member_id', '=', memberId)
    .where('status', '=', 'credited')
    .where('ended_at', '>=', from);
  return BigInt((await (to ? since.where('ended_at', '<', to) : since).executeTakeFirstOrThrow()).total);
}

export interface FirstDeposit {
  amount: bigint;
  creditedAt: Date;
}

export async function firstPaidIn({ db }: Scope, memberId: number): Promise<FirstDeposit | undefined> {
  const first = await db
    .selectFrom('deposits')
    .select(['amount', 'ended_at'])
    .where('member_id', '=', memberId)
    .where('status', '=', 'credited')
    .orderBy('ended_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return first?.ended_at ? { amount: first.amount, creditedAt: first.ended_at } : undefined;
}
