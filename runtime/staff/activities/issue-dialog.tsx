import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { ReasonField } from '../ui/action-form.tsx';

interface IssueDialogProps {
  activityId: number;
  title: string;
  /** In words. */
  reward: string;
  account?: string;
  onClose: () => void;
}

export function IssueDialog({
  activityId,
  title,
  reward,
  account = '',
  onClose,
}: IssueDialogProps): ReactNode {
  const { t } = useTranslation();
  const issue = useStaffAction('issueActivity');
  return (
    <ActionDialog
      title={t('staff:activities.issue.title', { title })}
      values={{ account, reason: '' }}
      submit={t('staff:activities.issue.submit')}
      done={t('staff:activities.issue.done')}
      run={(values) => issue({ activityId, ...values })}
      onClose={onClose}
    >
      <p>{t('staff:activities.issue.text', { reward })}</p>
      <Field name="account" label={t('staff:player.account')} required />
      <ReasonField hint={t('staff:activities.issue.reasonHint')} />
    </ActionDialog>
  );
}
