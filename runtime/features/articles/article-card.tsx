import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Article } from '../../../schemas/api/content.ts';
import type { ArticleKind } from '../../../schemas/content.ts';
import { ArticleDate } from '../../ui/article.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { Written } from '../../ui/written.tsx';
import * as styles from './articles.css.ts';

interface ArticleCardProps {
  kind: ArticleKind;
  article: Article;
  isLead?: boolean;
}

export function ArticleCard({ kind, article, isLead = false }: ArticleCardProps): ReactNode {
  return (
    <li className={isLead ? styles.lead : undefined} data-part="article-card">
      <Link to={`/${kind}/${encodeURIComponent(article.key)}`} className={styles.card}>
        <div className={styles.picture}>
          <BannerArt seed={article.key} image={article.url} motif={article.motif} />
        </div>
        <div className={styles.words}>
          <ArticleDate article={article} />
          <p className={styles.title}>
            <Written text={article.title} />
          </p>
          <p className={styles.summary}>
            <Written text={article.summary} />
          </p>
        </div>
      </Link>
    </li>
  );
}
