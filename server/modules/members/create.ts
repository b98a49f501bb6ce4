import { randomInt } from 'node:crypto';
import { type Role, roleOf } from '../../../schemas/accounts.ts';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import { CallFailure } from '../../api/failure.ts';
import {
  type Member,
  type NewMember,
  type Scope,
  findMemberByInvitation,
  insertMember,
  updateMember,
} from './store.ts';

/** Without the characters that are mistaken for one another. */
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
const drawsAllowed = 5;

export function randomText(length: number): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

function drawInvitationCode(): string {
  return randomText(8).toUpperCase();
}

function drawName(role: Role | undefined): string {
  return role === 'trial' ? `trial${randomText(7)}` : `m${randomInt(2, 10)}${randomText(8)}`;
}

/** The type that a new account of this role gets. */
export function typeFor({ merchant }: Scope, role: Role): number {
  const [type] = merchant.auth.memberTypes[role];
  if (type === undefined) throw new CallFailure('module-disabled', `This site has no ${role} accounts.`);
  return type;
}

export type MemberDraft = Omit<NewMember, 'account' | 'nickname'> &
  Partial<Pick<NewMember, 'account' | 'nickname'>>;

/** Draws the name if there is none, and an agent's invitation code. Undefined where a given name or number is taken. */
export async function createMember(scope: Scope, draft: MemberDraft): Promise<Member | undefined> {
  const role = roleOf(draft.type, scope.merchant.auth.memberTypes);
  // What was drawn may be taken too, and then another draw helps.
  for (let draw = 0; draw < drawsAllowed; draw++) {
    const account = draft.account === undefined ? drawName(role) : foldAccountName(draft.account);
    const member = await insertMember(scope, {
      invitation_code: role === 'agent' ? drawInvitationCode() : null,
      ...draft,
      account,
      nickname: draft.nickname ?? draft.account ?? account,
    });
    if (member) return member;
  }
  return undefined;
}

/** For a member with no name or number of their own choice, so nothing can be taken. */
export async function createNameless(
  scope: Scope,
  draft: Omit<MemberDraft, 'account' | 'mobile'>,
): Promise<Member> {
  const member = await createMember(scope, draft);
  if (!member) throw new Error(`No free account name in ${drawsAllowed} draws.`);
  return member;
}

/** The member keeps their upline, their balance and their sessions. */
export async function makeAgent(scope: Scope, memberId: number): Promise<void> {
  let code = drawInvitationCode();
  while (await findMemberByInvitation(scope, code)) code = drawInvitationCode();
  await updateMember(scope.db, memberId, { type: typeFor(scope, 'agent'), invitation_code: code });
}
