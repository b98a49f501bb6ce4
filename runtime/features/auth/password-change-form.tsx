import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { fromPromise } from 'xstate';
import { changePasswordCall, loginCall } from '../../../schemas/api/endpoints.generated.ts';
import { normaliseField } from '../../../schemas/rules/fields.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useFlow } from '../../lib/use-flow.ts';
import { ConfirmationField } from '../../ui/field-confirmation.tsx';
import { PasswordField } from '../../ui/field.tsx';
import { checkForm, showProblems } from '../../ui/form-problems.ts';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { FailureNote } from './failure-note.tsx';
import { NewPasswordField } from './new-password-field.tsx';
import { passwordChange } from './password-change.machine.ts';

interface PasswordChangeFormProps {
  /** For password managers, and to log in again on a platform that gives no fresh token. */
  account: string | undefined;
  /** Straight after login, the old password is not asked for. */
  forced?: boolean;
  /** The session has its new token by then. */
  onChanged: () => void;
  /** The password is changed and the session is gone, so the player must log in by hand. */
  onLoggedOut: () => void;
}

const defaultValues = { oldPassword: '', newPassword: '', confirmNewPassword: '' };

export function PasswordChangeForm(props: PasswordChangeFormProps): ReactNode {
  const { account, forced = false, onChanged, onLoggedOut } = props;
  const { t } = useTranslation();
  const api = useApi();
  const session = useSession();
  const form = useForm({ defaultValues });
  const typed = (name: keyof typeof defaultValues): string => normaliseField(name, form.getValues(name));

  async function change(): Promise<{ hasFreshToken: boolean }> {
    const reply = await send(api, changePasswordCall, {
      oldPassword: forced ? undefined : typed('oldPassword'),
      newPassword: typed('newPassword'),
      confirmNewPassword: typed('confirmNewPassword'),
    }).catch((error: unknown) => {
      showProblems(form, error);
      throw error;
    });
    if (api.offers('freshToken')) session.keep(reply);
    return { hasFreshToken: api.offers('freshToken') };
  }

  async function logInAgain(): Promise<void> {
    session.keep(
      await send(api, loginCall, { type: 'username', username: account, password: typed('newPassword') }),
    );
  }

  const [snapshot, dispatch] = useFlow(
    passwordChange.provide({
      actors: {
        validate: fromPromise(() => checkForm(form)),
        change: fromPromise(change),
        logInAgain: fromPromise(logInAgain),
      },
      actions: {
        onChanged: () => onChanged(),
        onLoggedOut() {
          session.clear();
          onLoggedOut();
        },
      },
    }),
  );
  const { failure } = snapshot.context;
  const busy = !snapshot.can({ type: 'SUBMIT' });

  return (
    <Form form={form} deferChecks busy={busy} onSubmit={() => dispatch({ type: 'SUBMIT' })}>
      <input hidden readOnly autoComplete="username" value={account ?? ''} />
      {!forced && <PasswordField name="oldPassword" label={t('fields:label.oldPassword')} required />}
      <NewPasswordField readOnly={busy} />
      <ConfirmationField
        name="confirmNewPassword"
        label={t('fields:label.confirmNewPassword')}
        of="newPassword"
      />
      <FailureNote failure={failure?.details?.fields ? undefined : failure} />
      <SubmitButton>{t('auth:password.submit')}</SubmitButton>
    </Form>
  );
}
