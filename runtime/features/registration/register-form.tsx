import { Smartphone, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { muted } from '../../ui/common.css.ts';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { footnote, link } from '../auth/auth.css.ts';
import { BotCheckFields } from '../auth/bot-check-fields.tsx';
import { FailureNote } from '../auth/failure-note.tsx';
import { OutboxButton } from '../auth/outbox.tsx';
import { RegistrationField } from '../auth/registration-field.tsx';
import { SocialButtons } from '../auth/social-buttons.tsx';
import { requiredNote } from './registration.css.ts';
import { TermsAgreement } from './terms-agreement.tsx';
import type { Registration } from './use-registration.ts';

const icons = { username: UserRound, mobile: Smartphone };

function Note({ flow: { snapshot, dispatch, unplacedFailure } }: { flow: Registration }): ReactNode {
  const { t } = useTranslation();
  if (snapshot.matches('termsChanged')) return <FormFailure text={t('registration:termsChanged')} />;
  if (snapshot.matches('perhapsRegistered'))
    return <FormFailure text={t('registration:perhapsRegistered')} />;
  if (snapshot.hasTag('busy')) return null;
  return <FailureNote failure={unplacedFailure} onRetry={() => dispatch({ type: 'RETRY' })} />;
}

/** It is a field, so that a password manager saves the name with the new password. */
function SettledName(): ReactNode {
  const { t } = useTranslation();
  return <Field name="username" label={t('fields:label.username')} readOnly check={() => undefined} />;
}

export function RegisterForm({ flow }: { flow: Registration }): ReactNode {
  const { t } = useTranslation();
  const { snapshot, dispatch, form, tab, tabs, chooseTab, plan, setup, botCheck, social, sms, activation } =
    flow;
  const needsCode = plan.fields.some(({ name }) => name === 'verificationCode');

  const content = (
    <Form
      form={form}
      deferChecks
      busy={snapshot.hasTag('busy')}
      onSubmit={() => tab && dispatch({ type: 'SUBMIT' })}
    >
      {tab && <p className={requiredNote}>{t('registration:requiredNote')}</p>}
      {activation && <SettledName />}
      {plan.fields.map((field) => (
        <RegistrationField key={field.name} field={field} parts={flow} />
      ))}
      {tab && !needsCode && !activation && <BotCheckFields botCheck={botCheck} />}
      <TermsAgreement terms={setup.terms} age={plan.age} />
      <Note flow={flow} />
      {tab && (
        <SubmitButton>{t(activation ? 'registration:activation.title' : 'registration:submit')}</SubmitButton>
      )}
    </Form>
  );

  const outbox = needsCode && !sms.byProvider && <OutboxButton />;

  if (activation)
    return (
      <>
        <p className={muted}>{t('registration:activation.intro', { upline: activation.upline })}</p>
        {content}
        {outbox}
      </>
    );
  return (
    <>
      {tab ? (
        <Tabs
          label={t('registration:tabs.label')}
          tabs={tabs.map((id) => ({ id, label: t(`registration:tabs.${id}`), icon: icons[id] }))}
          value={tab}
          onChange={chooseTab}
        >
          {content}
        </Tabs>
      ) : (
        content
      )}
      <SocialButtons social={social} onPick={(provider) => dispatch({ type: 'SOCIAL', provider })} />
      <p className={footnote}>
        {t('registration:haveAccount')}{' '}
        <DialogLink to="/login" className={link}>
          {t('account.login')}
        </DialogLink>
      </p>
      {outbox}
    </>
  );
}
