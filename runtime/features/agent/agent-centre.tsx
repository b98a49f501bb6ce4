import { SearchX } from 'lucide-react';
import { type ReactNode, createElement, useEffect, useRef, useState } from 'react';
import { Link, useLocation, useMatch } from 'react-router-dom';
import { type AgentPage, agentPages } from '../../../schemas/agent-pages.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { agentPageAddress } from '../../lib/agent-pages.ts';
import { useApi } from '../../lib/api.ts';
import { usePageTitle } from '../../lib/page-title.ts';
import { Slot } from '../../lib/slots.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/states.tsx';
import * as styles from './agent-centre.css.ts';
import { AgentHeader } from './agent-header.tsx';
import { AgentMenu } from './agent-menu.tsx';
import type { FrameParts } from './frame-parts.ts';

function useCurrentPage(): AgentPage | undefined {
  const api = useApi();
  const named = useMatch('/agentHome/:page')?.params.page?.toLowerCase();
  return keysOf(agentPages).find(
    (page) => (!named || page.toLowerCase() === named) && agentPageAddress(api, page),
  );
}

/** The frame at `/agentHome`, which stands in place of the lobby's. */
export function AgentCentre({ parts }: { parts: FrameParts }): ReactNode {
  const { t } = useTranslation();
  const { key } = useLocation();
  const current = useCurrentPage();
  const title = current ? t(`agent:pages.${current}`) : t('agent:title');
  const main = useRef<HTMLElement>(null);
  const last = useRef(current);
  // The drawer is open for the location that opened it, so following a link closes it.
  const [drawerAt, setDrawerAt] = useState<string>();
  if (drawerAt !== undefined && drawerAt !== key) setDrawerAt(undefined);
  const closeDrawer = (): void => setDrawerAt(undefined);
  usePageTitle(title);

  useEffect(() => {
    if (last.current !== current) main.current?.focus({ preventScroll: true });
    last.current = current;
  }, [current]);

  return (
    <div className={styles.frame} data-part="agent-centre">
      <a href="#main" className={styles.skipLink}>
        {t('frame.skip')}
      </a>
      <aside className={styles.side} aria-label={t('frame.sideNavigation')}>
        <Link to="/" className={styles.logo}>
          <parts.Logo />
        </Link>
        <AgentMenu parts={parts} current={current} />
      </aside>
      <div className={styles.column}>
        <AgentHeader parts={parts} onOpenMenu={() => setDrawerAt(key)} />
        <main id="main" ref={main} tabIndex={-1} className={styles.main} data-part="main">
          <h1 className={styles.title}>{title}</h1>
          <div key={current} data-part="agent-page">
            {current ? (
              createElement(parts.screens[current].Screen)
            ) : (
              <EmptyState icon={SearchX} title={t('notFound.title')} text={t('notFound.text')} />
            )}
          </div>
        </main>
      </div>
      {drawerAt === key && (
        <Dialog variant="drawer" title={t('agent:title')} closeOnCover onClose={closeDrawer}>
          <AgentMenu parts={parts} current={current} onChoose={closeDrawer} />
          <div className={styles.drawerTools}>
            <parts.LanguageSelect />
            <parts.SchemeSwitch />
          </div>
        </Dialog>
      )}
      <Slot name="contracts" />
    </div>
  );
}
