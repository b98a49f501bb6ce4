import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { Form, FormFailure } from '../form.tsx';
import * as styles from './chat.css.ts';

interface ComposerProps {
  label: string;
  sendLabel: string;
  /** What is said of a text that is too long. */
  tooLong: string;
  maxLength: number;
  /** It has paragraphs, so Enter starts a line and only the button sends. */
  isLetter?: boolean;
  send: (text: string) => Promise<unknown>;
}

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  // The form has prevented an Enter that belongs to an input method.
  if (event.key !== 'Enter' || event.shiftKey || event.defaultPrevented) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Enter sends, and Shift with Enter starts a line. A text stays until the server has it. */
export function Composer({ label, sendLabel, tooLong, maxLength, isLetter, send }: ComposerProps): ReactNode {
  const form = useForm({ defaultValues: { text: '' } });
  const [failure, setFailure] = useState<{ error?: unknown; text?: string }>({});
  const [isBusy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    const typed = form.getValues('text');
    const text = typed.trim();
    form.setFocus('text');
    setFailure(text.length > maxLength ? { text: tooLong } : {});
    if (!text || text.length > maxLength) return;
    setBusy(true);
    try {
      await send(text);
      // On a slow line, the next message is under way by now.
      const now = form.getValues('text');
      if (now.startsWith(typed)) form.setValue('text', now.slice(typed.length));
    } catch (error) {
      setFailure({ error });
    }
    setBusy(false);
  }

  return (
    <div className={styles.foot}>
      <Form form={form} onSubmit={submit} deferChecks>
        <FormFailure {...failure} />
        <div className={styles.compose}>
          <div className={styles.composeBox}>
            <textarea
              className={styles.composeText}
              rows={isLetter ? 5 : 2}
              dir="auto"
              enterKeyHint={isLetter ? 'enter' : 'send'}
              aria-label={label}
              placeholder={label}
              onKeyDown={isLetter ? undefined : sendOnEnter}
              {...form.register('text')}
            />
          </div>
          <button type="submit" className={styles.send} aria-label={sendLabel} aria-disabled={isBusy}>
            <SendHorizontal className={styles.sendIcon} />
          </button>
        </div>
      </Form>
    </div>
  );
}
