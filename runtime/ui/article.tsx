import type { ReactNode } from 'react';
import type { Article } from '../../schemas/api/content.ts';
import { formatDateTime } from '../lib/format.ts';
import { usePageTitle } from '../lib/page-title.ts';
import { useLanguage } from '../lib/site.ts';
import * as styles from './article.css.ts';
import { BannerArt } from './banner-art.tsx';
import { RichText } from './rich-text.tsx';
import { Written } from './written.tsx';

export function ArticleDate({ article: { publishedAt } }: { article: Article }): ReactNode {
  const { locale } = useLanguage();
  return (
    <time className={styles.date} dateTime={publishedAt}>
      {formatDateTime(publishedAt, locale, { dateStyle: 'long' })}
    </time>
  );
}

/** An article or a page that staff wrote, as the screen's subject. */
export function ArticleSheet({ article, dated = false }: { article: Article; dated?: boolean }): ReactNode {
  usePageTitle(article.title);
  return (
    <article className={styles.sheet} data-part="article">
      <div className={styles.picture}>
        <BannerArt seed={article.key} image={article.url} motif={article.motif} />
      </div>
      <div className={styles.words}>
        {dated && <ArticleDate article={article} />}
        <h1 className={styles.title}>
          <Written text={article.title} />
        </h1>
        {article.summary && (
          <p className={styles.summary}>
            <Written text={article.summary} />
          </p>
        )}
        <RichText html={article.content ?? ''} />
      </div>
    </article>
  );
}
