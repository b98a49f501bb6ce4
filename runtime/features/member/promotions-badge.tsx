import type { ReactNode } from 'react';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { CountBadge } from '../../ui/count-badge.tsx';

/** Member info holds the count, so the menus need neither a call nor the reward centre's chunk. */
export function PromotionsBadge(): ReactNode {
  const { t } = useTranslation();
  const count = useSession().member?.availablePromotionCount ?? 0;
  return <CountBadge count={count} label={t('member:badge.promotions', { count })} />;
}
