import { Headset, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { useApi } from '../../lib/api.ts';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BalanceBox } from '../lazy-parts.ts';
import { useHasSupport } from '../../lib/use-has-support.ts';
import { DemoNotice } from '../../ui/demo-notice.tsx';
import { Account } from './account.tsx';
import { HeaderNav } from './header-nav.tsx';
import * as styles from './header.css.ts';
import { LanguageSelect } from './language-select.tsx';
import { Logo } from './logo.tsx';
import { Tools } from './tools.tsx';

export function Header({ onOpenMenu }: { onOpenMenu: () => void }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const openDialog = useOpenDialog();
  const hasSupport = useHasSupport();
  const { role } = useSession();
  const { layout } = api.site;

  return (
    <header className={styles.header} data-part="header">
      <DemoNotice part="demo-notice" />
      <div className={styles.bar} data-player={role}>
        {layout === 'topnav' && (
          <button
            type="button"
            className={styles.menuButton}
            aria-label={t('frame.menu')}
            aria-haspopup="dialog"
            onClick={onOpenMenu}
          >
            <Menu />
          </button>
        )}
        <Link to="/" className={styles.logo}>
          <Logo />
        </Link>
        {layout === 'sidebar' && <HeaderNav />}
        <div className={styles.actions}>
          <div className={styles.tools}>
            <Tools />
          </div>
          {layout === 'topnav' && (
            <div className={styles.language}>
              <LanguageSelect />
            </div>
          )}
          {hasSupport && (
            <button
              type="button"
              className={role ? styles.supportBesideCashier : styles.support}
              aria-haspopup="dialog"
              title={t('menu.support')}
              onClick={() => openDialog('support')}
            >
              <Headset />
              <span className={styles.supportLabel}>{t('menu.support')}</span>
            </button>
          )}
          {mayAccess('member', role) && <BalanceBox />}
          <Account />
        </div>
      </div>
      {layout === 'topnav' && <HeaderNav />}
    </header>
  );
}
