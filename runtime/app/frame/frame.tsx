import { type ReactNode, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useApi } from '../../lib/api.ts';
import { routeAt } from '../../lib/over-page.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FloatingBar } from './floating-bar.tsx';
import { Footer } from './footer.tsx';
import * as styles from './frame.css.ts';
import { Header } from './header.tsx';
import { SideBar, SideMenu } from './side-menu.tsx';
import { TabBar } from './tab-bar.tsx';
import { useNewPage } from './use-new-page.ts';

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { site, hasFeature } = useApi();
  const { key, pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  // The drawer is open for the location that opened it, so following any link closes it.
  const [drawerAt, setDrawerAt] = useState<string>();
  if (drawerAt !== undefined && drawerAt !== key) setDrawerAt(undefined);
  const openDrawer = (): void => setDrawerAt(key);
  useNewPage(main);

  const route = routeAt(pathname);
  if (route?.ownFrame && hasFeature(route.feature)) return children;
  if (route?.gamePage) {
    // Named, since the game in its frame may have a main landmark too.
    return (
      <main
        id="main"
        ref={main}
        tabIndex={-1}
        className={styles.game}
        aria-label={t('frame.game')}
        data-part="main"
      >
        {children}
      </main>
    );
  }

  return (
    <div className={styles.frame} data-part="frame">
      <a href="#main" className={styles.skipLink}>
        {t('frame.skip')}
      </a>
      {site.layout === 'sidebar' && <SideBar />}
      <div className={styles.column}>
        <Header onOpenMenu={openDrawer} />
        <main id="main" ref={main} tabIndex={-1} className={styles.main} data-part="main">
          {children}
        </main>
        <Footer />
      </div>
      <FloatingBar />
      <TabBar onOpenMenu={openDrawer} />
      {drawerAt === key && (
        <Dialog variant="drawer" title={t('frame.menu')} closeOnCover onClose={() => setDrawerAt(undefined)}>
          <SideMenu />
        </Dialog>
      )}
    </div>
  );
}
