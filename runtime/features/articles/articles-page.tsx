import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useMatch, useParams } from 'react-router-dom';
import type { ArticleKind } from '../../../schemas/content.ts';
import { useApi } from '../../lib/api.ts';
import { usePageNumber } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { menuIcons } from '../../ui/icons.ts';
import { NotFound } from '../../ui/not-found.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { Pager } from '../../ui/pager.tsx';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { ArticleCard } from './article-card.tsx';
import { ArticleReader } from './article-reader.tsx';
import * as styles from './articles.css.ts';
import { articlesQuery } from './queries.ts';

const placeholders = 6;

function ArticleList({ kind }: { kind: ArticleKind }): ReactNode {
  const { t } = useTranslation();
  const page = usePageNumber();
  const { data, error, refetch } = useQuery(articlesQuery(useApi(), kind, page));

  let content = (
    <ul className={styles.grid}>
      {data?.articles.map((article, index) => (
        <ArticleCard key={article.key} kind={kind} article={article} isLead={index === 0} />
      )) ??
        Array.from({ length: placeholders }, (_, index) => (
          <li key={index} aria-hidden className={styles.waiting} />
        ))}
    </ul>
  );
  if (error && !data) content = <ErrorState error={error} onRetry={refetch} />;
  else if (data?.totalPages === 0) {
    content = (
      <EmptyState icon={menuIcons[kind]} title={t('articles:none')} text={t('articles:noneText')}>
        <Link to="/" className={button.secondary}>
          {t('action.backToLobby')}
        </Link>
      </EmptyState>
    );
  }

  return (
    <div className={stack}>
      <PageHeading icon={menuIcons[kind]} title={t(`menu.${kind}`)} note={t(`articles:note.${kind}`)} />
      {content}
      {data && <Pager totalPages={data.totalPages} />}
    </div>
  );
}

/** The news or the blog: its list, or the article that the address names. */
export function ArticlesPage(): ReactNode {
  const api = useApi();
  const kind = useMatch('/blog/*') ? 'blog' : 'news';
  const { key } = useParams();
  if (api.live && !api.offers('articles')) return <NotFound />;
  return key ? <ArticleReader key={key} kind={kind} name={key} /> : <ArticleList kind={kind} />;
}
