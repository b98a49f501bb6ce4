import { useMutation, useQuery } from '@tanstack/react-query';
import { MonitorSmartphone } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { CallReply } from '../../../schemas/api/calls.ts';
import { endSessionCall, listSessionsCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { callQuery } from '../../lib/call-query.ts';
import { formatDateTime } from '../../lib/format.ts';
import { send } from '../../lib/send.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { ErrorState, Loader, useErrorText } from '../../ui/states.tsx';
import { badge } from '../../ui/section.css.ts';
import { Section } from '../../ui/section.tsx';
import * as styles from './security.css.ts';

type OpenSession = CallReply<'listSessions'>[number];

function SessionRow({ session, onEnd }: { session: OpenSession; onEnd: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const timeOf = (instant: string): string =>
    formatDateTime(instant, locale, { dateStyle: 'medium', timeStyle: 'short' }) ?? '';
  const { browser, system, current, ip, startedAt, lastActiveAt } = session;
  const device =
    browser && system
      ? t('security:sessions.device', { browser, system })
      : browser || system || t('security:sessions.unknown');
  return (
    <li className={styles.card}>
      <div className={styles.cardText}>
        <p className={styles.device}>
          {device}
          {current && <span className={badge}>{t('security:sessions.current')}</span>}
        </p>
        <p className={styles.detail}>
          {t('security:sessions.started', { time: timeOf(startedAt) })} · <bdi>{ip}</bdi>
        </p>
        {!current && (
          <p className={styles.detail}>{t('security:sessions.active', { time: timeOf(lastActiveAt) })}</p>
        )}
      </div>
      {!current && (
        <button
          type="button"
          className={button.secondary}
          aria-label={t('security:sessions.endOf', { device, time: timeOf(startedAt) })}
          onClick={onEnd}
        >
          {t('security:sessions.end')}
        </button>
      )}
    </li>
  );
}

export function Sessions(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const errorText = useErrorText();
  const heading = useRef<HTMLHeadingElement>(null);
  const sessions = useQuery({
    ...callQuery(api, listSessionsCall, {}, { select: (list) => list }),
    // A player comes here to see what is true now.
    staleTime: 0,
    gcTime: 0,
  });
  const ending = useMutation({
    mutationFn: (id: string | undefined) => send(api, endSessionCall, { id }),
    onSuccess: () => heading.current?.focus(),
    onSettled: () => sessions.refetch(),
  });
  const end = (id?: string): void => {
    if (!ending.isPending) ending.mutate(id);
  };
  const outcome = t(ending.variables ? 'security:sessions.ended' : 'security:sessions.endedOthers');

  return (
    <Section
      ref={heading}
      icon={MonitorSmartphone}
      title={t('security:sessions.title')}
      outcome={ending.isSuccess ? outcome : undefined}
    >
      {ending.isError && (
        <p role="alert" className={styles.failure}>
          {errorText(ending.error)}
        </p>
      )}
      {sessions.isPending && <Loader />}
      {sessions.isLoadingError && <ErrorState error={sessions.error} onRetry={sessions.refetch} />}
      {sessions.data && (
        <ul className={styles.group}>
          {sessions.data.map((session) => (
            <SessionRow key={session.id} session={session} onEnd={() => end(session.id)} />
          ))}
        </ul>
      )}
      {sessions.data?.some(({ current }) => !current) && (
        <div className={styles.actions}>
          <button type="button" className={button.secondary} onClick={() => end()}>
            {t('security:sessions.endOthers')}
          </button>
        </div>
      )}
    </Section>
  );
}
