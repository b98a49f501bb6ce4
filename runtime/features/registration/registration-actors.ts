import { type PromiseActorLogic, fromPromise } from 'xstate';
import type { SocialProvider } from '../../../schemas/accounts.ts';
import {
  activateAccountCall,
  checkAffiliateCall,
  registerCall,
  registerMobileCall,
} from '../../../schemas/api/endpoints.generated.ts';
import { normaliseField } from '../../../schemas/rules/fields.ts';
import type { Api } from '../../lib/api.ts';
import { type RequestFields, send } from '../../lib/send.ts';
import { checkForm, placeProblems } from '../../ui/form-problems.ts';
import { toFailure } from '../auth/failure.ts';
import type { FormPlan, Tab, TextName } from '../auth/form-plan.ts';
import { type FormParts, readDetails } from '../auth/read-details.ts';
import type { Entry } from '../auth/use-entry.ts';
import type { Social } from '../auth/use-social.ts';
import type { FormSetup } from './use-form-setup.ts';

/** An account that an agent has opened. Its link settles the name and the upline, and stands for the bot check. */
export interface Activation {
  token: string;
  account: string;
  upline: string;
}

/** All that the dialog lends to the machine's actors. */
export interface Parts extends FormParts {
  tab: Tab | undefined;
  /** What a first social sign-in needs of the fields on screen. */
  socialPlan: FormPlan;
  setup: FormSetup;
  social: Social;
  entry: Entry;
  activation: Activation | undefined;
}

type Actors = Record<'loadForm' | 'checkTerms' | 'verifyHuman', PromiseActorLogic<boolean, undefined>> &
  Record<
    'confirmPhone' | 'register' | 'registerSocial' | 'recover' | 'loadLogin',
    PromiseActorLogic<void, undefined>
  > & {
    checkAffiliate: PromiseActorLogic<boolean, 'link' | 'form'>;
    validate: PromiseActorLogic<boolean, SocialProvider | undefined>;
    identify: PromiseActorLogic<void, SocialProvider | undefined>;
  };

const badCodeRefusals = new Set([undefined, 'invalid-fields', 'not-found']);

async function isGoodInvitation(api: Api, code: string): Promise<boolean> {
  try {
    // Another platform may succeed with no value.
    return (await send(api, checkAffiliateCall, { code, domain: location.hostname })) ?? true;
  } catch (error) {
    const { kind, errorCode } = toFailure(error);
    if (kind === 'refused' && badCodeRefusals.has(errorCode)) return false;
    throw error;
  }
}

export function registrationActors(parts: Parts): Actors {
  const { api, form, tab, socialPlan, setup, botCheck, sms, social, entry, activation } = parts;
  const typed = (name: TextName): string => normaliseField(name, form.getValues(name) ?? '');

  async function readForm(): Promise<RequestFields<'register'>> {
    return { ...(await readDetails(parts)), termsVersion: setup.terms?.version };
  }

  async function readRequest(): Promise<RequestFields<'register'>> {
    return {
      ...(await readForm()),
      login: true,
      registerMethod: 'WEB',
      domain: location.hostname,
      registerUrl: location.origin + location.pathname,
    };
  }

  async function activate({ token, account }: Activation, signal: AbortSignal): Promise<void> {
    const { referralCode: _unused, ...details } = await readForm();
    const request = { ...details, activationToken: token };
    entry.expect({ username: account, password: request.password });
    await entry.take(await send(api, activateAccountCall, request), signal);
  }

  return {
    loadForm: fromPromise(async () => (tab !== undefined || social.isOffered) && setup.load()),
    checkTerms: fromPromise(() => form.trigger('terms', { shouldFocus: true })),
    validate: fromPromise(({ input: provider }) => {
      if (!provider) return checkForm(form);
      form.clearErrors();
      return form.trigger(
        socialPlan.fields.map(({ name }) => name),
        { shouldFocus: true },
      );
    }),
    checkAffiliate: fromPromise(async ({ input }) => {
      const isGood = await isGoodInvitation(api, typed('affiliateCode'));
      // A link's code gets a warning of its own, and the form must not scroll away from its first field.
      if (!isGood && input !== 'link') placeProblems(form, { affiliateCode: 'unknown' });
      return isGood;
    }),
    verifyHuman: fromPromise(async () => {
      if (activation) return true;
      if (!botCheck.check()) return false;
      await botCheck.verify();
      return true;
    }),
    confirmPhone: fromPromise(async () => {
      await sms.confirm(typed('verificationCode'));
    }),
    register: fromPromise(async ({ signal }) => {
      if (activation) return activate(activation, signal);
      const request = await readRequest();
      const { username, mobileNum, countryDialingCode, password } = request;
      entry.expect({ username: username ?? mobileNum, countryDialingCode, password });
      const call = tab === 'mobile' ? registerMobileCall : registerCall;
      await entry.take(await botCheck.spend((proof) => send(api, call, { ...request, ...proof })), signal);
    }),
    identify: fromPromise(async ({ input }) => input && social.identify(input)),
    registerSocial: fromPromise(async ({ signal }) => {
      await entry.take(await social.logIn(await readForm()), signal);
    }),
    recover: fromPromise(entry.recover),
    loadLogin: fromPromise(entry.load),
  };
}
