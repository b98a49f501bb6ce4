import { type FieldValues, type Path, type UseFormReturn, get } from 'react-hook-form';
import { ApiError } from '../lib/api-error.ts';

/** Checks the fields on screen and shows their errors. From then on, a field is checked again as it changes. */
export async function checkForm<Values extends FieldValues>(form: UseFormReturn<Values>): Promise<boolean> {
  let passed = false;
  await form.handleSubmit(() => {
    passed = true;
  })();
  return passed;
}

/**
 * Puts the problems of a server's refusal on their fields, and says whether any found one. `fieldFor` gives the
 * form's name for a request's field, or undefined if it is not on screen.
 */
export function showProblems<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
  fieldFor?: (name: string) => string | undefined,
): boolean {
  if (!(error instanceof ApiError)) return false;
  return placeProblems(form, { ...error.details.fields, ...error.details.sentences }, fieldFor);
}

/** The same, for problems that a machine has kept. */
export function placeProblems<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  problems: Readonly<Record<string, string>> = {},
  fieldFor: (name: string) => string | undefined = (name) => name,
): boolean {
  const isField = (name: string | undefined): name is Path<Values> =>
    name !== undefined &&
    (Object.hasOwn(form.getValues(), name) || get(form.getValues(), name) !== undefined);
  let shown = false;
  for (const [requestName, problem] of Object.entries(problems)) {
    const name = fieldFor(requestName);
    if (!isField(name)) continue;
    form.setError(name, { type: 'server', message: problem }, { shouldFocus: !shown });
    shown = true;
  }
  return shown;
}
