import { type RawBuilder, sql } from 'kysely';
import type { Scope } from '../members/store.ts';

/** One member, or those of a team. A team's rows each name their account. */
export type Whose = number | readonly number[];

/** The condition on `member_id`. For one member it is an equality, so that an index gives the rows in order. */
export function belongsTo(whose: Whose): RawBuilder<boolean> {
  return typeof whose === 'number' ? sql`member_id = ${whose}` : sql`member_id = any(${whose}::integer[])`;
}

/** The account of each member in a page of a team's rows. */
export async function nameAccounts(
  { db }: Scope,
  whose: Whose,
  rows: readonly { member_id: number }[],
): Promise<Map<number, string>> {
  if (typeof whose === 'number') return new Map();
  const ids = [...new Set(rows.map(({ member_id }) => member_id))];
  const named = db.selectFrom('members').select(['id', 'account']);
  const members = await named.where(sql<boolean>`id = any(${ids}::integer[])`).execute();
  return new Map(members.map(({ id, account }) => [id, account]));
}
