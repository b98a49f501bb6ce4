import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import {
  type ApplicationField,
  type ApplicationForm as Values,
  applicationFields,
  checkApplicationField,
} from '../../../schemas/affiliates.ts';
import { applyAsAffiliateCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { TextAreaField } from '../../ui/text-area-field.tsx';
import { isRefusal } from '../auth/failure.ts';

interface ApplicationFormProps {
  /** A rejected application, to start from. */
  earlier: Values | null;
  onChange: () => Promise<unknown>;
}

export function ApplicationForm({ earlier, onChange }: ApplicationFormProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { contact = '', channel = '', plan = '' } = earlier ?? {};
  const form = useForm<Values>({ defaultValues: { contact, channel, plan } });
  const [error, setError] = useState<unknown>();
  const isOnBreak = isRefusal(error, 'play-blocked');

  function propsOf(name: ApplicationField): Parameters<typeof TextAreaField>[0] {
    const { required, maxLength: max } = applicationFields[name];
    return {
      name,
      label: t(`agent:application.${name}`),
      required,
      check: (text) => checkApplicationField(name, text) && t('agent:application.tooLong', { max }),
    };
  }

  async function submit(): Promise<void> {
    setError(undefined);
    try {
      await send(api, applyAsAffiliateCall, form.getValues());
    } catch (failure) {
      // Another tab has applied, and the page then shows where that stands.
      if (!isRefusal(failure, 'too-many-open') && !isRefusal(failure, 'already-decided'))
        return setError(failure);
    }
    await onChange();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <Field {...propsOf('contact')} hint={t('agent:application.contactHint')} />
      <Field {...propsOf('channel')} />
      <TextAreaField {...propsOf('plan')} rows={4} />
      <FormFailure error={error} text={isOnBreak ? t('agent:application.onBreak') : undefined} />
      <SubmitButton>{t('agent:application.send')}</SubmitButton>
    </Form>
  );
}
