import { type ReactNode, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showProblems } from '../../ui/form-problems.ts';
import { Form } from '../../ui/form.tsx';
import { StepFailure } from './activity-parts.tsx';
import { useStep } from './queries.ts';

interface StepFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  call: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

/** A form that moves an activity on. After a refusal it keeps what was entered. */
export function StepForm<Values extends FieldValues>({
  form,
  call,
  children,
}: StepFormProps<Values>): ReactNode {
  const [failure, setFailure] = useState<unknown>();
  const { mutateAsync } = useStep(() => call(form.getValues()));

  async function submit(): Promise<void> {
    setFailure(undefined);
    await mutateAsync().catch((error: unknown) => setFailure(showProblems(form, error) ? undefined : error));
  }

  return (
    <Form form={form} onSubmit={submit}>
      <StepFailure error={failure} />
      {children}
    </Form>
  );
}
