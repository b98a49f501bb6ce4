import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { termsAnchor } from '../../../schemas/content.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { muted } from '../../ui/common.css.ts';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { Written } from '../../ui/written.tsx';
import type { HelpArticle } from './help-query.ts';
import * as styles from './help.css.ts';
import { Topic } from './topic.tsx';

/** One article, beside the others of its topic. */
export function Reading({ article, all }: { article: HelpArticle; all: readonly HelpArticle[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const date = formatDateTime(article.publishedAt, locale, { dateStyle: 'long' });
  const hasSiblings = all.some(({ topic, anchor }) => topic === article.topic && anchor !== article.anchor);
  return (
    <>
      {all.length > 1 && (
        <DialogLink to="/help" className={styles.back}>
          <ChevronLeft />
          {t('help:all')}
        </DialogLink>
      )}
      <div className={styles.reading}>
        <article className={styles.article}>
          {article.anchor !== termsAnchor && (
            <h3 className={styles.question}>
              <Written text={article.title} />
            </h3>
          )}
          {article.version !== undefined && date && (
            <p className={muted}>{t('help:version', { version: article.version, date })}</p>
          )}
          <RichText html={article.content ?? ''} />
        </article>
        {hasSiblings && <Topic topic={article.topic} articles={all} current={article} />}
      </div>
    </>
  );
}
