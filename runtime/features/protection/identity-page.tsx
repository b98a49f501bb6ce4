import { useMutation } from '@tanstack/react-query';
import { BadgeCheck, CircleAlert, Clock, IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { identityCall, submitIdentityCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Identity } from '../../../schemas/api/protection.ts';
import { type DocumentType, documentTypes } from '../../../schemas/protection.ts';
import { useApi } from '../../lib/api.ts';
import { formatDateTime } from '../../lib/format.ts';
import { send } from '../../lib/send.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { stack } from '../../ui/common.css.ts';
import { SelectField } from '../../ui/field.tsx';
import { showProblems } from '../../ui/form-problems.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { OwnPicture } from '../../ui/own-picture.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import { UploadField } from '../../ui/upload-field.tsx';
import { Note } from './note.tsx';
import * as styles from './protection.css.ts';

const looks = {
  none: { icon: IdCard, tone: 'neutral' },
  pending: { icon: Clock, tone: 'neutral' },
  approved: { icon: BadgeCheck, tone: 'good' },
  rejected: { icon: CircleAlert, tone: 'bad' },
} as const;

function StatusNote({ status, neededBefore, submittedAt, reason, fullName }: Identity): ReactNode {
  const { t } = useTranslation();
  const time = formatDateTime(submittedAt, useLanguage().locale);
  const needed = neededBefore.length > 1 ? 'both' : neededBefore[0];
  return (
    <Note {...looks[status]} title={t(`protection:identity.${status}.title`)}>
      <p>{t(`protection:identity.${status}.text`, { time, name: fullName })}</p>
      {reason && (
        <blockquote className={styles.quote} dir="auto">
          {reason}
        </blockquote>
      )}
      {needed && status !== 'approved' && (
        <p className={styles.detail}>{t(`protection:identity.needed.${needed}`)}</p>
      )}
    </Note>
  );
}

function DocumentsForm({ onSent }: { onSent: () => Promise<unknown> }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const form = useForm<{ documentType: DocumentType; pictures: string[] }>({
    defaultValues: { documentType: 'id-card', pictures: [] },
  });
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      send(api, submitIdentityCall, form.getValues()).then(onSent, (failure: unknown) => {
        if (!showProblems(form, failure)) throw failure;
      }),
  });

  return (
    <Form form={form} onSubmit={() => mutate()} busy={isPending}>
      <SelectField
        name="documentType"
        label={t('protection:identity.document')}
        required
        options={documentTypes.map((value) => ({ value, label: t(`protection:identity.type.${value}`) }))}
      />
      <UploadField name="pictures" label={t('protection:identity.pictures')} max={3} required />
      <p className={styles.detail}>
        {t('protection:identity.hint')} {t('protection:identity.private')}
      </p>
      <FormFailure error={error} />
      <SubmitButton>{t('protection:identity.send')}</SubmitButton>
    </Form>
  );
}

export function IdentityPage(): ReactNode {
  const { t } = useTranslation();
  const { data: identity, error, refetch } = useOwnQuery(identityCall, {}, { refetchInterval: 15_000 });
  if (!identity) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;

  return (
    <div className={stack} data-part="identity">
      <div aria-live="polite">
        <StatusNote {...identity} />
      </div>
      {identity.status === 'none' || identity.status === 'rejected' ? (
        <DocumentsForm onSent={() => refetch()} />
      ) : (
        <div className={styles.actions}>
          {identity.pictures.map((id, index) => (
            <OwnPicture key={id} id={id} alt={t('protection:identity.picture', { number: index + 1 })} />
          ))}
        </div>
      )}
    </div>
  );
}
