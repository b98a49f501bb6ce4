import { Gamepad2, Smartphone, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../lib/api.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useCanRegister } from '../../lib/use-can-register.ts';
import { button } from '../../ui/button.css.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { Field, PasswordField } from '../../ui/field.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { footnote, inlineLink, link, spread } from '../auth/auth.css.ts';
import { BotCheckFields } from '../auth/bot-check-fields.tsx';
import { CodeField } from '../auth/code-field.tsx';
import { FailureNote } from '../auth/failure-note.tsx';
import { OutboxButton } from '../auth/outbox.tsx';
import { PhoneField } from '../auth/phone-field.tsx';
import { SocialButtons } from '../auth/social-buttons.tsx';
import type { LoginFlow } from './use-login.ts';

export function LoginForm({ flow }: { flow: LoginFlow }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { role } = useSession();
  const { snapshot, dispatch, fields, social } = flow;
  const { form, tab, method, botCheck, phone, sms } = fields;
  const { failure, method: tried, area } = snapshot.context;
  const submit = (): void => dispatch({ type: 'SUBMIT', method });
  const canRegister = useCanRegister() && area === 'portal';

  function retry(): void {
    if (snapshot.matches('memberUnreachable')) dispatch({ type: 'RETRY' });
    else if (tried === 'freePlay') dispatch({ type: 'FREE_PLAY' });
    else if (tried === 'google' || tried === 'facebook') dispatch({ type: 'SOCIAL', method: tried });
    else submit();
  }

  return (
    <>
      <Tabs
        label={t('login:tabs')}
        tabs={[
          { id: 'username', label: t('fields:label.username'), icon: UserRound },
          ...(api.isOn('smsLogin')
            ? [{ id: 'mobile', label: t('login:mobile'), icon: Smartphone } as const]
            : []),
        ]}
        value={tab}
        onChange={(next) => {
          fields.setTab(next);
          dispatch({ type: 'BACK' });
        }}
      >
        <Form
          form={form}
          deferChecks
          busy={!snapshot.can({ type: 'SUBMIT', method }) && !failure}
          onSubmit={snapshot.matches('memberUnreachable') ? retry : submit}
        >
          {tab === 'username' && (
            <>
              <Field name="username" label={t('fields:label.username')} required />
              <PasswordField name="password" label={t('fields:label.password')} required />
              <BotCheckFields botCheck={botCheck} />
            </>
          )}
          {tab === 'mobile' && (
            <>
              <PhoneField phone={phone} picker={api.isOn('loginCountryCode')} />
              {!sms.byProvider && <BotCheckFields botCheck={botCheck} codeOnly />}
              <CodeField countdown={sms.countdown} />
            </>
          )}
          <div className={spread}>
            <Checkbox name="remember">{t('login:remember')}</Checkbox>
            <DialogLink to="/resetPassword" className={link}>
              {t('login:forgot')}
            </DialogLink>
          </div>
          <FailureNote failure={failure?.details?.fields ? undefined : failure} onRetry={retry} />
          <SubmitButton>{t('account.login')}</SubmitButton>
        </Form>
      </Tabs>
      {api.isOn('freePlay') && area === 'portal' && role !== 'trial' && (
        <button type="button" className={button.secondary} onClick={() => dispatch({ type: 'FREE_PLAY' })}>
          <Gamepad2 />
          {t('login:freePlay')}
        </button>
      )}
      <SocialButtons social={social} onPick={(provider) => dispatch({ type: 'SOCIAL', method: provider })} />
      {(tab === 'mobile' ? !sms.byProvider : botCheck.captcha) && <OutboxButton />}
      <p className={footnote}>
        {canRegister && (
          <>
            {t('login:noAccount')}{' '}
            <DialogLink to="/register" className={inlineLink}>
              {t('account.register')}
            </DialogLink>
            {' · '}
          </>
        )}
        {/* A new tab keeps what was typed here. */}
        <Link to="/help#term" target="_blank" className={inlineLink}>
          {t('menu.terms')}
        </Link>
      </p>
    </>
  );
}
