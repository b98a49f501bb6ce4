import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { amendMember } from '../../lib/session-store.ts';
import { useSession } from '../../lib/session.ts';
import { useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { CountBadge } from '../../ui/count-badge.tsx';
import { refreshBalance } from '../wallet/follow-play.ts';
import { totalOf, useUnreadQuery } from './queries.ts';

const pollMs = 30_000;

/** Keeps member info's count true. Mount it once. */
export function useFollowUnread(): void {
  const site = useSite();
  const queryClient = useQueryClient();
  const known = useSession().member?.unreadMessageCount ?? 0;
  const { data } = useQuery({ ...useUnreadQuery(), refetchInterval: pollMs, refetchOnWindowFocus: true });
  const count = data && totalOf(data);

  useEffect(() => {
    if (count === undefined || count === known) return;
    amendMember(site, { unreadMessageCount: count });
    // Most notices tell of money that has moved.
    if (count > known) refreshBalance(queryClient);
  }, [site, queryClient, count, known]);
}

export function UnreadBadge(): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery(useUnreadQuery());
  const count = data ? totalOf(data) : 0;
  return <CountBadge count={count} label={t('member:badge.unread', { count })} />;
}
