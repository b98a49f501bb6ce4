import type { FieldProblem } from '../../../schemas/accounts.ts';
import { loginRequired, sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import type { Db } from '../../db/tables.ts';
import { notify } from '../inbox/notify.ts';
import { confirmPassword } from '../sessions/attempts.ts';
import { openSession } from '../sessions/open-session.ts';
import { logOutEverywhere } from '../sessions/store.ts';
import { cleanPassword, hashPassword, isPassword } from './passwords.ts';
import { newPasswordProblem } from './rules.ts';
import { type Member, lockMember, updateMember } from './store.ts';

/**
 * Sets a password, and ends all that the old one opened: sessions, links, codes and known devices.
 * `check` runs first in the same transaction, and may refuse.
 */
export async function replacePassword(
  context: CallContext,
  memberId: number,
  password: string,
  check?: (current: Member, transaction: Db) => Promise<void> | void,
): Promise<Member> {
  const password_hash = await hashPassword(password);
  return context.db.transaction().execute(async (db) => {
    const current = await lockMember(db, memberId);
    await check?.(current, db);
    await logOutEverywhere(db, memberId);
    await notify({ ...context, db }, memberId, { kind: 'password-changed' });
    return updateMember(db, memberId, {
      password_hash,
      password_set_at: context.clock(),
      totp_pending_secret: null,
    });
  });
}

export const changePasswordHandlers: Handlers<'changePassword'> = {
  async changePassword({ oldPassword = '', newPassword, confirmNewPassword }, context) {
    const { member, restricted } = sessionOf(context);
    const problems: Record<string, FieldProblem> = {};
    const problem = newPasswordProblem(context, newPassword);
    if (!restricted && !oldPassword.trim()) problems.oldPassword = 'required';
    if (problem) problems.newPassword = problem;
    if (cleanPassword(confirmNewPassword) !== cleanPassword(newPassword))
      problems.confirmNewPassword = 'mismatch';
    if (Object.keys(problems).length > 0) throw invalidFields(problems);

    if (!restricted) await confirmPassword(context, member, 'oldPassword', oldPassword);
    if (await isPassword(member.password_hash, newPassword))
      throw invalidFields({ newPassword: 'unchanged' });
    const changed = await replacePassword(context, member.id, newPassword, (current) => {
      // Another change came in first, and has ended this session.
      if (current.password_hash !== member.password_hash) throw loginRequired();
    });
    return openSession(context, changed, { trustDevice: true });
  },
};
