import type { SecondFactorMethod } from '../../../schemas/accounts.ts';
import type { LoginReply } from '../../../schemas/api/session.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { dayMs } from '../../durations.ts';
import { maskEmail, maskMobile } from '../members/mask.ts';
import { type Member, activeRole, lockMember, updateMember } from '../members/store.ts';
import { type SessionLimits, insertSession, sweepExpired } from './store.ts';
import { findTicket, issueTicket } from './tickets.ts';

type Proof = 'password' | 'sms' | 'social';

export function loginFailed(captcha = false): CallFailure {
  return new CallFailure('login-failed', 'The login details are not correct.', { captcha });
}

export function isPasswordExpired({ isOn, settings, clock }: CallContext, member: Member): boolean {
  if (!isOn('passwordExpiry') || !member.password_set_at) return false;
  return clock().getTime() - member.password_set_at.getTime() >= settings.accounts.passwordExpiryDays * dayMs;
}

function refuseNonMember(context: CallContext, member: Member): void {
  if (activeRole(context, member)) return;
  if (member.suspended_at) throw new CallFailure('account-suspended', 'This account is suspended.');
  if (member.closed_at) throw new CallFailure('account-closed', 'This account has been closed.');
  throw new CallFailure('non-member', 'Non-member account unable to login.');
}

export interface Opening extends SessionLimits {
  /** This device needs no second factor from now on. */
  trustDevice?: boolean;
}

/** Logs in a member who has proved all that is asked. */
export async function openSession(
  context: CallContext,
  member: Member,
  opening: Opening = {},
): Promise<LoginReply> {
  refuseNonMember(context, member);
  await sweepExpired(context);
  return context.db.transaction().execute(async (db) => {
    const current = await lockMember(db, member.id);
    // A reset that came in since the proof has ended every session, and this one must not slip in after it.
    if (current.password_hash !== member.password_hash) throw loginFailed();
    refuseNonMember(context, current);
    await updateMember(db, member.id, { last_login_at: context.clock() });
    const inside = { ...context, db };
    await context.onLogin(inside, current);
    const isTrusted = opening.trustDevice && context.settings.accounts.secondFactor;
    return {
      token: await insertSession(inside, member.id, opening),
      firstTimeLogin: current.last_login_at === null,
      passwordExpired: isPasswordExpired(context, member),
      passwordChangeRequired: opening.restricted ?? false,
      id: member.id,
      account: member.account,
      nickname: member.nickname,
      type: member.type,
      deviceToken: isTrusted ? await issueTicket(inside, 'device', member.id) : undefined,
    };
  });
}

function secondFactorsOf(member: Member, proof: Proof): { method: SecondFactorMethod; hint?: string }[] {
  // A phone or a mailbox can reset the password, so neither may also stand in for the authenticator.
  if (member.totp_secret) return [{ method: 'totp' }];
  const { mobile, email } = member;
  return [
    ...(mobile && proof !== 'sms' ? [{ method: 'sms', hint: maskMobile(mobile) } as const] : []),
    ...(email ? [{ method: 'email', hint: maskEmail(email) } as const] : []),
  ];
}

export interface FirstFactor {
  proof: Proof;
  restricted?: boolean;
  deviceToken?: string | undefined;
}

async function needsSecondFactor(context: CallContext, member: Member, deviceToken = ''): Promise<boolean> {
  if (member.totp_secret) return true;
  if (!context.settings.accounts.secondFactor) return false;
  return (await findTicket(context, 'device', deviceToken))?.member.id !== member.id;
}

/** Logs in a member who has passed the first factor, or refuses with a ticket for the second. */
export async function finishLogin(
  context: CallContext,
  member: Member,
  { proof, restricted, deviceToken }: FirstFactor,
): Promise<LoginReply> {
  refuseNonMember(context, member);
  const methods = (await needsSecondFactor(context, member, deviceToken))
    ? secondFactorsOf(member, proof)
    : [];
  if (methods.length === 0) return openSession(context, member, { restricted });
  const ticket = await context.db.transaction().execute(async (db) => {
    if ((await lockMember(db, member.id)).password_hash !== member.password_hash) throw loginFailed();
    const details = { restricted, methods: methods.map(({ method }) => method) };
    return issueTicket({ ...context, db }, 'second-factor', member.id, details);
  });
  throw new CallFailure('second-factor-required', 'Confirm this login with a code.', { ticket, methods });
}
