import { type ReactNode, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import type { Access } from '../../schemas/api/declare.ts';
import { mayAccess } from '../../schemas/rules/access.ts';
import type { OverPageState } from '../lib/over-page.ts';
import { useSession } from '../lib/session.ts';
import { useHandOff } from './hand-off.ts';
import { dialogs } from './lazy-parts.ts';

/** Whether it is known who is here, with nothing that the player must answer first. */
export function useIsSettled(): boolean {
  const { phase } = useSession();
  return !useHandOff() && (phase === 'visitor' || phase === 'confirmed');
}

interface GuardProps {
  access?: Access | undefined;
  /** Shown until the server has confirmed or refused the session. */
  waiting?: ReactNode;
  children: ReactNode;
}

/** Shows a route to those who may open it. A visitor goes to the login dialog, which leads back here. */
export function Guard({ access = 'anyone', waiting = null, children }: GuardProps): ReactNode {
  const { phase, role } = useSession();
  const isSettled = useIsSettled();
  const navigate = useNavigate();
  const { pathname, search, hash, state } = useLocation();
  const { under }: OverPageState = state ?? {};
  const isAllowed = mayAccess(access, role);

  // Only signing out leads from a confirmed session straight to none.
  const [wasIn, setWasIn] = useState(false);
  const isIn = access !== 'anyone' && (phase === 'confirmed' || (phase === 'visitor' && wasIn));
  if (isIn !== wasIn) setWasIn(isIn);

  if (isAllowed) return children;
  if (!isSettled) return waiting;
  const wanted = pathname + search + hash;
  // The agents' landing page has their login, and tells anyone else how to become one.
  if (access === 'agent') return <Navigate to="/agent" replace state={isIn && !role ? null : { wanted }} />;
  if (role === 'trial')
    return (
      <dialogs.realAccount onClose={() => void (under ? navigate(-1) : navigate('/', { replace: true }))} />
    );
  if (isIn) return <Navigate to="/" replace />;
  return <Navigate to="/login" replace state={{ under, wanted } satisfies OverPageState} />;
}
