import { useQuery } from '@tanstack/react-query';
import { PanelLeft, QrCode } from 'lucide-react';
import { type ReactNode, useReducer, useState } from 'react';
import { Link } from 'react-router-dom';
import { bannersQuery } from '../../lib/announcements.ts';
import { useApi } from '../../lib/api.ts';
import { isMemberKey } from '../../lib/menu-keys.ts';
import { useSession } from '../../lib/session.ts';
import { useSite } from '../../lib/site.ts';
import { localStore } from '../../lib/storage.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useHydrated } from '../../lib/use-hydrated.ts';
import { BannerSlide } from '../../ui/banner-slide.tsx';
import { button } from '../../ui/button.css.ts';
import { Carousel } from '../../ui/carousel.tsx';
import { AppCodes, MemberPart } from '../lazy-parts.ts';
import { LanguageSelect } from './language-select.tsx';
import { Logo } from './logo.tsx';
import { MenuLink, menuItemKey, useMenuEntries } from './menu-items.tsx';
import * as styles from './side-menu.css.ts';
import { Tools } from './tools.tsx';

function AppCodesToggle(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className={styles.codes}>
      <button
        type="button"
        className={styles.codesButton}
        aria-label={t('frame.appCodes')}
        title={t('frame.appCodes')}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <QrCode />
      </button>
      {isOpen && <AppCodes />}
    </div>
  );
}

/** The side menu's content: in the side bar on a desktop, and in the drawer elsewhere. */
export function SideMenu(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const entries = useMenuEntries('side');
  const { member } = useSession();
  const banners = useQuery(bannersQuery(api, 'w_leftmenu')).data ?? [];

  return (
    <div className={styles.menu} data-part="side-menu">
      <div className={styles.tools}>
        <Tools />
      </div>
      <nav aria-label={t('frame.sideNavigation')}>
        {member && <MemberPart place="sideTop" />}
        <ul className={styles.entries}>
          {entries.flatMap(({ entry, items }) =>
            isMemberKey(entry)
              ? member && <MemberPart key={entry} place="sideEntry" entry={entry} />
              : items.map((item) => (
                  <li key={menuItemKey(item)} data-category={item.category}>
                    <MenuLink item={item} className={styles.link} tooltip />
                    {entry === 'download' && <AppCodesToggle />}
                  </li>
                )),
          )}
        </ul>
        {member && <MemberPart place="sideEnd" />}
      </nav>
      <LanguageSelect />
      <Carousel
        label={t('frame.sideBanners')}
        part="side-banner"
        className={styles.banner}
        slides={banners.map((banner) => ({
          key: String(banner.id),
          content: <BannerSlide banner={banner} size="small" />,
        }))}
      />
    </div>
  );
}

/** The side bar's state lives on `<html>`, where the first-paint script puts it. */
function useCollapsed(): [collapsed: boolean, toggle: () => void] {
  const site = useSite();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const collapsed = useHydrated() && document.documentElement.dataset.side === 'collapsed';
  return [
    collapsed,
    () => {
      const next = collapsed ? 'expanded' : 'collapsed';
      document.documentElement.dataset.side = next;
      localStore(site).set('side', next);
      redraw();
    },
  ];
}

export function SideBar(): ReactNode {
  const { t } = useTranslation();
  const [collapsed, toggle] = useCollapsed();
  return (
    <aside className={styles.sideBar} aria-label={t('frame.menu')} data-part="side-bar">
      <div className={styles.top}>
        <Link to="/" className={styles.logo}>
          <Logo />
        </Link>
        <button
          type="button"
          className={button.icon}
          aria-label={t(collapsed ? 'frame.expand' : 'frame.collapse')}
          aria-expanded={!collapsed}
          onClick={toggle}
        >
          <PanelLeft />
        </button>
      </div>
      <SideMenu />
    </aside>
  );
}
