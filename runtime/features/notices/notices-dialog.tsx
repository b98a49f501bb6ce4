import { useQuery } from '@tanstack/react-query';
import { ChevronDown, Megaphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Notice } from '../../../schemas/api/content.ts';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { RewardCentreLink } from '../../ui/reward-centre-link.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './notices-dialog.css.ts';
import { noticesQuery } from './notices-query.ts';

function Accordion({ notices, first }: { notices: readonly Notice[]; first: string | undefined }): ReactNode {
  const { locale } = useLanguage();
  const [openId, setOpenId] = useState<string | undefined>(first || String(notices[0]?.id));

  return (
    <ul className={styles.list}>
      {notices.map(({ id, title, content = '', publishedAt, promotionType }) => {
        const isOpen = String(id) === openId;
        return (
          <li key={id} className={styles.notice}>
            <h3>
              <button
                type="button"
                className={styles.summary}
                aria-expanded={isOpen}
                onClick={() => setOpenId(isOpen ? undefined : String(id))}
              >
                <span className={styles.words}>
                  <bdi>{title}</bdi>
                  <span className={styles.date}>
                    {formatDateTime(publishedAt, locale, { dateStyle: 'long' })}
                  </span>
                </span>
                <ChevronDown className={styles.chevron} />
              </button>
            </h3>
            {isOpen && (
              <div className={styles.body}>
                <RichText html={content} />
                <RewardCentreLink promotionType={promotionType} />
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function NoticesDialog({ subject, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { data: notices, error, refetch } = useQuery(noticesQuery(useApi()));

  let content = error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (notices?.length) content = <Accordion notices={notices} first={subject} />;
  else if (notices)
    content = <EmptyState icon={Megaphone} title={t('notices.none')} text={t('notices.noneText')} />;

  return (
    <Dialog title={t('menu.notices')} icon={Megaphone} onClose={onClose}>
      {content}
    </Dialog>
  );
}
