import type { ReactNode } from 'react';
import { missionsToClaimCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { CountBadge } from '../../ui/count-badge.tsx';

function Count(): ReactNode {
  const { t } = useTranslation();
  const { data: count = 0 } = useOwnQuery(missionsToClaimCall, {});
  return <CountBadge count={count} label={t('missions:toClaim', { count })} />;
}

/** The entry may be a link to an operator's own platform, which has no such call. */
export function MissionsBadge(): ReactNode {
  return useApi().offers('missions') && <Count />;
}
