import { useQuery } from '@tanstack/react-query';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ArticleKind } from '../../../schemas/content.ts';
import { useApi } from '../../lib/api.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { column } from '../../ui/article.css.ts';
import { ArticleSheet } from '../../ui/article.tsx';
import { button } from '../../ui/button.css.ts';
import { menuIcons } from '../../ui/icons.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { ArticleCard } from './article-card.tsx';
import * as styles from './articles.css.ts';
import { articleQuery, articlesQuery } from './queries.ts';

const suggested = 2;

export function ArticleReader({ kind, name }: { kind: ArticleKind; name: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data: article, error, refetch } = useQuery(articleQuery(api, kind, name));
  const latest = useQuery(articlesQuery(api, kind, 1)).data?.articles ?? [];
  const at = latest.findIndex(({ key }) => key === name);
  const next = [...latest.slice(at + 1), ...latest.slice(0, Math.max(at, 0))].slice(0, suggested);

  if (article === undefined) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (article === null) {
    return (
      <EmptyState
        icon={menuIcons[kind]}
        title={t('articles:gone')}
        titleAs="h1"
        text={t('articles:goneText')}
      >
        <Link to={`/${kind}`} className={button.primary}>
          {t(`articles:all.${kind}`)}
        </Link>
      </EmptyState>
    );
  }
  return (
    <div className={column}>
      <Link to={`/${kind}`} className={styles.back}>
        <ChevronLeft />
        {t(`articles:all.${kind}`)}
      </Link>
      <ArticleSheet article={article} dated />
      {next.length > 0 && (
        <>
          <h2 className={styles.heading}>{t('articles:more')}</h2>
          <ul className={styles.pair}>
            {next.map((other) => (
              <ArticleCard key={other.key} kind={kind} article={other} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
