import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { closeAccountCall } from '../../../schemas/api/endpoints.generated.ts';
import { normaliseField } from '../../../schemas/rules/fields.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { clearSession, setSessionState } from '../../lib/session-store.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PasswordField } from '../../ui/field.tsx';
import { showProblems } from '../../ui/form-problems.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { isRefusal } from '../auth/failure.ts';

/** Asks for proof, and closes the account. `onClose` is called too if something has come in the way since. */
export function ClosingDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const navigate = useNavigate();
  const hasPassword = useSession().member?.hasPassword !== false;
  const form = useForm({ defaultValues: { password: '', understood: false } });

  function leave(): void {
    clearSession(api.site, 'ended');
    setSessionState({ phase: 'ended', isClosed: true });
    void navigate('/', { replace: true });
  }

  const { mutate, isPending, error } = useMutation({
    // The cache would otherwise hold this function, and through it the password.
    gcTime: 0,
    mutationFn() {
      const password = normaliseField('password', form.getValues('password')) || undefined;
      return send(api, closeAccountCall, { password }).then(leave, (failure: unknown) => {
        if (isRefusal(failure, 'closing-blocked')) onClose();
        else if (!showProblems(form, failure)) throw failure;
      });
    },
  });
  const needsLogin = isRefusal(error, 'fresh-login-required');

  return (
    <Dialog variant="card" title={t('protection:closing.question')} onClose={onClose}>
      <Form form={form} onSubmit={() => mutate()} busy={isPending}>
        <p>{t('protection:closing.text')}</p>
        {hasPassword && <PasswordField name="password" label={t('protection:closing.password')} required />}
        <Checkbox name="understood" requiredText={t('protection:tickFirst')}>
          {t('protection:closing.understood')}
        </Checkbox>
        <FormFailure error={error} text={needsLogin ? t('protection:closing.logInAgain') : undefined} />
        <SubmitButton>{t('protection:closing.confirm')}</SubmitButton>
        <button type="button" className={button.secondary} onClick={onClose}>
          {t('protection:cancel')}
        </button>
      </Form>
    </Dialog>
  );
}
