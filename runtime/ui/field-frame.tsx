import { CircleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import * as styles from './field.css.ts';

/** What ties a control to its label, hint and error. */
interface ControlProps {
  id: string;
  'aria-required': boolean;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** Always on the page, because a screen reader announces only a change in a region that it already knows. */
export function FieldError({ id, text }: { id: string; text: string | undefined }): ReactNode {
  return (
    <div id={id} aria-live="polite">
      {text && (
        <p className={styles.error} data-part="field-error">
          <CircleAlert className={styles.errorIcon} />
          {text}
        </p>
      )}
    </div>
  );
}

interface FieldFrameProps {
  label: string;
  required?: boolean | undefined;
  /** An error takes its place. */
  hint?: string | undefined;
  error?: string | undefined;
  children: (control: ControlProps) => ReactNode;
}

/** A label, required mark, hint and error around any control. */
export function FieldFrame({ label, required = false, hint, error, children }: FieldFrameProps): ReactNode {
  const id = useId();
  const noteId = error ? `${id}error` : hint && `${id}hint`;
  return (
    <div data-part="field">
      <div className={styles.label}>
        <label htmlFor={id}>{label}</label>
        {required && (
          <span className={styles.mark} aria-hidden>
            *
          </span>
        )}
      </div>
      {children({
        id,
        'aria-required': required,
        'aria-invalid': Boolean(error),
        'aria-describedby': noteId,
      })}
      {hint && !error && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
      <FieldError id={`${id}error`} text={error} />
    </div>
  );
}
