import { staffCalls } from '../../../schemas/staff/calls.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import type { ServedMerchant } from '../../seeding/seed-part.ts';
import { audited } from '../audit/audited.ts';
import { cleanPassword, hashPassword, isPassword } from '../members/passwords.ts';
import { newTotp } from '../sessions/totp.ts';
import { spendCode, takeGuess } from './attempts.ts';
import { staffPasswordProblem } from './passwords.ts';
import { endStaffSessions } from './sessions.ts';
import { firstStepOf, lockStaff, rolesOf, updateStaff } from './store.ts';

const startAgain = (): CallFailure => new CallFailure('expired', 'The account has changed. Start again.');

export const ownAccountHandlers: StaffHandlers<
  'me' | 'changeOwnPassword' | 'startEnrolment' | 'confirmEnrolment'
> = {
  me(_request, { staff, merchants }) {
    const mustFirst = firstStepOf(staff);
    return {
      id: staff.id,
      name: staff.name,
      grants: staff.grants,
      mustFirst,
      brands: (mustFirst ? [] : merchants).map((merchant: ServedMerchant) => {
        const { id, name, mode, currency, timeZone } = merchant;
        return {
          id,
          name,
          isDemo: mode === 'demo',
          currency,
          timeZone,
          languages: merchant.languages.supported,
          defaultLanguage: merchant.languages.default,
          flags: [...merchant.flags],
          art: merchant.art,
          roles: rolesOf(staff, merchant),
        };
      }),
      rolesByCall: Object.fromEntries(
        Object.entries(staffCalls).map(([name, { roles }]) => [name, [...roles]]),
      ),
    };
  },

  async changeOwnPassword({ password, newPassword }, context) {
    const { staff, tokenHash } = context;
    const guess = await takeGuess(context, staff.name);
    if (!(await isPassword(staff.password_hash, password))) throw invalidFields({ password: 'wrong' });
    await guess.giveBack();
    const isSame = cleanPassword(newPassword) === cleanPassword(password);
    const problem = isSame ? 'unchanged' : staffPasswordProblem(newPassword);
    if (problem) throw invalidFields({ newPassword: problem });
    const hash = await hashPassword(newPassword);
    return audited(context, async ({ db }) => {
      if ((await lockStaff(db, staff.id)).password_hash !== staff.password_hash) throw startAgain();
      await updateStaff(db, staff.id, { password_hash: hash, must_change_password: false });
      await endStaffSessions(db, staff.id, tokenHash);
      return { reply: true, subject: staff.name };
    });
  },

  startEnrolment: (_request, context) =>
    audited(context, async ({ db }) => {
      const staff = await lockStaff(db, context.staff.id);
      // Or a session alone could replace the second factor.
      if (firstStepOf(staff) !== 'authenticator') {
        throw new CallFailure('invalid-request', 'This account has no authenticator to set up now.');
      }
      const totp = newTotp('Livery staff', staff.name);
      await updateStaff(db, staff.id, { totp_pending_secret: totp.secret, totp_last_step: 0 });
      return { reply: totp, subject: staff.name };
    }),

  async confirmEnrolment({ code }, context) {
    const { staff, tokenHash } = context;
    const secret = staff.totp_pending_secret;
    if (!secret) throw startAgain();
    const guess = await takeGuess(context, staff.name);
    if (!(await spendCode(context, staff, secret, code))) throw invalidFields({ code: 'wrong' });
    await guess.giveBack();
    return audited(context, async ({ db }) => {
      if ((await lockStaff(db, staff.id)).totp_pending_secret !== secret) throw startAgain();
      await updateStaff(db, staff.id, { totp_secret: secret, totp_pending_secret: null });
      // They were opened with the password alone.
      await endStaffSessions(db, staff.id, tokenHash);
      return {
        reply: true,
        subject: staff.name,
        before: { authenticator: false },
        after: { authenticator: true },
      };
    });
  },
};
