import { sql } from 'kysely';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { TopAgent } from '../../../schemas/staff/affiliates.ts';
import type { StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import { readPage } from '../../db/lists.ts';
import { type Scope, playersOf } from '../members/store.ts';

type Size = Pick<TopAgent, 'direct' | 'team' | 'subAgents'>;

/** A closed account is not counted, though those below it are. */
async function sizesOf({ db, merchant }: Scope, ids: number[]): Promise<Map<number, Size>> {
  const { rows } = await sql<Size & { root: number }>`
    with recursive below as (
      select upline_id as root, id, upline_id, type, closed_at from members
      where merchant_id = ${merchant.id} and upline_id = any(${ids}::integer[])
      union
      select root, members.id, members.upline_id, members.type, members.closed_at
      from below join members on members.merchant_id = ${merchant.id} and members.upline_id = below.id
    )
    select root, count(*)::integer as team,
      (count(*) filter (where upline_id = root))::integer as direct,
      (count(*) filter (where type = any(${[...merchant.auth.memberTypes.agent]}::integer[])))::integer as "subAgents"
    from below where closed_at is null group by root`.execute(db);
  return new Map(rows.map(({ root, ...size }) => [root, size]));
}

export async function listTopAgents(
  { search, ...page }: StaffRequest<'topAgents'>,
  scope: Scope,
): Promise<StaffReply<'topAgents'>> {
  let found = playersOf(scope)
    .where('upline_id', 'is', null)
    .where(sql<boolean>`type = any(${[...scope.merchant.auth.memberTypes.agent]}::integer[])`);
  if (search) found = found.where(sql<boolean>`starts_with(account, ${foldAccountName(search)})`);
  const { rows, hasMore } = await readPage(found.orderBy('account').orderBy('id'), page, (row) => row);
  const sizes = await sizesOf(
    scope,
    rows.map(({ id }) => id),
  );
  return {
    rows: rows.map((row) => ({
      memberId: row.id,
      account: row.account,
      nickname: row.nickname,
      ...(row.invitation_code && { invitationCode: row.invitation_code }),
      registeredAt: row.created_at.toISOString(),
      isSuspended: row.suspended_at !== null,
      ...(sizes.get(row.id) ?? { direct: 0, team: 0, subAgents: 0 }),
    })),
    hasMore,
  };
}
