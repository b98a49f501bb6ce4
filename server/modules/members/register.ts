import type { FieldProblem } from '../../../schemas/accounts.ts';
import type { LoginReply } from '../../../schemas/api/session.ts';
import { normaliseField } from '../../../schemas/rules/fields.ts';
import type { CallContext } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { countFromAddress } from '../sessions/attempts.ts';
import { openSession } from '../sessions/open-session.ts';
import { phoneProblem } from '../sessions/phone-proof.ts';
import { findInvitation } from '../team/links.ts';
import { isNameKept } from '../team/waiting-accounts.ts';
import { acceptTerms } from '../terms/store.ts';
import { requireHuman } from '../verification/bot-check.ts';
import { type MemberDraft, createMember, typeFor } from './create.ts';
import { hashPassword } from './passwords.ts';
import { type FormValues, type Registration, type Tab, readRegistration } from './registration-form.ts';
import { findMemberByAccount } from './store.ts';

/** Finds whom the form names, and refuses a name that is taken. */
async function lookUpNames(
  context: CallContext,
  { username, affiliateCode, recommenderId }: FormValues,
): Promise<Pick<MemberDraft, 'type' | 'upline_id' | 'recommender_id'>> {
  const invitation = affiliateCode ? await findInvitation(context, affiliateCode) : undefined;
  const friend = recommenderId ? await findMemberByAccount(context, recommenderId) : undefined;
  const problems: Record<string, FieldProblem> = {};
  const isTaken =
    username && ((await findMemberByAccount(context, username)) ?? (await isNameKept(context, username)));
  if (isTaken) problems.username = 'taken';
  if (affiliateCode && !invitation) problems.affiliateCode = 'unknown';
  if (recommenderId && !friend) problems.recommenderId = 'unknown';
  if (Object.keys(problems).length > 0) throw invalidFields(problems);
  return {
    type: typeFor(context, invitation?.role ?? 'member'),
    upline_id: invitation?.agent.id,
    recommender_id: friend?.id,
  };
}

/** It comes from a link and has no field, so a wrong one never stops a registration. */
function referralCodeOf({ referralCode = '' }: { referralCode?: string }): string | null {
  return normaliseField('affiliateCode', referralCode) || null;
}

async function columnsOf(values: FormValues): Promise<Partial<MemberDraft>> {
  const { username, mobileNum, password, paymentPassword, email, nickname, ...profile } = values;
  return {
    account: username,
    mobile: mobileNum,
    email,
    nickname,
    profile,
    password_hash: password && (await hashPassword(password)),
    payment_password_hash: paymentPassword && (await hashPassword(paymentPassword)),
  };
}

/** The new member that a form describes, once its names are found and its number is proved. */
export async function draftMember(
  context: CallContext,
  request: Registration,
  values: FormValues,
): Promise<MemberDraft> {
  const { mobileNum } = values;
  await countFromAddress(context, 'registration');
  const links = await lookUpNames(context, values);

  const verifies = mobileNum !== undefined && context.isOn('registrationSmsCode');
  const proof = { code: request.verificationCode, idToken: request.firebaseIdToken };
  const problem = verifies && (await phoneProblem(context, mobileNum, 'register', proof));
  if (problem) throw invalidFields({ verificationCode: problem });

  return {
    ...(await columnsOf(values)),
    ...links,
    language: context.language,
    mobile_verified_at: verifies ? context.clock() : null,
    referral_code: referralCodeOf(request),
  };
}

/** The order spares a player's one-use proofs: a slip in the form costs no slide, and a taken name no SMS code. */
export async function register(context: CallContext, tab: Tab, request: Registration): Promise<LoginReply> {
  const agreement = await acceptTerms(context, request.termsVersion);
  const values = readRegistration(context, tab, request);
  const { username } = values;
  await requireHuman(context, request, { captcha: context.settings.accounts.captcha });

  const member = await createMember(context, {
    ...(await draftMember(context, request, values)),
    ...agreement,
    origin: {
      ip: context.visitor.ip,
      method: tab,
      domain: request.domain,
      // Its query could hold a hand-off code.
      url: request.registerUrl?.split(/[?#]/)[0],
    },
  });
  if (member) return openSession(context, member, { trustDevice: true });
  // The database's own keys decide, so of two submits at once only one gets through.
  const isNameTaken = username !== undefined && (await findMemberByAccount(context, username));
  throw invalidFields({ [isNameTaken ? 'username' : 'mobileNum']: 'taken' });
}
