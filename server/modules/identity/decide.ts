// Both decisions need a transaction.
import type { Updateable } from 'kysely';
import type { FieldProblem } from '../../../schemas/accounts.ts';
import { checkField, isoDate, normaliseField } from '../../../schemas/rules/fields.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import type { Tables } from '../../db/tables.ts';
import { notify } from '../inbox/notify.ts';
import { ageRuleOf } from '../members/rules.ts';
import { type Scope, findMember, lockMember } from '../members/store.ts';
import { followApprovedId } from '../protection/breaks.ts';
import type { IdentityCheck } from './store.ts';

/** What staff read from a document. */
export interface Person {
  fullname: string;
  birthday: string;
  idNumber: string;
}

function readPerson(scope: Scope, typed: Person): Person {
  const options = { ...ageRuleOf(scope), required: true };
  const person = { ...typed };
  const problems: Record<string, FieldProblem> = {};
  for (const field of ['fullname', 'birthday', 'idNumber'] as const) {
    person[field] = normaliseField(field, typed[field]);
    const problem = checkField(field, person[field], undefined, options);
    if (problem) problems[field] = problem;
  }
  // A stand-in such as "n/a" would tie strangers' accounts together.
  if (!/(?:\d.*){3}/.test(person.idNumber)) problems.idNumber ??= 'invalid';
  if (Object.keys(problems).length > 0) throw invalidFields(problems);
  return { ...person, birthday: isoDate(person.birthday) ?? person.birthday };
}

async function decide(
  scope: Scope,
  id: number,
  from: IdentityCheck['status'],
  decision: Updateable<Tables['identity_checks']>,
): Promise<IdentityCheck> {
  const { db, clock } = scope;
  const check = await db
    .selectFrom('identity_checks')
    .select('member_id')
    .where('id', '=', id)
    .executeTakeFirst();
  const member = check && (await findMember(scope, check.member_id));
  if (!member) throw new CallFailure('not-found', `There is no identity check ${id}.`);
  await lockMember(db, member.id);
  const decided = await db
    .updateTable('identity_checks')
    .set({ ...decision, decided_at: clock() })
    .where('id', '=', id)
    .where('status', '=', from)
    .returningAll()
    .executeTakeFirst();
  if (!decided) throw new CallFailure('already-decided', 'This identity check has been decided already.');
  return decided;
}

export async function approveIdentity(scope: Scope, id: number, typed: Person): Promise<IdentityCheck> {
  const { fullname, birthday, idNumber } = readPerson(scope, typed);
  const check = await decide(scope, id, 'pending', {
    status: 'approved',
    full_name: fullname,
    birth_date: birthday,
    id_number: idNumber,
  });
  await followApprovedId(scope, check.member_id);
  await notify(scope, check.member_id, { kind: 'identity-approved' });
  return check;
}

/** From `approved`, it takes an approval back. */
export async function rejectIdentity(
  scope: Scope,
  id: number,
  from: 'pending' | 'approved',
  reason: string,
): Promise<IdentityCheck> {
  const check = await decide(scope, id, from, { status: 'rejected', reason: reason.trim() });
  if (from === 'approved') await followApprovedId(scope, check.member_id);
  await notify(scope, check.member_id, { kind: 'identity-rejected', reason: reason.trim() });
  return check;
}
