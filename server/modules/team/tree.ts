// Every read of a team starts here, from the agent's own id, so that no request can name its way out of the subtree.
import { type RawBuilder, sql } from 'kysely';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { Scope } from '../members/store.ts';

export interface Place {
  id: number;
  account: string;
  /** The root's direct downline under whom they are, or they themselves. */
  branch_id: number;
  /** The accounts between the root and them. */
  path: string[];
}

/** Everyone below a member, as a table. */
export function below({ merchant }: Scope, rootId: number): RawBuilder<Place> {
  return sql`(
    with recursive team (id, account, branch_id, path) as (
      select id, account, id, array[]::text[] from members where merchant_id = ${merchant.id} and upline_id = ${rootId}
      union all
      select members.id, members.account, branch_id, path || team.account
      from team join members on merchant_id = ${merchant.id} and upline_id = team.id
    ) select * from team
  )`;
}

export async function idsBelow(scope: Scope, rootId: number): Promise<number[]> {
  const team = await scope.db.selectFrom(below(scope, rootId).as('team')).select('id').execute();
  return team.map(({ id }) => id);
}

/** It reads the team alone, so a stranger's name and nobody's get the same answer for the same work. */
export function findInTeam(scope: Scope, agentId: number, account: string): Promise<Place | undefined> {
  const team = scope.db.selectFrom(below(scope, agentId).as('team')).selectAll();
  return team.where('account', '=', foldAccountName(account)).executeTakeFirst();
}

/** The members that a report's filter means. */
export async function chooseMembers(
  scope: Scope,
  agentId: number,
  { account, reach }: { account?: string; reach?: 'team' | 'own' },
): Promise<number[]> {
  if (!account) return idsBelow(scope, agentId);
  const member = await findInTeam(scope, agentId, account);
  if (!member) return [];
  return reach === 'own' ? [member.id] : [member.id, ...(await idsBelow(scope, member.id))];
}
