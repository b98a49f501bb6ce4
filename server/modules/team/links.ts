import { sql } from 'kysely';
import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { InvitationLink } from '../../../schemas/api/team.ts';
import { checkField, normaliseField } from '../../../schemas/rules/fields.ts';
import { type DownlineRole, linkNameLength, maxInvitationLinks } from '../../../schemas/team.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { randomText } from '../members/create.ts';
import {
  type Member,
  type Scope,
  activeRole,
  findMember,
  findMemberByInvitation,
  lockMember,
} from '../members/store.ts';

/** Longer than an agent's own code, so that the two never meet. */
const codeLength = 10;

/** The agent behind an invitation code, in any letter case, and what it makes of a newcomer. */
export async function findInvitation(
  context: CallContext,
  typed: string,
): Promise<{ agent: Member; role: DownlineRole } | undefined> {
  const code = normaliseField('affiliateCode', typed).toUpperCase();
  const link = await context.db
    .selectFrom('invitation_links')
    .selectAll()
    .where('merchant_id', '=', context.merchant.id)
    .where('sample', '=', context.merchant.mode === 'demo')
    .where('code', '=', code)
    .executeTakeFirst();
  if (link && (!link.enabled || (link.role === 'agent' && !context.isOn('agent')))) return undefined;
  const agent = await (link ? findMember(context, link.member_id) : findMemberByInvitation(context, code));
  return agent && activeRole(context, agent) === 'agent'
    ? { agent, role: link?.role ?? 'member' }
    : undefined;
}

/** An agent's own code is their first link. It gets a row here, so that it can be named and disabled like the rest. */
async function adoptOwnCode({ db }: Scope, agent: Member): Promise<void> {
  const { id, merchant_id, sample, invitation_code: code, created_at } = agent;
  if (!code) return;
  const row = { merchant_id, member_id: id, sample, code, role: 'member', created_at } as const;
  await db
    .insertInto('invitation_links')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function listLinks(scope: Scope, agent: Member): Promise<InvitationLink[]> {
  await adoptOwnCode(scope, agent);
  const signUps = sql<number>`(
    select count(*)::integer from members
    where merchant_id = ${agent.merchant_id} and upline_id = ${agent.id} and upper(profile ->> 'affiliateCode') = code
  )`;
  const links = await scope.db
    .selectFrom('invitation_links')
    .select(['id', 'code', 'name', 'role', 'enabled', signUps.as('signUps')])
    .where('member_id', '=', agent.id)
    .orderBy('id')
    .execute();
  return links.map((link) => ({ ...link, name: link.name ?? undefined }));
}

function readName(typed: string): string {
  const name = normaliseField('name', typed);
  const isLong = Array.from(name).length > linkNameLength;
  const problem = isLong ? 'length' : checkField('name', name, undefined, { required: true });
  if (problem) throw invalidFields({ name: problem });
  return name;
}

export function createLink(
  outer: Scope,
  agent: Member,
  request: CallRequest<'createInvitationLink'>,
): Promise<InvitationLink> {
  const name = readName(request.name);
  return outer.db.transaction().execute(async (db) => {
    await lockMember(db, agent.id);
    if ((await listLinks({ ...outer, db }, agent)).length >= maxInvitationLinks) {
      throw new CallFailure('too-many-open', `An agent can have ${maxInvitationLinks} invitation links.`);
    }
    const link = { code: randomText(codeLength).toUpperCase(), name, role: request.role, enabled: true };
    const { merchant_id, sample } = agent;
    const { id } = await db
      .insertInto('invitation_links')
      .values({ ...link, merchant_id, sample, member_id: agent.id, created_at: outer.clock() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { ...link, id, signUps: 0 };
  });
}

export async function changeLink(
  { db }: Scope,
  agentId: number,
  { id, name, enabled }: CallRequest<'changeInvitationLink'>,
): Promise<void> {
  const changed = await db
    .updateTable('invitation_links')
    .set((row) => ({
      name: name === undefined ? row.ref('name') : readName(name),
      enabled: enabled ?? row.ref('enabled'),
    }))
    .where('id', '=', id)
    .where('member_id', '=', agentId)
    .returning('id')
    .executeTakeFirst();
  if (!changed) throw new CallFailure('not-found', 'You have no such invitation link.');
}
