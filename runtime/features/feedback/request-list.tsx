import type { ReactNode } from 'react';
import { supportRequestsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { SupportRequest } from '../../../schemas/api/feedback.ts';
import type { RequestKind } from '../../../schemas/support.ts';
import { formatDateTime } from '../../lib/format.ts';
import { usePageNumber, useParam } from '../../lib/params.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { supportTones } from '../../lib/support-tones.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { muted } from '../../ui/common.css.ts';
import { useSetParams } from '../../ui/report/address.ts';
import { StatusBadge } from '../../ui/report/cells.tsx';
import { ReportPager } from '../../ui/report/report-pager.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './feedback.css.ts';

const pollMs = 30_000;

function reveal(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' });
}

function Request({ request }: { request: SupportRequest }): ReactNode {
  const { t } = useTranslation();
  const { name } = useSite();
  const { locale } = useLanguage();
  const { id, type, content, status, sentAt, replies } = request;
  // A notice in the inbox leads to it.
  const isNamed = useParam('id') === String(id);
  const timeText = (instant: string): string | undefined =>
    formatDateTime(instant, locale, { dateStyle: 'medium', timeStyle: 'short' });

  return (
    <li
      ref={isNamed ? reveal : undefined}
      className={styles.request}
      aria-current={isNamed}
      data-part="support-request"
    >
      <div className={styles.head}>
        <h4 className={styles.type}>{t(`feedback:types.${type}`)}</h4>
        <time className={styles.time} dateTime={sentAt}>
          {timeText(sentAt)}
        </time>
        <StatusBadge tone={supportTones[status]}>{t(`feedback:status.${status}`)}</StatusBadge>
      </div>
      <p className={styles.text} dir="auto">
        {content}
      </p>
      {replies.map((reply) => (
        <div key={reply.id} className={styles.reply}>
          <p className={styles.small}>
            {t('feedback:replyFrom', { name })} ·{' '}
            <time dateTime={reply.sentAt}>{timeText(reply.sentAt)}</time>
          </p>
          <p className={styles.text} dir="auto">
            {reply.text}
          </p>
        </div>
      ))}
    </li>
  );
}

export function RequestList({ kind }: { kind: RequestKind }): ReactNode {
  const { t } = useTranslation();
  const page = usePageNumber();
  const setParams = useSetParams();
  const { data, error, refetch } = useOwnQuery(
    supportRequestsCall,
    { kind, page },
    { refetchInterval: pollMs },
  );

  return (
    <>
      <h3 className={styles.heading}>{t(`feedback:${kind}.list`)}</h3>
      {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />)}
      {data?.rows.length === 0 && <p className={muted}>{t(`feedback:${kind}.none`)}</p>}
      {data && data.rows.length > 0 && (
        <ul className={styles.list}>
          {data.rows.map((request) => (
            <Request key={request.id} request={request} />
          ))}
        </ul>
      )}
      {data && (
        <ReportPager
          page={page}
          hasMore={data.hasMore}
          onTurn={(next) => setParams({ page: String(next) })}
        />
      )}
    </>
  );
}
