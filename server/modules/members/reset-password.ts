import { normaliseField } from '../../../schemas/rules/fields.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { minuteMs } from '../../durations.ts';
import { countFromAddress, forgiveLogins, mayMailReset } from '../sessions/attempts.ts';
import { finishLogin } from '../sessions/open-session.ts';
import { phoneProblem, requireMobile } from '../sessions/phone-proof.ts';
import { issueTicket, lifetimesMs, requireTicket, spendTicket, voidTickets } from '../sessions/tickets.ts';
import { sendResetMail } from '../verification/messages.ts';
import { replacePassword } from './change-password.ts';
import { newPasswordProblem } from './rules.ts';
import { siteAddress } from './site-address.ts';
import { findMemberByAccount, findMemberByMobile, markMobileVerified } from './store.ts';

async function mailResetLink(context: CallContext, username: string, typedEmail: string): Promise<void> {
  const member = await findMemberByAccount(context, username);
  if (!member?.email || member.email.toLowerCase() !== normaliseField('email', typedEmail).toLowerCase())
    return;
  if (!(await mayMailReset(context, member))) return;
  await voidTickets(context.db, member.id, 'reset');
  // After the `#`, the token reaches no server's log and no `Referer`.
  const link = `${siteAddress(context)}resetPassword#${await issueTicket(context, 'reset', member.id)}`;
  const minutes = lifetimesMs.reset / minuteMs;
  await sendResetMail(context, { to: member.email, account: member.account, link, minutes });
}

function refuseUnfit(context: CallContext, newPassword: string): void {
  const problem = newPasswordProblem(context, newPassword);
  if (problem) throw invalidFields({ newPassword: problem });
}

export const resetHandlers: Handlers<'requestResetMail' | 'resetByLink' | 'resetByPhone'> = {
  async requestResetMail({ username, email }, context) {
    await countFromAddress(context, 'reset');
    // Even the look-up waits until after the answer, whose time would otherwise tell who has an account.
    context.afterwards.run(() => mailResetLink(context, username, email));
    return true;
  },

  async resetByLink({ resetToken, newPassword }, context) {
    const ticket = await requireTicket(context, 'reset', resetToken);
    refuseUnfit(context, newPassword);
    const member = await replacePassword(context, ticket.member.id, newPassword, (_current, db) =>
      spendTicket(db, ticket),
    );
    await forgiveLogins(context, member);
    return { account: member.account };
  },

  async resetByPhone({ mobileNum, countryDialingCode, verificationCode, newPassword }, context) {
    const mobile = requireMobile(context, 'mobileNum', mobileNum, countryDialingCode);
    refuseUnfit(context, newPassword);
    const problem = await phoneProblem(context, mobile, 'reset', { code: verificationCode });
    const member = problem ? undefined : await findMemberByMobile(context, mobile);
    if (!member) throw invalidFields({ verificationCode: problem ?? 'wrong' });
    if (member.password_hash && !context.isOn('passwordResetBySms')) {
      throw new CallFailure('module-disabled', 'The module CHNGPASSVERIF3 is switched off.');
    }
    await markMobileVerified(context, member);
    const changed = await replacePassword(context, member.id, newPassword);
    await forgiveLogins(context, changed);
    return finishLogin(context, changed, { proof: 'sms' });
  },
};
