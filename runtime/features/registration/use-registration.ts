import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router-dom';
import type { SnapshotFrom } from 'xstate';
import { normaliseField } from '../../../schemas/rules/fields.ts';
import { type Api, useApi } from '../../lib/api.ts';
import { memberPageAddress } from '../../lib/member-pages.ts';
import type { OverPageState } from '../../lib/over-page.ts';
import { sessionState } from '../../lib/session-store.ts';
import { sessionStore } from '../../lib/storage.ts';
import { useFlow } from '../../lib/use-flow.ts';
import { visitCodes } from '../../lib/visit-codes.ts';
import { placeProblems } from '../../ui/form-problems.ts';
import { useFailureText } from '../auth/failure-text.ts';
import type { Failure } from '../auth/failure.ts';
import { type FormValues, type Tab, blankForm, planForm, tabsOf } from '../auth/form-plan.ts';
import { useBotCheck } from '../auth/use-bot-check.ts';
import { useEntry } from '../auth/use-entry.ts';
import { usePhone } from '../auth/use-phone.ts';
import { useSmsCode } from '../auth/use-sms-code.ts';
import { useSocial } from '../auth/use-social.ts';
import { type Activation, type Parts, registrationActors } from './registration-actors.ts';
import { type RegistrationContext, type RegistrationEvent, registration } from './registration.machine.ts';
import { useFormSetup } from './use-form-setup.ts';

export interface Registration extends Parts {
  snapshot: SnapshotFrom<typeof registration>;
  dispatch: (event: RegistrationEvent) => void;
  tabs: Tab[];
  chooseTab: (tab: Tab) => void;
  /** The failure, unless it already stands at a field. */
  unplacedFailure: Failure | undefined;
}

const isCodeFailure = ({ provider, failure }: RegistrationContext): boolean =>
  !provider && failure?.kind === 'provider';

/** Where a new member arrives: at the deposit that they came for, else at an offer for their number, else at home. */
function destinationOf(api: Api, toDeposit = false): string {
  if (toDeposit && memberPageAddress(api, 'depositv2')) return '/member/depositv2';
  const offer = sessionState(api.site).member?.contactOffer;
  return offer && memberPageAddress(api, 'rewardCenter') ? `/member/rewardCenter?activity=${offer}` : '/';
}

/** Runs `registration` on the page's form and calls. */
export function useRegistration(activation?: Activation): Registration {
  const api = useApi();
  const { site, isOn } = api;
  const navigate = useNavigate();
  const { toDeposit }: OverPageState = useLocation().state ?? {};
  const failureText = useFailureText();
  const [{ affiliateCode = '' }] = useState(() => (activation ? {} : visitCodes(site)));
  const form = useForm<FormValues>({
    defaultValues: { ...blankForm(affiliateCode), username: activation?.account ?? '' },
  });
  const setup = useFormSetup();

  const tabs: Tab[] = activation ? ['username'] : tabsOf(isOn);
  const [chosen, setChosen] = useState<Tab>();
  const tab = tabs.find((candidate) => candidate === chosen) ?? tabs[0];
  const circumstances = {
    rules: setup.rules ?? {},
    isOn,
    legal: site.legal,
    isInvited: affiliateCode !== '',
    isActivation: activation !== undefined,
  };
  const plan = planForm(tab, circumstances);
  const socialPlan = planForm(undefined, circumstances);
  const shows = (field: string): boolean => plan.fields.some(({ name }) => name === field);

  const phone = usePhone(shows('mobileNum'));
  const botCheck = useBotCheck(setup.rules?.captcha?.enabled);
  const sms = useSmsCode({
    purpose: 'register',
    botCheck,
    checkNumber: () => form.trigger('mobileNum', { shouldFocus: true }),
    readNumber: () => phone.read(form.getValues('mobileNum') ?? ''),
  });
  const social = useSocial();
  const entry = useEntry(botCheck);
  const parts = { api, form, tab, plan, socialPlan, setup, phone, botCheck, sms, social, entry, activation };

  const [snapshot, dispatch] = useFlow(
    registration.provide({
      actors: registrationActors(parts),
      guards: {
        hasAffiliateCode: () => normaliseField('affiliateCode', form.getValues('affiliateCode') ?? '') !== '',
        usesPhoneProvider: () => sms.byProvider && shows('verificationCode'),
      },
      actions: {
        showProblems({ context }) {
          const problems = context.failure?.details?.fields;
          placeProblems(form, problems);
          // The merchant may have changed a rule, or added a field, since the form opened.
          if (problems) setup.refreshRules();
          if (isCodeFailure(context))
            form.setError('verificationCode', { message: failureText(context.failure) });
        },
        dropInvitation() {
          form.setValue('affiliateCode', '');
          sessionStore(site).set('affiliateCode', '');
        },
        untickTerms: () => form.setValue('terms', false),
        onRegistered: () => void navigate(destinationOf(api, toDeposit), { replace: true }),
      },
    }),
  );

  const { failure } = snapshot.context;
  const isPlaced =
    isCodeFailure(snapshot.context) ||
    Object.keys(failure?.details?.fields ?? {}).some((name) => name === 'captcha' || shows(name));

  return {
    ...parts,
    snapshot,
    dispatch,
    tabs,
    chooseTab(next) {
      if (snapshot.hasTag('busy')) return;
      setChosen(next);
      form.clearErrors();
    },
    unplacedFailure: isPlaced ? undefined : failure,
  };
}
