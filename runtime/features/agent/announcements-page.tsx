import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { agentAnnouncementsCall } from '../../../schemas/api/endpoints.generated.ts';
import { formatDateTime } from '../../lib/format.ts';
import { languageCode } from '../../lib/language-choice.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { RichText } from '../../ui/rich-text.tsx';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './announcements-page.css.ts';

export function AnnouncementsPage(): ReactNode {
  const { t } = useTranslation();
  const { tag, locale } = useLanguage();
  const { timeZone } = useSite();
  const { data, error, refetch } = useOwnQuery(agentAnnouncementsCall, { language: languageCode(tag) });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (data.length === 0)
    return <EmptyState icon={Megaphone} title={t('agent:notices.none')} text={t('agent:notices.noneText')} />;

  return (
    <div className={styles.list}>
      {data.map(({ id, title, content = '', publishedAt }) => (
        <article key={id} className={styles.notice} data-part="agent-announcement">
          <div>
            <h2 className={styles.title}>
              <bdi>{title}</bdi>
            </h2>
            <time className={styles.date} dateTime={publishedAt}>
              {formatDateTime(publishedAt, locale, { dateStyle: 'long', timeZone })}
            </time>
          </div>
          <RichText html={content} />
        </article>
      ))}
    </div>
  );
}
