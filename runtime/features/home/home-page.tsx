import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { findEntry } from '../../../schemas/features.ts';
import { useApi } from '../../lib/api.ts';
import { activeEntries } from '../../lib/menu-keys.ts';
import { usePageTitle } from '../../lib/page-title.ts';
import { Slot } from '../../lib/slots.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { screenReaderOnly } from '../../ui/common.css.ts';
import { menuIcons } from '../../ui/icons.ts';
import { SearchField } from '../../ui/search-field.tsx';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { useLanes } from '../catalogue/lanes-context.tsx';
import { gameCountsQuery } from '../catalogue/queries.ts';
import { Boards } from './boards.tsx';
import { CategoryStrip } from './category-strip.tsx';
import { Hero } from './hero.tsx';
import * as styles from './home.css.ts';
import { CategoryShelf, HotShelf, VendorShelf } from './shelves.tsx';

function HomeSearch(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const navigate = useNavigate();
  const count = useQuery(gameCountsQuery(api)).data?.total;
  return (
    <SearchField
      placeholder={count ? t('search.among', { count }) : t('search.label')}
      action={`${api.site.basePath}search`}
      onSubmit={(text) => void navigate(`/search?q=${encodeURIComponent(text)}`)}
    />
  );
}

const sections: Record<string, ReactNode> = {
  hero: <Hero />,
  notices: (
    <div className={styles.marqueePlace}>
      <Slot name="notices" />
    </div>
  ),
  categories: <CategoryStrip />,
  search: <HomeSearch />,
  hot: <HotShelf />,
  promotions: <Slot name="promotions" />,
  vendors: <VendorShelf />,
};

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const lanes = useLanes();
  usePageTitle();
  const keys = activeEntries(api, 'home', lanes.categories).filter((entry) => typeof entry === 'string');
  const firstShelf = keys.find((key) => key === 'hot' || findEntry(key)?.entry.category);
  const boards = keys.filter((key) => key === 'jackpot' || key === 'winners');

  function section(key: string, turn: number): ReactNode {
    if (api.hidesMarketing && (key === 'hero' || key === 'notices')) return null;
    if (key === boards[0]) return <Boards names={boards} />;
    const category = findEntry(key)?.entry.category;
    // Without the lanes no shelf can be filled, so one message stands for them all.
    if (lanes.error && (category || key === 'hot'))
      return key === firstShelf && <ErrorState error={lanes.error} onRetry={lanes.retry} />;
    return category ? <CategoryShelf category={category} turn={turn} /> : sections[key];
  }

  return (
    <div className={styles.home} data-part="home">
      <h1 className={screenReaderOnly}>{api.site.name}</h1>
      {keys.map((key, turn) => (
        <Fragment key={key}>{section(key, turn)}</Fragment>
      ))}
      {lanes.known && lanes.vendors.length === 0 && (
        <EmptyState icon={menuIcons.rng} title={t('games.none')} />
      )}
    </div>
  );
}
