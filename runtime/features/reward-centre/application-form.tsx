import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { activityLimits, commentLength } from '../../../schemas/activities.ts';
import { applyForActivityCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SubmitButton } from '../../ui/form.tsx';
import { TextAreaField } from '../../ui/text-area-field.tsx';
import { UploadField } from '../../ui/upload-field.tsx';
import type { ActivityProps } from './activity-parts.tsx';
import * as styles from './reward-centre.css.ts';
import { StepForm } from './step-form.tsx';

const max = activityLimits.comment;

export function ApplicationForm({ activity: { id, revision } }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const form = useForm<{ comment: string; pictures: string[] }>({
    defaultValues: { comment: '', pictures: [] },
  });
  const length = commentLength(useWatch({ control: form.control, name: 'comment' }));

  function checkComment(comment: string): string | undefined {
    if (commentLength(comment) > max) return t('activities:application.tooLong', { max });
    const isEmpty = !comment.trim() && form.getValues('pictures').length === 0;
    return isEmpty ? t('activities:application.empty') : undefined;
  }

  return (
    <StepForm form={form} call={(values) => send(api, applyForActivityCall, { id, revision, ...values })}>
      <div>
        <TextAreaField name="comment" label={t('activities:application.comment')} check={checkComment} />
        <p className={styles.detail}>{t('activities:application.length', { length, max })}</p>
      </div>
      <UploadField
        name="pictures"
        label={t('activities:application.pictures')}
        max={activityLimits.pictures}
      />
      <SubmitButton>{t('activities:application.send')}</SubmitButton>
    </StepForm>
  );
}
