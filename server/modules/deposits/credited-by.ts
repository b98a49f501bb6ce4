import { sql } from 'kysely';
import type { Scope } from '../members/store.ts';

/** `creditedTotal` for many members in one query, as it stood at any time from `since` on. */
export async function readCreditedBy(
  { db }: Scope,
  memberIds: readonly number[],
  since: Date,
): Promise<(memberId: number, time: Date) => bigint> {
  const { rows } = await sql<{ member_id: number; at: Date; total: string }>`
    select member_id, greatest(ended_at, ${since}) as at, sum(amount - fee) as total from deposits
    where member_id = any(${memberIds}::integer[]) and status = 'credited' group by 1, 2`.execute(db);
  const byMember = new Map<number, typeof rows>();
  for (const row of rows) byMember.set(row.member_id, [...(byMember.get(row.member_id) ?? []), row]);
  return (memberId, time) =>
    (byMember.get(memberId) ?? []).reduce(
      (sum, { at, total }) => (at <= time ? sum + BigInt(total) : sum),
      0n,
    );
}
