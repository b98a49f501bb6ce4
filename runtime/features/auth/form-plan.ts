import {
  type FieldRule,
  type RegistrationField,
  type RegistrationRules,
  registrationFields,
} from '../../../schemas/accounts.ts';
import type { FlagName } from '../../../schemas/flags.ts';
import type { SiteLegal } from '../../../schemas/site.ts';

export type Tab = 'username' | 'mobile';
export type TextName = RegistrationField | 'confirmPassword' | 'verificationCode';
export type FormValues = Partial<Record<TextName, string>> & { terms: boolean };

export interface PlannedField {
  name: TextName;
  required: boolean;
  rule?: FieldRule | undefined;
}

export interface FormPlan {
  /** In the order of the form. */
  fields: PlannedField[];
  /** The age that the player must have reached. */
  age: number;
}

interface Circumstances {
  rules: RegistrationRules;
  isOn: (flag: FlagName) => boolean;
  legal: Pick<SiteLegal, 'minimumAge' | 'birthdayAge'>;
  /** An agent's link brought a code, which shows also where the brand asks for none. */
  isInvited: boolean;
  /** An agent has settled the name and the upline. */
  isActivation?: boolean;
}

export function blankForm(affiliateCode: string): FormValues {
  const names = [...registrationFields, 'confirmPassword', 'verificationCode'];
  return { ...Object.fromEntries(names.map((name) => [name, ''])), affiliateCode, terms: false };
}

export function tabsOf(isOn: Circumstances['isOn']): Tab[] {
  const flags = { username: 'usernameRegistration', mobile: 'mobileRegistration' } as const;
  return (['username', 'mobile'] as const).filter((tab) => isOn(flags[tab]));
}

/** What a tab asks for. With no tab, it is what a first social sign-in cannot do without. */
export function planForm(tab: Tab | undefined, circumstances: Circumstances): FormPlan {
  const { rules, isOn, legal, isInvited, isActivation } = circumstances;
  const needsCode = isOn('registrationSmsCode');

  function plan(name: RegistrationField): PlannedField[] {
    if (isActivation && (name === 'username' || name === 'affiliateCode')) return [];
    const rule = rules[name];
    const needed = { name, rule, required: true };
    if (name === 'username') return tab === 'username' ? [needed] : [];
    if (name === 'mobileNum' && needsCode) return [needed, { name: 'verificationCode', required: true }];
    if (name === 'mobileNum' && tab === 'mobile') return [needed];
    if (name === 'password') {
      const hasPassword = tab === 'username' || (tab === 'mobile' && isOn('mobileRegistrationPassword'));
      return hasPassword ? [needed, { name: 'confirmPassword', required: true }] : [];
    }
    const isAsked = tab !== undefined || rule?.required || name === 'affiliateCode';
    if (rule?.enabled && isAsked) return [{ name, rule, required: rule.required }];
    return name === 'affiliateCode' && isInvited ? [{ name, required: false }] : [];
  }

  const fields = registrationFields.flatMap(plan);
  const asksBirthday = fields.some(({ name }) => name === 'birthday');
  return { fields, age: Math.max(legal.minimumAge, asksBirthday ? legal.birthdayAge : 0) };
}
