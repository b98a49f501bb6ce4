import { type RawBuilder, sql } from 'kysely';
import type { DepositStatus } from '../../../schemas/deposits.ts';
import type { Scope } from '../members/store.ts';
import { receivedFromDownlines } from '../upline/store.ts';

/** A deposit's status by the clock, which the job that records expiry may be behind. */
export function statusAt(now: Date): RawBuilder<DepositStatus> {
  return sql`case when deposits.status = 'pending' and deposits.expires_at <= ${now} then 'expired'
    else deposits.status end`;
}

/** What counts towards a deposit limit: all that is open, and what was credited or transferred up since then. */
export async function depositedSince({ db, clock }: Scope, memberId: number, since: Date): Promise<bigint> {
  const { total } = await db
    .selectFrom('deposits')
    .select(sql<string>`coalesce(sum(amount), 0)`.as('total'))
    .where('member_id', '=', memberId)
    .where((row) =>
      row.or([
        row(statusAt(clock()), 'in', ['pending', 'claimed']),
        row.and([row('status', '=', 'credited'), row('ended_at', '>=', since)]),
      ]),
    )
    .executeTakeFirstOrThrow();
  return BigInt(total) + (await receivedFromDownlines({ db, clock }, memberId, since));
}

/** `creditedTotal`, as an expression in a query. */
export function creditedSum(memberId: number): RawBuilder<string> {
  return sql`(select coalesce(sum(amount - fee), 0) from deposits
    where member_id = ${memberId} and status = 'credited')`;
}

/** What all of a member's deposits have added to their balance: no fee, and nothing that is still held. */
export async function creditedTotal({ db }: Scope, memberId: number): Promise<bigint> {
  const { total } = await db.selectNoFrom(creditedSum(memberId).as('total')).executeTakeFirstOrThrow();
  return BigInt(total);
}

export async function countDeposits(
  { db, clock }: Scope,
  memberId: number,
  statuses: readonly DepositStatus[],
): Promise<number> {
  const { count } = await db
    .selectFrom('deposits')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('member_id', '=', memberId)
    .where(statusAt(clock()), 'in', statuses)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Whether money is expected from the member, or is held for a decision. */
export async function hasPendingDeposit(scope: Scope, memberId: number): Promise<boolean> {
  return (await countDeposits(scope, memberId, ['pending', 'claimed', 'held'])) > 0;
}
