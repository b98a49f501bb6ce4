import { useQueryClient } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorCode } from '../../schemas/api/declare.ts';
import { isOneOf } from '../../schemas/keys.ts';
import { ApiError } from '../lib/api-error.ts';
import { useTranslation } from '../lib/translation.tsx';
import { button } from './button.css.ts';
import { screenReaderOnly } from './common.css.ts';
import * as styles from './states.css.ts';

/** The refusals that mean something to a player. The rest are faults of ours. */
const wordedCodes = [
  'module-disabled',
  'login-required',
  'real-account-required',
  'maintenance',
  'region-restricted',
] as const satisfies ErrorCode[];

/** The player's wording of any failure. */
export function useErrorText(): (error: unknown) => string {
  const { t } = useTranslation();
  return (error) => {
    const kind = error instanceof Error && 'kind' in error ? error.kind : undefined;
    if (kind === 'network' || kind === 'slow') return t(`error.${kind}`);
    if (!(error instanceof ApiError) || kind !== 'refused') return t('error.unknown');
    if (isOneOf(wordedCodes, error.errorCode)) return t(`error.codes.${error.errorCode}`);
    return (error.isWorded && error.message) || t('error.unknown');
  };
}

/** It stays unseen for its first 100 ms, so that a quick load does not flicker. */
export function Loader(): ReactNode {
  const { t } = useTranslation();
  return (
    <output className={styles.loader} data-part="loader">
      <span className={styles.spinner} />
      <span className={screenReaderOnly}>{t('state.loading')}</span>
    </output>
  );
}

export function ErrorState({ error, onRetry }: { error?: unknown; onRetry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const queryClient = useQueryClient();

  // One outage fails many calls, and one press should mend them all.
  function retry(): void {
    onRetry();
    void queryClient.refetchQueries(
      { type: 'active', predicate: ({ state }) => state.error instanceof ApiError },
      { cancelRefetch: false },
    );
  }

  return (
    <div className={styles.state} role="alert">
      <CircleAlert className={styles.icon} />
      <p>{errorText(error)}</p>
      <button type="button" className={button.secondary} onClick={retry}>
        {t('action.retry')}
      </button>
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** `h1` where this is the whole screen. */
  titleAs?: 'h1' | 'p';
  text?: string;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  titleAs: Title = 'p',
  text,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state}>
      <Icon className={styles.icon} />
      <div>
        <Title className={styles.title}>{title}</Title>
        {text && <p className={styles.text}>{text}</p>}
      </div>
      {children}
    </div>
  );
}
