import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { depositTutorialKey } from '../../../schemas/content.ts';
import { useApi } from '../../lib/api.ts';
import { picture } from '../../ui/article.css.ts';
import { BannerArt } from '../../ui/banner-art.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { Written } from '../../ui/written.tsx';
import * as styles from './info.css.ts';
import { infoPageQuery } from './queries.ts';

/** What staff add to the deposit tutorial. Its four steps stand without it, so a failure shows nothing. */
export function DepositNotes(): ReactNode {
  const page = useQuery(infoPageQuery(useApi(), depositTutorialKey)).data;
  if (!page) return null;
  return (
    <section className={styles.notes} data-part="deposit-notes">
      {(page.url || page.motif) && (
        <div className={picture}>
          <BannerArt seed={page.key} image={page.url} motif={page.motif} />
        </div>
      )}
      <h3 className={styles.heading}>
        <Written text={page.title} />
      </h3>
      <RichText html={page.content ?? ''} />
    </section>
  );
}
