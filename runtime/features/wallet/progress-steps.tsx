import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../lib/format.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { screenReaderOnly } from '../../ui/common.css.ts';
import * as styles from './progress-steps.css.ts';

export interface Step {
  label: string;
  state: 'done' | 'current' | 'waiting' | 'failed';
  /** The instant at which it happened. */
  at?: string | undefined;
}

const timeStyle = {
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
} as const;

/** How far a deposit or a withdrawal has come, in the brand's time. */
export function ProgressSteps({ label, steps }: { label: string; steps: readonly Step[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const { timeZone } = useSite();
  return (
    <ol className={styles.steps} aria-label={label} data-part="progress">
      {steps.map(({ label: name, state, at }) => (
        <li
          key={name}
          className={styles.step}
          data-state={state}
          aria-current={state === 'current' ? 'step' : undefined}
        >
          <span className={styles.mark}>
            {state === 'done' && <Check className={styles.icon} />}
            {state === 'failed' && <X className={styles.icon} />}
          </span>
          <span className={styles.name}>{name}</span>
          <span className={screenReaderOnly}>{t(`wallet:step.${state}`)}</span>
          {at && (
            <span className={styles.note}>{formatDateTime(at, locale, { ...timeStyle, timeZone })}</span>
          )}
        </li>
      ))}
    </ol>
  );
}
