import type { ReactNode } from 'react';
import { staffPasswordLength } from '../../../schemas/staff/limits.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ConfirmationField } from '../../ui/field-confirmation.tsx';
import { PasswordField } from '../../ui/field.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { ActionForm } from '../ui/action-form.tsx';

const empty = { password: '', newPassword: '', confirmNewPassword: '' };

function NewPasswordFields(): ReactNode {
  const { t } = useTranslation();
  const { min, max } = staffPasswordLength;
  const rule = t('staff:password.rule', { min, max });
  return (
    <>
      <PasswordField
        name="newPassword"
        label={t('staff:password.new')}
        hint={rule}
        required
        check={(typed) =>
          Array.from(typed).length < min || Array.from(typed).length > max ? rule : undefined
        }
      />
      <ConfirmationField name="confirmNewPassword" label={t('staff:password.again')} of="newPassword" />
    </>
  );
}

export function PasswordForm({ isFirst, onDone }: { isFirst?: boolean; onDone?: () => void }): ReactNode {
  const { t } = useTranslation();
  const change = useStaffAction('changeOwnPassword');
  return (
    <ActionForm
      values={empty}
      submit={t('staff:password.save')}
      run={({ password, newPassword }) => change({ password, newPassword })}
      done={t('staff:password.changed')}
      onDone={onDone}
    >
      <PasswordField
        name="password"
        label={t(isFirst ? 'staff:password.oneTime' : 'staff:password.current')}
        required
      />
      <NewPasswordFields />
    </ActionForm>
  );
}
