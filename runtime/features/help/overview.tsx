import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { helpTopics } from '../../../schemas/content.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { SearchField } from '../../ui/search-field.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { type HelpArticle, searchHelp } from './help-query.ts';
import * as styles from './help.css.ts';
import { Topic } from './topic.tsx';

/** Every topic, under a search that narrows them as it is typed. */
export function Overview({ articles }: { articles: readonly HelpArticle[] }): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const found = searchHelp(articles, search);
  return (
    <>
      <div className={styles.hero}>
        <BannerArt seed="help" motif="lantern" />
        <div className={styles.heroWords}>
          <p className={styles.question}>{t('help:ask')}</p>
          <div className={styles.search}>
            <SearchField
              label={t('help:search')}
              placeholder={t('help:search')}
              value={search}
              onChange={setSearch}
              onSubmit={setSearch}
            />
          </div>
        </div>
      </div>
      <div aria-live="polite">
        {found.length === 0 && (
          <EmptyState icon={SearchX} title={t('help:noMatch')} text={t('help:noMatchText')} />
        )}
        <div className={styles.topics} aria-live="off">
          {helpTopics.map((topic) => (
            <Topic key={topic} topic={topic} articles={found} />
          ))}
        </div>
      </div>
    </>
  );
}
