import type { verificationCalls } from '../../../schemas/api/verification.ts';
import { checkField, foldAccountName, normaliseField } from '../../../schemas/rules/fields.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { minuteMs } from '../../durations.ts';
import { findMemberByMobile } from '../members/store.ts';
import { requireMobile } from '../sessions/phone-proof.ts';
import { issueCaptcha, requireHuman } from './bot-check.ts';
import { issueChallenge } from './challenge.ts';
import { sendCode } from './codes.ts';
import { demoIdToken } from './identity.ts';
import { type Limit, addressOf, takeAttempt } from './limits.ts';
import { readOutbox } from './outbox.ts';
import { countriesOf } from './phones.ts';

const challenges: Limit = { name: 'challenges', max: 600, windowMs: 10 * minuteMs };
const captchas: Limit = { name: 'captchas', max: 200, windowMs: 10 * minuteMs };

function requireDemo({ merchant }: CallContext): void {
  if (merchant.mode !== 'demo') throw new CallFailure('not-found', 'This call exists only in demo mode.');
}

function offersCode({ isOn }: CallContext, purpose: 'login' | 'reset'): boolean {
  if (purpose === 'login') return isOn('smsLogin');
  // An account made by mobile number may have no password yet, and sets its first by code.
  return isOn('passwordResetBySms') || isOn('mobileRegistration') || isOn('smsLogin');
}

export const verificationHandlers: Handlers<keyof typeof verificationCalls> = {
  countries: (_request, context) => countriesOf(context),

  async captcha({ captchaKey }, context) {
    await takeAttempt(context, [captchas, addressOf(context)]);
    return (await issueCaptcha(context, captchaKey)).toString('base64');
  },

  async challenge(_request, context) {
    await takeAttempt(context, [challenges, addressOf(context)]);
    return { challenge: JSON.stringify(await issueChallenge(context)) };
  },

  async sendLoginCode(request, context) {
    const { mobileNum, countryDialingCode, purpose = 'login' } = request;
    if (!offersCode(context, purpose)) {
      throw new CallFailure('module-disabled', `This brand sends no ${purpose} codes by SMS.`);
    }
    const to = requireMobile(context, 'mobileNum', mobileNum, countryDialingCode);
    await requireHuman(context, request);
    const member = await findMemberByMobile(context, to);
    const mayUse = purpose === 'login' || context.isOn('passwordResetBySms') || !member?.password_hash;
    const conceal = { hasAccount: member !== undefined && mayUse };
    return sendCode(context, { channel: 'sms', to, purpose, language: member?.language, conceal });
  },

  // A number that is taken gets its code too. Only whoever holds the phone then learns of the account.
  async sendRegistrationCode(request, context) {
    const to = requireMobile(context, 'mobileNo', request.mobileNo, request.countryDialingCode);
    await requireHuman(context, request);
    return sendCode(context, { channel: 'sms', to, purpose: 'register' });
  },

  demoOutbox(_request, context) {
    requireDemo(context);
    return readOutbox(context);
  },

  demoSocialToken(request, context) {
    requireDemo(context);
    const name = normaliseField('nickname', request.name);
    const problem = foldAccountName(name) ? checkField('nickname', name, undefined) : 'required';
    if (problem) throw invalidFields({ name: problem });
    return { idToken: demoIdToken(context, request.provider, name) };
  },
};
