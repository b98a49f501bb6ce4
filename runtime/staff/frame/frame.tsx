import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useTranslation } from '../../lib/translation.tsx';
import { tabStore } from '../lib/session.ts';
import { OnBrand, useMay, useMe } from '../lib/staff.tsx';
import { pageAt } from '../pages.ts';
import { Bar } from './bar.tsx';
import * as styles from './frame.css.ts';
import { Menu, Product } from './menu.tsx';
import { Screens } from './screens.tsx';

export function Frame(): ReactNode {
  const { t } = useTranslation();
  const { brands } = useMe();
  const may = useMay();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [chosen, setChosen] = useState(() => tabStore.get('brand') ?? undefined);

  function choose(id: string): void {
    tabStore.set('brand', id);
    setChosen(id);
    // A player, a filter or a page number was the other brand's.
    const page = pageAt(pathname);
    void navigate(page && may(page.call, id || undefined) ? page.path : '/', { replace: true });
  }

  return (
    <OnBrand id={brands.length === 1 ? brands[0]?.id : chosen}>
      <div className={styles.frame}>
        <a href="#main" className={styles.skip}>
          {t('frame.skip')}
        </a>
        <aside className={styles.side}>
          <Product />
          <Menu />
        </aside>
        <div>
          <Bar onBrand={choose} />
          <main id="main" tabIndex={-1} className={styles.main}>
            <Screens onBrand={choose} />
          </main>
        </div>
      </div>
    </OnBrand>
  );
}
