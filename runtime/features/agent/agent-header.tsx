import { House, LogOut, Menu } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'react-router-dom';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { useSession } from '../../lib/session.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useNow } from '../../lib/use-now.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { DemoNotice } from '../../ui/demo-notice.tsx';
import * as styles from './agent-header.css.ts';
import { brandClock } from './brand-clock.ts';
import type { FrameParts } from './frame-parts.ts';

/** Periods and reports run on the brand's time, which may not be the agent's own. */
function Clock(): ReactNode {
  const { timeZone } = useSite();
  const { locale } = useLanguage();
  const now = useNow();
  const { time, day, offset } = useMemo(() => brandClock(timeZone, locale), [timeZone, locale])(now);
  return (
    <p className={styles.clock} data-part="agent-clock">
      <time className={styles.time} dateTime={new Date(now).toISOString()}>
        {time}
      </time>
      <span className={styles.zone}>
        <span className={styles.day}>{day}</span>
        <bdi>{offset}</bdi>
      </span>
    </p>
  );
}

export function AgentHeader({ parts, onOpenMenu }: { parts: FrameParts; onOpenMenu: () => void }): ReactNode {
  const { t } = useTranslation();
  const { member } = useSession();
  const openDialog = useOpenDialog();
  return (
    <header className={styles.header} data-part="agent-header">
      <DemoNotice part="demo-notice" />
      <div className={styles.bar}>
        <button
          type="button"
          className={styles.menuButton}
          aria-label={t('frame.menu')}
          aria-haspopup="dialog"
          onClick={onOpenMenu}
        >
          <Menu />
        </button>
        <Clock />
        <p className={styles.who}>
          <span className={styles.avatar}>
            <Avatar size="small" />
          </span>
          <bdi className={styles.name}>{member?.nickname || member?.account}</bdi>
        </p>
        <div className={styles.tools}>
          <parts.SchemeSwitch />
          <parts.LanguageSelect />
        </div>
        <Link to="/" className={styles.action}>
          <House />
          <span className={styles.label}>{t('agent:lobby')}</span>
        </Link>
        <button
          type="button"
          className={styles.action}
          aria-haspopup="dialog"
          onClick={() => openDialog('signOut', '/agent')}
        >
          <LogOut />
          <span className={styles.label}>{t('account.signOut')}</span>
        </button>
      </div>
    </header>
  );
}
