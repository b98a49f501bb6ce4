import type { Selectable } from 'kysely';
import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { Activation, WaitingAccount } from '../../../schemas/api/team.ts';
import { checkField, foldAccountName, normaliseField } from '../../../schemas/rules/fields.ts';
import { activationHours, maxWaitingAccounts } from '../../../schemas/team.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import type { Tables } from '../../db/tables.ts';
import { hourMs } from '../../durations.ts';
import { ruleOf } from '../members/rules.ts';
import { type Member, type Scope, findMemberByAccount, lockMember } from '../members/store.ts';
import { hashToken, newToken } from '../sessions/tokens.ts';
import { type Limit, takeAttempt } from '../verification/limits.ts';

export type WaitingRow = Selectable<Tables['waiting_accounts']>;

/** A refusal says that a name is taken, as registration's does, so the tries are counted here too. */
const registrations: Limit = { name: 'register-downline', max: 200, windowMs: hourMs };

const notFound = (): CallFailure => new CallFailure('not-found', 'You have no such account that waits.');

function describe({ clock }: Scope, { id, account, role, expires_at }: WaitingRow): WaitingAccount {
  return { id, account, role, expiresAt: expires_at.toISOString(), isExpired: expires_at <= clock() };
}

function linkColumns({ clock }: Scope, token: string): Pick<WaitingRow, 'token_hash' | 'expires_at'> {
  return { token_hash: hashToken(token), expires_at: new Date(clock().getTime() + activationHours * hourMs) };
}

/** A name is kept for its account until that is activated or removed. */
export async function isNameKept({ db, merchant }: Scope, name: string): Promise<boolean> {
  const row = await db
    .selectFrom('waiting_accounts')
    .select('id')
    .where('merchant_id', '=', merchant.id)
    .where('sample', '=', merchant.mode === 'demo')
    .where('account', '=', foldAccountName(name))
    .executeTakeFirst();
  return row !== undefined;
}

export async function listWaiting(scope: Scope, agentId: number): Promise<WaitingAccount[]> {
  const own = scope.db.selectFrom('waiting_accounts').selectAll().where('member_id', '=', agentId);
  return (await own.orderBy('id', 'desc').execute()).map((row) => describe(scope, row));
}

export async function registerDownline(
  context: CallContext,
  agent: Member,
  { username, role }: CallRequest<'registerDownline'>,
): Promise<Activation> {
  const name = normaliseField('username', username);
  const account = foldAccountName(name);
  const problem = checkField('username', name, ruleOf(context, 'username'), { required: true });
  if (problem) throw invalidFields({ username: problem });
  await takeAttempt(context, [registrations, agent.id]);
  if (await findMemberByAccount(context, account)) throw invalidFields({ username: 'taken' });

  return context.db.transaction().execute(async (db) => {
    await lockMember(db, agent.id);
    if ((await listWaiting({ ...context, db }, agent.id)).length >= maxWaitingAccounts) {
      throw new CallFailure('too-many-open', `At most ${maxWaitingAccounts} accounts can wait at once.`);
    }
    const activationToken = newToken();
    const owner = { merchant_id: agent.merchant_id, sample: agent.sample, member_id: agent.id };
    const row = await db
      .insertInto('waiting_accounts')
      .values({
        ...owner,
        ...linkColumns(context, activationToken),
        account,
        role,
        created_at: context.clock(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!row) throw invalidFields({ username: 'taken' });
    return { ...describe(context, row), activationToken };
  });
}

export async function renewActivation(scope: Scope, agentId: number, id: number): Promise<Activation> {
  const activationToken = newToken();
  const row = await scope.db
    .updateTable('waiting_accounts')
    .set(linkColumns(scope, activationToken))
    .where('id', '=', id)
    .where('member_id', '=', agentId)
    .returningAll()
    .executeTakeFirstOrThrow(notFound);
  return { ...describe(scope, row), activationToken };
}

export async function cancelActivation({ db }: Scope, agentId: number, id: number): Promise<void> {
  const own = db.deleteFrom('waiting_accounts').where('id', '=', id).where('member_id', '=', agentId);
  await own.returning('id').executeTakeFirstOrThrow(notFound);
}

/** Frees the names that an agent has kept, as their own account closes. */
export async function cancelAllActivations({ db }: Scope, agentId: number): Promise<void> {
  await db.deleteFrom('waiting_accounts').where('member_id', '=', agentId).execute();
}
