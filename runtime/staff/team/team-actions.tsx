import type { ReactNode } from 'react';
import { staffNamePattern } from '../../../schemas/staff/limits.ts';
import type { Grant } from '../../../schemas/staff/roles.ts';
import type { Colleague } from '../../../schemas/staff/team.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Field } from '../../ui/field.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { useMe } from '../lib/staff.tsx';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { actions } from '../ui/console.css.ts';
import { labelsFor } from '../ui/open-button.tsx';
import type { OneTimePassword } from '../ui/password-dialog.tsx';
import { RolesField } from './roles-field.tsx';

interface ActionProps {
  onPassword: (issued: OneTimePassword) => void;
}

const blank: { name: string; grants: Grant[] } = { name: '', grants: [] };

export function AddStaff({ onPassword }: ActionProps): ReactNode {
  const { t } = useTranslation();
  const add = useStaffAction('addStaff');
  const label = t('staff:team.add');
  const rule = t('staff:team.nameRule');
  return (
    <DialogButton label={label} className={button.primary}>
      {(close) => (
        <ActionDialog
          large
          title={label}
          submit={label}
          values={blank}
          run={async (values) => onPassword({ name: values.name, ...(await add(values)) })}
          onClose={close}
        >
          <Field
            name="name"
            label={t('staff:login.name')}
            hint={rule}
            required
            check={(name) => (staffNamePattern.test(name.toLowerCase()) ? undefined : rule)}
          />
          <RolesField />
        </ActionDialog>
      )}
    </DialogButton>
  );
}

export function ColleagueActions({
  colleague,
  onPassword,
}: ActionProps & { colleague: Colleague }): ReactNode {
  const { t } = useTranslation();
  const { id, name, grants, status, mayManage } = colleague;
  const isMe = useMe().id === id;
  const changeRoles = useStaffAction('changeRoles');
  const reset = useStaffAction('resetStaff');
  const setDisabled = useStaffAction('setStaffDisabled');
  if (!mayManage) return null;

  const opener = (
    action: 'roles' | 'reset' | 'disable' | 'enable',
    dialog: (close: () => void) => ReactNode,
  ): ReactNode => <DialogButton {...labelsFor(t(`staff:team.${action}`), name)}>{dialog}</DialogButton>;
  const confirmation = (action: 'reset' | 'disable' | 'enable', run: () => Promise<unknown>): ReactNode =>
    opener(action, (close) => (
      <ActionDialog
        title={t(`staff:team.${action}`)}
        submit={t(`staff:team.${action}`)}
        values={{}}
        run={run}
        onClose={close}
      >
        <p>{t(`staff:team.${action}Text`, { name })}</p>
      </ActionDialog>
    ));

  return (
    <div className={actions}>
      {opener('roles', (close) => (
        <ActionDialog
          large
          title={t('staff:team.rolesOf', { name })}
          submit={t('staff:save')}
          values={{ grants }}
          run={(values) => changeRoles({ id, ...values })}
          done={t('staff:saved')}
          onClose={close}
        >
          <RolesField />
        </ActionDialog>
      ))}
      {!isMe && confirmation('reset', async () => onPassword({ name, ...(await reset({ id })) }))}
      {!isMe &&
        confirmation(status === 'disabled' ? 'enable' : 'disable', () =>
          setDisabled({ id, disabled: status !== 'disabled' }),
        )}
    </div>
  );
}
