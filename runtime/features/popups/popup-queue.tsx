import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { Popup } from '../../../schemas/api/content.ts';
import { routeAt } from '../../lib/over-page.ts';
import { useSite } from '../../lib/site.ts';
import { closePopup, isClosed, nameOf } from './closed-popups.ts';

export interface PopupDialogProps {
  popup: Popup;
  onClose: (forToday: boolean) => void;
}

/** Longer than the gap between two dialogs of one flow. */
const quietMs = 400;

/** Calls back once no dialog has been open for a moment. Dialogs have many owners, so this watches the page. */
function whenNoDialog(then: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function look(): void {
    if (document.querySelector('dialog[open]')) {
      clearTimeout(timer);
      timer = undefined;
    } else timer ??= setTimeout(then, quietMs);
  }
  const observer = new MutationObserver(look);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  look();
  return () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}

interface PopupQueueProps {
  popups: readonly Popup[];
  Dialog: ComponentType<PopupDialogProps>;
}

/** Shows the popups that are not closed, one at a time, and never over another dialog, a game or the agent centre. */
export function PopupQueue({ popups, Dialog }: PopupQueueProps): ReactNode {
  const site = useSite();
  const route = routeAt(useLocation().pathname);
  // Holds them where the browser refuses storage.
  const [closed, setClosed] = useState<readonly string[]>([]);
  const [shownName, setShownName] = useState<string>();
  const open = popups.filter((popup) => !closed.includes(nameOf(popup)) && !isClosed(site, popup));
  const shown = open.find((popup) => nameOf(popup) === shownName);
  const isWelcome = !route?.gamePage && !route?.overPage && route?.access !== 'agent';
  const due = !shown && isWelcome && open[0] && nameOf(open[0]);

  useEffect(() => (due ? whenNoDialog(() => setShownName(due)) : undefined), [due]);

  return (
    shown && (
      <Dialog
        key={shownName}
        popup={shown}
        onClose={(forToday) => {
          closePopup(site, shown, forToday);
          setClosed([...closed, nameOf(shown)]);
        }}
      />
    )
  );
}
