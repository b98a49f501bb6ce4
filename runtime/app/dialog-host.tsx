import { type ReactNode, useCallback, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useApi } from '../lib/api.ts';
import { type DialogId, OpenDialogContext } from '../lib/dialogs.ts';
import { overPageRoute } from '../lib/over-page.ts';
import { useParamDialog } from '../lib/params.ts';
import { Guard } from './guard.tsx';
import { dialogs, routeDialogs } from './lazy-parts.ts';
import { Popups } from './popups.tsx';
import { RouteDialog, useLeaveDialogAddress } from './route-dialog.tsx';
import { SessionKeeper } from './session-keeper.tsx';

/** Shows the dialog that was asked for, else the one that the address names. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const { key, pathname } = useLocation();
  const api = useApi();
  const game = useParamDialog('game');
  const leaveAddress = useLeaveDialogAddress();
  const [open, setOpen] = useState<{ id: DialogId; subject: string | undefined; key: string }>();
  const openDialog = useCallback((id: DialogId, subject?: string) => setOpen({ id, subject, key }), [key]);

  // A dialog belongs to the page that opened it.
  if (open && open.key !== key) setOpen(undefined);
  const Open = open && dialogs[open.id];
  const route = overPageRoute(pathname);
  const Routed = route && api.hasFeature(route.feature) && routeDialogs[route.feature];

  return (
    <OpenDialogContext value={openDialog}>
      {children}
      {api.live && game.value && <dialogs.game subject={game.value} onClose={game.close} />}
      {/* One opened from an address's dialog takes its place, and so closes by leaving that address. */}
      {Open && <Open subject={open.subject} onClose={route ? leaveAddress : () => setOpen(undefined)} />}
      {api.live && route && Routed && !Open && (
        <Guard key={route.feature} access={route.access}>
          <RouteDialog
            Dialog={Routed}
            visitorsOnly={route.feature === 'login' || route.path === '/register'}
            onClose={leaveAddress}
          />
        </Guard>
      )}
      {api.live && <SessionKeeper />}
      {api.live && api.hasFeature('popups') && <Popups />}
    </OpenDialogContext>
  );
}
