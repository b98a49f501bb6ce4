import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { memberInfoCall } from '../../../schemas/api/endpoints.generated.ts';
import { vipBadges } from '../../../schemas/loyalty.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { useApi } from '../../lib/api.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { VipBadge } from '../../ui/reward/vip-badge.tsx';
import * as styles from './vip.css.ts';

const freshMs = 60_000;

/** The player's level, beside their name. */
export function VipLabel(): ReactNode {
  const { t } = useTranslation();
  const { language } = useApi();
  const { member, load } = useSession();
  // Member info is from the login. Play may have raised the level since, and the language may have changed.
  useQuery({ queryKey: [memberInfoCall.name, member?.id, language], queryFn: load, staleTime: freshMs });
  if (!member?.vipLabel || member.playBlocked) return null;
  const { vipLabel: name, vipRank: rank, vipBadge } = member;
  return (
    <span className={styles.label} data-part="vip-label">
      {isOneOf(vipBadges, vipBadge) && <VipBadge badge={vipBadge} className={styles.labelBadge} />}
      <bdi className={styles.labelText}>{rank ? t('vip:label', { name, rank }) : name}</bdi>
    </span>
  );
}
