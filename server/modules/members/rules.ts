import {
  type FieldProblem,
  type FieldRule,
  type RegistrationField,
  type RegistrationRules,
  registrationFields,
} from '../../../schemas/accounts.ts';
import { dayOf } from '../../../schemas/rules/days.ts';
import { checkField, defaultRegistrationRules } from '../../../schemas/rules/fields.ts';
import { defaultPatterns } from '../../../schemas/rules/patterns.ts';
import type { CallContext } from '../../api/context.ts';
import { cleanPassword } from './passwords.ts';
import type { Scope } from './store.ts';

type Brand = Pick<CallContext, 'settings' | 'isOn'>;

/** The merchant's rule, laid over the default. */
export function ruleOf({ settings, isOn }: Brand, field: RegistrationField): FieldRule {
  const own = settings.accounts.fields[field] ?? {};
  const rule = { ...defaultRegistrationRules[field], ...own };
  // A message of the merchant's choice brings its pattern along, or the two would disagree.
  if (own.patternId !== undefined && own.acceptedPattern === undefined) {
    rule.acceptedPattern = defaultPatterns[own.patternId] ?? '*';
  }
  // Otherwise the username tab would be a way around the SMS code.
  if (field === 'mobileNum' && isOn('registrationSmsCode')) return { ...rule, enabled: true, required: true };
  const enabled = own.enabled ?? (rule.enabled || rule.required);
  return { ...rule, enabled, required: enabled && rule.required };
}

export function registrationRules(brand: Brand): RegistrationRules {
  const { captcha } = brand.settings.accounts;
  return {
    ...Object.fromEntries(registrationFields.map((field) => [field, ruleOf(brand, field)])),
    captcha: { ...defaultRegistrationRules.captcha, enabled: captcha, required: captcha },
  };
}

/** What a birthday is checked against, in a form or on a document. */
export function ageRuleOf({ merchant, clock }: Scope): { minimumAge: number; today: string } {
  const { legal, timeZone } = merchant;
  return { minimumAge: Math.max(legal.minimumAge, legal.birthdayAge), today: dayOf(clock(), timeZone) };
}

export function newPasswordProblem(brand: Brand, typed: string): FieldProblem | undefined {
  return checkField('newPassword', cleanPassword(typed), ruleOf(brand, 'password'), { required: true });
}
