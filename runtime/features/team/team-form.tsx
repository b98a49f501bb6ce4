import { type ReactNode, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { downlineRoles } from '../../../schemas/team.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import { showProblems } from '../../ui/form-problems.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { isRefusal } from '../auth/failure.ts';

export function RoleField(): ReactNode {
  const { t } = useTranslation();
  const options = downlineRoles.map((value) => ({ value, label: t(`account.role.${value}`) }));
  return <SelectField name="role" label={t('team:role')} options={options} />;
}

interface TeamFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  save: (values: Values) => Promise<void>;
  submitLabel: string;
  /** For an agent who has as many as are allowed. */
  fullText: string;
  children: ReactNode;
}

export function TeamForm<Values extends FieldValues>(props: TeamFormProps<Values>): ReactNode {
  const { form, save, submitLabel, fullText, children } = props;
  const [error, setError] = useState<unknown>();
  const isFull = isRefusal(error, 'too-many-open');

  async function submit(): Promise<void> {
    setError(undefined);
    try {
      await save(form.getValues());
    } catch (failure) {
      if (!showProblems(form, failure)) setError(failure);
    }
  }

  return (
    <Form form={form} onSubmit={submit}>
      {children}
      <FormFailure error={error} text={isFull ? fullText : undefined} />
      <SubmitButton>{submitLabel}</SubmitButton>
    </Form>
  );
}
