import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { resetByPhoneCall } from '../../../schemas/api/endpoints.generated.ts';
import { normaliseField } from '../../../schemas/rules/fields.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { amendMember } from '../../lib/session-store.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { BotCheckFields } from '../auth/bot-check-fields.tsx';
import { CodeField } from '../auth/code-field.tsx';
import { NewPasswordField } from '../auth/new-password-field.tsx';
import { OutboxButton } from '../auth/outbox.tsx';
import { useBotCheck } from '../auth/use-bot-check.ts';
import { usePhone } from '../auth/use-phone.ts';
import { useSmsCode } from '../auth/use-sms-code.ts';
import { useSubmit } from './use-submit.ts';

const defaultValues = { verificationCode: '', newPassword: '' };

/** For an account that was opened by mobile number alone. A code sent to that number stands for the old password. */
export function FirstPasswordForm({ mobile, onSet }: { mobile: string; onSet: () => void }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const session = useSession();
  const form = useForm({ defaultValues });
  const phone = usePhone();
  const botCheck = useBotCheck();
  const readNumber = (): ReturnType<typeof phone.read> => phone.read(mobile);
  const sms = useSmsCode({ purpose: 'reset', botCheck, checkNumber: async () => true, readNumber });
  const typed = (name: keyof typeof defaultValues): string => normaliseField(name, form.getValues(name));

  async function setPassword(): Promise<void> {
    const { mobileNum, countryDialingCode } = await readNumber();
    const secrets = { verificationCode: typed('verificationCode'), newPassword: typed('newPassword') };
    session.keep(await send(api, resetByPhoneCall, { mobileNum, countryDialingCode, ...secrets }));
    amendMember(api.site, { hasPassword: true });
    onSet();
  }

  const { submit, busy, error } = useSubmit(form, setPassword);

  return (
    <>
      <Form form={form} onSubmit={submit} busy={busy}>
        <input hidden readOnly autoComplete="username" value={session.member?.account ?? ''} />
        <BotCheckFields botCheck={botCheck} codeOnly />
        <CodeField countdown={sms.countdown} />
        <NewPasswordField />
        <FormFailure error={error} />
        <SubmitButton>{t('security:password.set')}</SubmitButton>
      </Form>
      <OutboxButton />
    </>
  );
}
