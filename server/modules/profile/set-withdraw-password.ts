import type { ContactKind } from '../../../schemas/api/profile.ts';
import { checkField } from '../../../schemas/rules/fields.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { dayMs, hourMs, later } from '../../durations.ts';
import { notify } from '../inbox/notify.ts';
import { cleanPassword, hashPassword, isPassword } from '../members/passwords.ts';
import { ruleOf } from '../members/rules.ts';
import { type Member, updateMember } from '../members/store.ts';
import { checkWithdrawPassword, hasWithdrawPassword } from '../members/withdraw-password.ts';
import { forgiveGuesses } from '../sessions/attempts.ts';
import { type CodeTarget, checkCode, sendCode } from '../verification/codes.ts';
import { type Limit, takeAttempt } from '../verification/limits.ts';
import { channels } from './contacts.ts';
import { requireOwner } from './proof.ts';

/** Or whoever has the login password could put in a contact of their own, and recover with it at once. */
const contactSettlesMs = dayMs;
const changes: Limit = { name: 'withdraw-password-changes', max: 5, windowMs: hourMs };

function recoveryTarget(context: CallContext, member: Member, kind: ContactKind): CodeTarget {
  const to = kind === 'email' ? member.email : member.mobile;
  if (!to) throw invalidFields({ kind: 'unknown' });
  const confirmedAt = kind === 'email' ? member.email_verified_at : member.mobile_verified_at;
  if (confirmedAt && confirmedAt > later(context, -contactSettlesMs))
    throw new CallFailure(
      'contact-too-new',
      'This number or address can be used a day after it was confirmed.',
    );
  return { purpose: 'withdrawPassword', to, memberId: member.id };
}

function refuseUnfit(context: CallContext, typed: string): void {
  const rule = ruleOf(context, 'paymentPassword');
  const problem = checkField('newPaymentPassword', cleanPassword(typed), rule, { required: true });
  if (problem) throw invalidFields({ newPaymentPassword: problem });
}

/** Its refusal tells that a guess is the login password, so it comes after the caller's proof, and is counted. */
async function replace(context: CallContext, member: Member, typed: string): Promise<true> {
  await takeAttempt(context, [changes, member.id]);
  if (await isPassword(member.password_hash, typed))
    throw invalidFields({ newPaymentPassword: 'same-as-login' });
  const payment_password_hash = await hashPassword(typed);
  await context.db.transaction().execute(async (db) => {
    await updateMember(db, member.id, { payment_password_hash });
    await notify({ ...context, db }, member.id, { kind: 'withdraw-password-changed' });
  });
  await forgiveGuesses(context, member, 'withdraw-password');
  return true;
}

export const withdrawPasswordHandlers: Handlers<
  'setWithdrawPassword' | 'sendWithdrawPasswordCode' | 'recoverWithdrawPassword'
> = {
  async setWithdrawPassword({ newPaymentPassword, paymentPassword, password }, context) {
    const { member } = sessionOf(context);
    refuseUnfit(context, newPaymentPassword);
    if (hasWithdrawPassword(member)) await checkWithdrawPassword(context, member, paymentPassword);
    else await requireOwner(context, password);
    return replace(context, member, newPaymentPassword);
  },

  async sendWithdrawPasswordCode({ kind, password }, context) {
    const target = recoveryTarget(context, sessionOf(context).member, kind);
    await requireOwner(context, password);
    return sendCode(context, { ...target, channel: channels[kind] });
  },

  async recoverWithdrawPassword({ kind, verificationCode, newPaymentPassword }, context) {
    const { member } = sessionOf(context);
    refuseUnfit(context, newPaymentPassword);
    const problem = await checkCode(context, recoveryTarget(context, member, kind), verificationCode);
    if (problem) throw invalidFields({ verificationCode: problem });
    return replace(context, member, newPaymentPassword);
  },
};
