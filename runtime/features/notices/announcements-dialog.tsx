import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, Gift, Megaphone } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Notice } from '../../../schemas/api/content.ts';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PageControls } from '../../ui/page-controls.tsx';
import { RewardCentreLink } from '../../ui/reward-centre-link.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './announcements-dialog.css.ts';
import { noticesQuery } from './notices-query.ts';

const pageSize = 9;

function Reader({ notices }: { notices: readonly Notice[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const root = useRef<HTMLDivElement>(null);
  const [chosenId, setChosenId] = useState<Notice['id']>();
  // A phone has room for the list or for the pane.
  const [view, setView] = useState<'list' | 'pane'>('list');

  const index = Math.max(
    0,
    notices.findIndex(({ id }) => id === chosenId),
  );
  const chosen = notices[index];
  const page = Math.floor(index / pageSize) + 1;
  const dateOf = ({ publishedAt }: Notice): string | undefined =>
    formatDateTime(publishedAt, locale, { dateStyle: 'long' });

  function show(notice: Notice | undefined, next: typeof view): void {
    flushSync(() => {
      setChosenId(notice?.id);
      setView(next);
    });
    // What was pressed may be hidden or gone now, and the focus with it.
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.getClientRects().length === 0)
      root.current?.querySelector<HTMLElement>(next === 'pane' ? 'article' : 'li [aria-current]')?.focus();
  }

  return (
    <div ref={root} className={styles.reader} data-view={view} data-part="announcements">
      <ul className={styles.list}>
        {notices.slice((page - 1) * pageSize, page * pageSize).map((notice) => (
          <li key={notice.id}>
            <button
              type="button"
              className={styles.entry}
              aria-current={notice === chosen || undefined}
              onClick={() => show(notice, 'pane')}
            >
              {notice.promotionType ? <Gift /> : <Megaphone />}
              <span className={styles.words}>
                <bdi className={styles.entryTitle}>{notice.title}</bdi>
                <span className={styles.date}>{dateOf(notice)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, also by keyboard
        <article key={chosen.id} className={styles.pane} tabIndex={0} aria-label={chosen.title}>
          <button type="button" className={styles.back} onClick={() => show(chosen, 'list')}>
            <ChevronLeft />
            {t('notices.backToList')}
          </button>
          <div>
            <h3 className={styles.title}>
              <bdi>{chosen.title}</bdi>
            </h3>
            <p className={styles.date}>{dateOf(chosen)}</p>
          </div>
          <RichText html={chosen.content ?? ''} />
          <RewardCentreLink promotionType={chosen.promotionType} />
        </article>
      )}
      <div className={styles.foot}>
        <PageControls
          current={page}
          totalPages={Math.ceil(notices.length / pageSize)}
          control={(to, props) => (
            <button type="button" onClick={() => show(notices[(to - 1) * pageSize], 'list')} {...props} />
          )}
        />
      </div>
    </div>
  );
}

/** Every notice, a page at a time, beside the one that is being read. */
export function AnnouncementsDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { data: notices, error, refetch } = useQuery(noticesQuery(useApi()));

  let state = error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (notices) state = <EmptyState icon={Megaphone} title={t('notices.none')} text={t('notices.noneText')} />;

  return (
    <Dialog
      variant="wide"
      className={styles.dialog}
      title={t('menu.announcements')}
      icon={Megaphone}
      onClose={onClose}
    >
      {notices?.length ? <Reader notices={notices} /> : <div className={styles.state}>{state}</div>}
    </Dialog>
  );
}
