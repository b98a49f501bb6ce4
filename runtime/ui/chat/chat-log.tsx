import { type ReactNode, useEffect, useRef } from 'react';
import * as styles from './chat.css.ts';

export interface ChatLine {
  id: number;
  /** The reader's side wrote it. */
  isOwn: boolean;
  author: string;
  /** Plain text. */
  text: string;
  time: ReactNode;
}

interface ChatLogProps {
  label: string;
  lines: readonly ChatLine[];
  /** Stands after the last line. */
  children?: ReactNode;
}

/** A conversation, which screen readers follow as it grows. */
export function ChatLog({ label, lines, children }: ChatLogProps): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const lastOwn = lines.filter(({ isOwn }) => isOwn).at(-1)?.id;
  // Whoever is reading earlier lines stays there, until they write themselves.
  useEffect(() => {
    if (lastOwn !== undefined) log.current?.scrollTo({ top: 0 });
  }, [lastOwn]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div ref={log} role="log" tabIndex={0} aria-label={label} className={styles.log} data-part="chat-log">
      <div className={styles.lines}>
        {lines.map(({ id, isOwn, author, text, time }) => (
          <div key={id} className={styles.line} data-own={isOwn} data-part="chat-line">
            <p className={styles.bubble} dir="auto">
              {text}
            </p>
            <p className={styles.origin}>
              <bdi>{author}</bdi> · {time}
            </p>
          </div>
        ))}
        {children}
      </div>
    </div>
  );
}
