import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMatch, useParams } from 'react-router-dom';
import { useApi } from '../../lib/api.ts';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useHasSupport } from '../../lib/use-has-support.ts';
import { column } from '../../ui/article.css.ts';
import { ArticleSheet } from '../../ui/article.tsx';
import { menuIcons } from '../../ui/icons.ts';
import { NotFound } from '../../ui/not-found.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './info.css.ts';
import { infoPageQuery } from './queries.ts';

function Channels(): ReactNode {
  const { t } = useTranslation();
  const openDialog = useOpenDialog();
  return (
    <>
      <h2 className={styles.heading}>{t('info:channels')}</h2>
      <ul className={styles.channels} data-part="contact-channels">
        {useHasSupport() && (
          <li>
            <button
              type="button"
              className={styles.channel}
              aria-haspopup="dialog"
              onClick={() => openDialog('support')}
            >
              <menuIcons.support className={styles.icon} />
              {t('menu.support')}
            </button>
          </li>
        )}
        <li>
          <SmartLink href="/help" className={styles.channel}>
            <menuIcons.help className={styles.icon} />
            {t('menu.help')}
          </SmartLink>
        </li>
      </ul>
    </>
  );
}

/** The partner page, the contact page, or any other that staff wrote. */
export function InfoPage(): ReactNode {
  const api = useApi();
  const fixed = useMatch('/contact') ? 'contact' : 'partner';
  const { key = fixed } = useParams();
  const { data: page, error, refetch } = useQuery(infoPageQuery(api, key));

  if (page === null || (api.live && !api.offers('articles'))) return <NotFound />;
  if (!page) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  return (
    <div className={column}>
      <ArticleSheet article={page} />
      {key === 'contact' && <Channels />}
    </div>
  );
}
