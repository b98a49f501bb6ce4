import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Popup } from '../../schemas/api/content.ts';
import type { Execution } from '../../schemas/content.ts';
import { mayAccess } from '../../schemas/rules/access.ts';
import { announcementsQuery } from '../lib/announcements.ts';
import { useApi } from '../lib/api.ts';
import { useSession } from '../lib/session.ts';
import { sessionStore } from '../lib/storage.ts';
import { useIsSettled } from './guard.tsx';
import { PopupDialog, PopupQueue } from './lazy-parts.ts';

/** Undefined until the server has answered. A failure is no news, so it counts as none. */
function usePopups(audience: Execution, wanted: boolean): Popup[] | undefined {
  const { data, isError } = useQuery({
    ...announcementsQuery(
      useApi(),
      'PU',
      ({ popups = [] }) => popups.filter(({ execution }) => execution === audience),
      audience,
    ),
    ...(!wanted && { enabled: false }),
  });
  return wanted ? (data ?? (isError ? [] : undefined)) : [];
}

/** Finds the popups for whoever is here. Their code is fetched only when there are some. */
export function Popups(): ReactNode {
  const { site } = useApi();
  const { member, role } = useSession();
  const isSettled = useIsSettled();
  const isMember = mayAccess('member', role);
  const first = usePopups('F', isMember && sessionStore(site).get('firstLoginOf') === String(member?.id));
  const others = usePopups(isMember ? 'A' : 'B', isSettled);
  const popups = isSettled && first && others ? [...first, ...others] : [];
  return popups.length > 0 && <PopupQueue key={member?.id} popups={popups} Dialog={PopupDialog} />;
}
