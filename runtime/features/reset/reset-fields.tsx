import type { ReactNode } from 'react';
import { useRegistrationRules } from '../../lib/registration-rules.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ConfirmationField } from '../../ui/field-confirmation.tsx';
import { Field } from '../../ui/field.tsx';
import { BotCheckFields } from '../auth/bot-check-fields.tsx';
import { CodeField } from '../auth/code-field.tsx';
import { NewPasswordField } from '../auth/new-password-field.tsx';
import { PhoneField } from '../auth/phone-field.tsx';
import type { Reset } from './use-reset.ts';

/** The fields of the chosen method. While the rules are missing, the server alone checks them. */
export function ResetFields({ flow: { snapshot, phone, botCheck, countdown } }: { flow: Reset }): ReactNode {
  const { t } = useTranslation();
  const rule = useRegistrationRules().data?.username;
  const { method } = snapshot.context;

  if (method === 'email')
    return (
      <>
        <Field name="username" label={t('fields:label.username')} rule={rule} required />
        <Field name="email" label={t('fields:label.email')} required />
      </>
    );

  if (method === 'link')
    return (
      <>
        <NewPasswordField />
        <ConfirmationField
          name="confirmNewPassword"
          label={t('fields:label.confirmNewPassword')}
          of="newPassword"
        />
      </>
    );

  return (
    <>
      <PhoneField phone={phone} />
      <BotCheckFields botCheck={botCheck} codeOnly />
      <CodeField countdown={countdown} />
      <NewPasswordField />
    </>
  );
}
