import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Check, Lock } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { claimVipGiftCall, vipCall } from '../../../schemas/api/endpoints.generated.ts';
import type { ShownLevel, VipStanding } from '../../../schemas/api/vip.ts';
import { vipMeasures } from '../../../schemas/rules/vip.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { VipBadge } from '../../ui/reward/vip-badge.tsx';
import { refreshBalance } from '../wallet/follow-play.ts';
import { useMoney } from '../wallet/use-money.ts';
import * as styles from './vip.css.ts';

interface LevelProps {
  level: ShownLevel;
  rank: number;
  standing: VipStanding;
}

function Gift({ level: { key, name, gift, claimedAt }, rank, standing }: LevelProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const queryClient = useQueryClient();
  const refusalText = useRewardRefusal();
  const state = useRef<HTMLOutputElement>(null);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => send(api, claimVipGiftCall, { level: key, revision: standing.revision }),
    // The button is about to go, and would take the focus with it.
    onSuccess: () => state.current?.focus(),
    onSettled() {
      refreshBalance(queryClient);
      return queryClient.invalidateQueries({ queryKey: [vipCall.name] });
    },
  });
  if (!gift) return null;
  const isReached = rank <= standing.rank;
  const claim = (): void => (isPending ? undefined : mutate());

  return (
    <>
      <div className={styles.gift}>
        <RewardLine reward={gift} />
        <output ref={state} tabIndex={-1} className={styles.claimed}>
          {claimedAt && <Check className={styles.stateIcon} />}
          {claimedAt && t('vip:claimed')}
        </output>
        {!claimedAt && isReached && (
          <button
            type="button"
            className={button.primary}
            aria-label={t('vip:claimNamed', { name })}
            aria-disabled={isPending}
            onClick={claim}
          >
            {t('vip:claim')}
          </button>
        )}
        {!claimedAt && !isReached && (
          <span className={styles.state}>
            <Lock className={styles.stateIcon} />
            {t('vip:locked')}
          </span>
        )}
      </div>
      {!claimedAt && <FormFailure error={error} text={refusalText(error)} onRetry={claim} />}
    </>
  );
}

export function LevelCard({ level, rank, standing }: LevelProps): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const isOwn = rank === standing.rank;
  return (
    <li className={styles.level} aria-current={isOwn || undefined} data-part="vip-level">
      <div className={styles.head}>
        <VipBadge badge={level.badge} className={styles.levelBadge} />
        <div>
          <h3 className={styles.name}>
            <bdi>{level.name}</bdi>
          </h3>
          <p className={styles.note}>{t(isOwn ? 'vip:ownRank' : 'vip:rank', { rank })}</p>
        </div>
      </div>
      <dl>
        {vipMeasures.map((measure) => (
          <div key={measure} className={styles.pair}>
            <dt className={styles.note}>{t(`vip:${measure}`)}</dt>
            <dd className={styles.figure}>
              {Number(level[measure]) > 0 ? money(level[measure]) : t('vip:notNeeded')}
            </dd>
          </div>
        ))}
      </dl>
      <Gift level={level} rank={rank} standing={standing} />
    </li>
  );
}
