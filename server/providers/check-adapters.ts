import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import type { Problem } from '../problem.ts';
import { ownVariable } from '../secrets.ts';
import { mailKind, smsKind } from './load-adapter.ts';
import type { Messaging } from './providers.ts';

/** A config key, and what fails under it. */
type Use = readonly [path: string, what: string];

function usesOf({ flags, auth, server }: ResolvedMerchant): Record<'sms' | 'mail', (Use | false)[]> {
  const { secondFactor, fields } = server.accounts;
  const sendsOwnCodes = !auth.firebase?.phone;
  const hasNumbers = flags.includes('mobileRegistration') || fields.mobileNum?.enabled === true;
  const hasEmails = fields.email?.enabled !== false;
  const secondFactorUse: Use = ['server.accounts.secondFactor', 'the second factor'];
  return {
    sms: [
      sendsOwnCodes && flags.includes('smsLogin') && ['flags.smsLogin', 'login by code'],
      sendsOwnCodes &&
        flags.includes('registrationSmsCode') && ['flags.registrationSmsCode', 'registration by code'],
      flags.includes('passwordResetBySms') && ['flags.passwordResetBySms', 'reset by code'],
      flags.includes('mobileRegistration') &&
        !flags.includes('mobileRegistrationPassword') && [
          'flags.mobileRegistration',
          'setting a first password',
        ],
      secondFactor && hasNumbers && secondFactorUse,
    ],
    mail: [hasEmails && ['mode', 'reset by email'], secondFactor && hasEmails && secondFactorUse],
  };
}

/** A warning and no refusal: the rest of the site works, and its players must not lose it to a restart. */
export function checkAdapters(merchant: ResolvedMerchant, messaging: Messaging): Problem[] {
  if (merchant.mode === 'demo') return [];
  const uses = usesOf(merchant);
  const channels = [
    ['sms', 'SMS', smsKind],
    ['mail', 'mail', mailKind],
  ] as const;
  return channels.flatMap(([channel, noun, { key, builtIn }]) => {
    const failing = uses[channel].filter((use) => use !== false);
    if (messaging[channel] || failing.length === 0) return [];
    const list = new Intl.ListFormat('en-GB').format(failing.map(([, what]) => what));
    const variables = `LIVERY_${key}, or ${ownVariable(merchant.id, key)} for this brand alone`;
    const names = Object.keys(builtIn).join('" or "');
    return {
      severity: 'warning',
      code: 'adapter-missing',
      merchantId: merchant.id,
      path: failing[0]?.[0],
      message: `"${merchant.id}" has no ${noun} adapter, so ${list} will fail.`,
      hint: `Set ${variables}, to "${names}" or to your own module’s path. See docs/providers.md.`,
    };
  });
}
