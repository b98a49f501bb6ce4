import { sql } from 'kysely';
import { roleOf } from '../../../schemas/accounts.ts';
import type { CallReply, CallRequest } from '../../../schemas/api/calls.ts';
import type { TeamMember } from '../../../schemas/api/team.ts';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import { readPage } from '../../db/lists.ts';
import { maskEmail, maskMobile } from '../members/mask.ts';
import type { Scope } from '../members/store.ts';
import { below, findInTeam } from './tree.ts';

const downlines = sql<number>`(
  select count(*)::integer from members as lower_one
  where lower_one.merchant_id = members.merchant_id and lower_one.upline_id = members.id
)`;

/** One level, or the hits of a search. Contacts are never searched, or guesses would unmask them. */
export async function listMembers(
  scope: Scope,
  agentId: number,
  request: CallRequest<'teamMembers'>,
): Promise<CallReply<'teamMembers'>> {
  const parentId = request.account ? (await findInTeam(scope, agentId, request.account))?.id : agentId;
  if (parentId === undefined) return { rows: [], hasMore: false };
  const text = foldAccountName(request.q ?? '');
  const found = scope.db
    .selectFrom(below(scope, agentId).as('team'))
    .innerJoin('members', 'members.id', 'team.id')
    .select(['team.id', 'team.account', 'path', 'nickname', 'type', 'mobile', 'email'])
    .select(['created_at', 'last_login_at', downlines.as('downlines')])
    .where(
      text
        ? sql<boolean>`(strpos(team.account, ${text}) > 0 or strpos(lower(nickname), ${text}) > 0)`
        : sql<boolean>`upline_id = ${parentId}`,
    )
    .orderBy(sql`${downlines} = 0`)
    .orderBy('team.account');

  return readPage(found, request, (member): TeamMember => ({
    id: member.id,
    account: member.account,
    nickname: member.nickname,
    role: roleOf(member.type, scope.merchant.auth.memberTypes) === 'agent' ? 'agent' : 'member',
    downlines: member.downlines,
    mobile: member.mobile ? maskMobile(member.mobile) : undefined,
    email: member.email ? maskEmail(member.email) : undefined,
    joinedAt: member.created_at.toISOString(),
    lastLoginAt: member.last_login_at?.toISOString(),
    path: member.path,
  }));
}
