import { useMutation } from '@tanstack/react-query';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showProblems } from '../../ui/form-problems.ts';

interface Submission {
  submit: () => void;
  busy: boolean;
  /** A failure that found no field. */
  error: unknown;
}

/** Runs a form's call, and puts a refusal at its fields. */
export function useSubmit<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  call: () => Promise<void>,
): Submission {
  const { mutate, isPending, error } = useMutation({
    // The cache would otherwise hold this function, and through it the form's secrets.
    gcTime: 0,
    mutationFn: () =>
      call().catch((failure: unknown) => {
        if (!showProblems(form, failure)) throw failure;
      }),
  });
  return { submit: () => mutate(), busy: isPending, error };
}
