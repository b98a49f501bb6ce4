import type { CallContext, Handlers } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { createMember, typeFor } from '../members/create.ts';
import { draftMember } from '../members/register.ts';
import { readRegistration } from '../members/registration-form.ts';
import { type Member, activeRole, findMember, findMemberByAccount } from '../members/store.ts';
import { openSession } from '../sessions/open-session.ts';
import { expired } from '../sessions/tickets.ts';
import { hashToken } from '../sessions/tokens.ts';
import { acceptTerms } from '../terms/store.ts';
import type { WaitingRow } from './waiting-accounts.ts';

/** A link ends with its time, and while its agent may not log in. */
async function requireWaiting(context: CallContext, token: string): Promise<WaitingRow & { agent: Member }> {
  const row = await context.db
    .selectFrom('waiting_accounts')
    .selectAll()
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', context.clock())
    .executeTakeFirst();
  // It finds only this brand's members.
  const agent = row && (await findMember(context, row.member_id));
  if (!row || !agent || activeRole(context, agent) !== 'agent') throw expired();
  return { ...row, agent };
}

export const activationHandlers: Handlers<'checkActivation' | 'activateAccount'> = {
  async checkActivation({ activationToken }, context) {
    const { account, role, agent } = await requireWaiting(context, activationToken);
    return { account, role, upline: agent.account };
  },

  async activateAccount(request, context) {
    const { account, role, agent, token_hash } = await requireWaiting(context, request.activationToken);
    const agreement = await acceptTerms(context, request.termsVersion);
    const draft = await draftMember(context, request, readRegistration(context, 'activation', request));

    const member = await context.db.transaction().execute(async (db) => {
      const inside = { ...context, db };
      const link = db.deleteFrom('waiting_accounts').where('token_hash', '=', token_hash);
      await link.returning('id').executeTakeFirstOrThrow(expired);
      const created = await createMember(inside, {
        ...draft,
        ...agreement,
        account,
        type: typeFor(context, role),
        upline_id: agent.id,
        origin: { ip: context.visitor.ip, method: 'activation' },
      });
      if (created) return created;
      // The refusal undoes the use of the link.
      throw invalidFields({
        [(await findMemberByAccount(inside, account)) ? 'username' : 'mobileNum']: 'taken',
      });
    });
    return openSession(context, member, { trustDevice: true });
  },
};
