import { type FieldProblem, type RegistrationField, registrationFields } from '../../../schemas/accounts.ts';
import type { CallRequest } from '../../../schemas/api/calls.ts';
import { checkField, isoDate, normaliseField } from '../../../schemas/rules/fields.ts';
import { splitE164 } from '../../../schemas/rules/phones.ts';
import type { CallContext } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { readMobile } from '../verification/phones.ts';
import { ageRuleOf, ruleOf } from './rules.ts';

export type Registration = CallRequest<'register'>;
/**
 * `social` is a first sign-in through a provider, which stands in for the name and the password alone. In an
 * `activation`, an agent has settled the name and the upline.
 */
export type Tab = 'username' | 'mobile' | 'social' | 'activation';
export type FormValues = Partial<Record<RegistrationField, string>>;

/** Whether a tab takes a field, and needs it. The tab itself decides on the three by which a player logs in. */
function demandOf(context: CallContext, tab: Tab, field: RegistrationField): 'required' | 'optional' | 'off' {
  if (field === 'username') return tab === 'username' ? 'required' : 'off';
  if (field === 'affiliateCode' && tab === 'activation') return 'off';
  if (field === 'mobileNum' && tab === 'mobile') return 'required';
  if (field === 'password') {
    if (tab === 'social') return 'off';
    return tab !== 'mobile' || context.isOn('mobileRegistrationPassword') ? 'required' : 'off';
  }
  const { enabled, required } = ruleOf(context, field);
  if (required) return 'required';
  // An agent's link brings its code along, also where the form has no field for it.
  return enabled || field === 'affiliateCode' ? 'optional' : 'off';
}

/** The filled-in fields as they are stored, or a refusal that names every problem. A field that is off is dropped. */
export function readRegistration(context: CallContext, tab: Tab, request: Registration): FormValues {
  const ageRule = ageRuleOf(context);
  const values: FormValues = {};
  const problems: Record<string, FieldProblem> = {};
  for (const field of registrationFields) {
    const demand = demandOf(context, tab, field);
    if (demand === 'off') continue;
    const typed = normaliseField(field, request[field] ?? '');
    const isNumber = field === 'mobileNum' && typed !== '';
    const value = isNumber ? readMobile(context, typed, request.countryDialingCode) : typed;
    const checked = isNumber ? splitE164(value ?? '')?.national : typed;
    const options = { ...ageRule, required: demand === 'required' };
    const problem =
      checked === undefined ? 'invalid' : checkField(field, checked, ruleOf(context, field), options);
    if (problem) problems[field] = problem;
    else if (value) values[field] = field === 'birthday' ? isoDate(value) : value;
  }

  const confirmation = normaliseField('password', request.confirmPassword ?? request.verifyPwd ?? '');
  if (values.password && confirmation !== values.password) {
    problems.confirmPassword = confirmation ? 'mismatch' : 'required';
  }
  if (context.isOn('registrationSmsCode') && !request.firebaseIdToken && !request.verificationCode?.trim()) {
    problems.verificationCode = 'required';
  }
  if (Object.keys(problems).length > 0) throw invalidFields(problems);
  return values;
}
