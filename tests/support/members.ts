// Shortcuts past registration and the slider, for tests of the server. `brand()` in platform.ts hands them out.
import { randomUUID } from 'node:crypto';
import type { Role } from '../../schemas/accounts.ts';
import { minuteMs } from '../../server/durations.ts';
import { type MemberDraft, createMember, typeFor } from '../../server/modules/members/create.ts';
import { hashPassword } from '../../server/modules/members/passwords.ts';
import type { Scope } from '../../server/modules/members/store.ts';
import { type SessionLimits, insertSession } from '../../server/modules/sessions/store.ts';
import { expectAnswer } from '../../server/modules/verification/answers.ts';
import { digest, rowKey } from '../../server/modules/verification/rows.ts';

/** The password of a member or agent made here. */
export const memberPassword = 'correct horse 1';
let hashed: Promise<string> | undefined;

/** The options of a call that carries this token. */
export const bearer = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });

export function memberTools(scope: Scope) {
  /** A further session. Pass its `auth` as the options of a call. */
  async function sessionFor(memberId: number, limits: SessionLimits = {}) {
    const caller = { visitor: { ip: '192.0.2.1' }, client: { userAgent: '' } };
    const token = await insertSession({ ...scope, ...caller }, memberId, limits);
    return { token, auth: bearer(token) };
  }

  async function make(role: Role, columns: Partial<MemberDraft> = {}) {
    const member = await createMember(scope, {
      type: typeFor(scope, role),
      language: scope.merchant.languages.default,
      password_hash: role === 'trial' ? null : await (hashed ??= hashPassword(memberPassword)),
      ...columns,
    });
    if (!member) throw new Error('That name or number is taken.');
    return { ...member, ...(await sessionFor(member.id)) };
  }

  return {
    scope,
    sessionFor,
    /** Each gives a new member's row, with a `token` and its `auth`. */
    member: (columns?: Partial<MemberDraft>) => make('member', columns),
    agent: (columns?: Partial<MemberDraft>) => make('agent', columns),
    trial: (columns?: Partial<MemberDraft>) => make('trial', columns),
    /** The fields that pass one bot check, with no proof of work to wait for. */
    async human() {
      const nonce = randomUUID();
      await expectAnswer(scope, rowKey('challenge', nonce), digest(nonce), minuteMs);
      const solved = { challenge: { parameters: { nonce } }, solution: { derivedKey: nonce } };
      return { sliderResult: btoa(JSON.stringify(solved)) };
    },
  };
}
