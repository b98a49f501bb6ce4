import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { FieldFrame } from './field-frame.tsx';
import { useProblemText } from './field-messages.ts';
import { box } from './field.css.ts';
import { textArea } from './text-area-field.css.ts';

interface TextAreaFieldProps {
  name: string;
  label: string;
  required?: boolean;
  rows?: number;
  /** In place of the usual error of an empty field. */
  requiredText?: string;
  /** Gives a `FieldProblem` or a sentence. */
  check?: (text: string) => string | undefined;
}

/** Several lines of text, kept as typed. */
export function TextAreaField({
  name,
  requiredText = 'required',
  check,
  rows = 6,
  ...frame
}: TextAreaFieldProps): ReactNode {
  const problemText = useProblemText();
  const { field, fieldState } = useController<Record<string, string>>({
    name,
    rules: { validate: (text) => (frame.required && !text.trim() ? requiredText : check?.(text)) },
  });
  const problem = fieldState.error?.message;
  return (
    <FieldFrame {...frame} error={problem && problemText(name, problem)}>
      {(control) => (
        <div className={box} data-invalid={Boolean(problem)}>
          <textarea className={textArea} rows={rows} dir="auto" {...control} {...field} />
        </div>
      )}
    </FieldFrame>
  );
}
