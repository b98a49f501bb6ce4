import { CirclePause, Crown } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { vipCall } from '../../../schemas/api/endpoints.generated.ts';
import type { VipStanding } from '../../../schemas/api/vip.ts';
import { amendMember } from '../../lib/session-store.ts';
import { useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { stack } from '../../ui/common.css.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { LevelCard } from './level-card.tsx';
import { StandingCard } from './standing-card.tsx';
import * as styles from './vip.css.ts';

const rules = ['level', 'validBet', 'gift'] as const;

/** Keeps the label in the menu beside this page in step with it. */
function useFollowLevel(standing: VipStanding | undefined): void {
  const site = useSite();
  useEffect(() => {
    if (!standing || standing.isBlocked) return;
    const { rank, levels } = standing;
    const own = levels[rank - 1];
    amendMember(site, { isVip: rank > 0, vipRank: rank, vipLabel: own?.name, vipBadge: own?.badge });
  }, [site, standing]);
}

export function VipPage(): ReactNode {
  const { t } = useTranslation();
  const { data: standing, error, refetch } = useOwnQuery(vipCall, {});
  useFollowLevel(standing);
  if (!standing) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (standing.isBlocked)
    return <EmptyState icon={CirclePause} title={t('vip:paused')} text={t('vip:pausedText')} />;
  if (standing.levels.length === 0)
    return <EmptyState icon={Crown} title={t('vip:none')} text={t('vip:noneText')} />;

  return (
    <div className={stack} data-part="vip">
      <StandingCard standing={standing} />
      <ol className={styles.levels} aria-label={t('vip:levels')}>
        {standing.levels.map((level, index) => (
          <LevelCard key={level.key} level={level} rank={index + 1} standing={standing} />
        ))}
      </ol>
      <ul className={styles.rules}>
        {rules.map((rule) => (
          <li key={rule}>{t(`vip:rules.${rule}`)}</li>
        ))}
      </ul>
    </div>
  );
}
