import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VipStanding } from '../../../schemas/api/vip.ts';
import { vipMeasures } from '../../../schemas/rules/vip.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ProgressBar } from '../../ui/reward/reward.tsx';
import { VipBadge } from '../../ui/reward/vip-badge.tsx';
import { useMoney } from '../wallet/use-money.ts';
import * as styles from './vip.css.ts';

/** The player's level, and their totals against the next one's thresholds. */
export function StandingCard({ standing }: { standing: VipStanding }): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const { levels, rank } = standing;
  const [own, next] = [levels[rank - 1], levels[rank]];
  const badge = (own ?? next)?.badge;

  return (
    <section className={styles.standing} aria-label={t('vip:own')} data-part="vip-standing">
      {badge && (
        <VipBadge
          badge={badge}
          className={own ? styles.ownBadge : `${styles.ownBadge} ${styles.unreached}`}
        />
      )}
      <div>
        <p className={styles.note}>{own ? t('vip:ownRank', { rank }) : t('vip:own')}</p>
        <p className={styles.ownName}>
          <bdi>{own?.name ?? t('vip:noLevel')}</bdi>
        </p>
        <p className={styles.note}>{next ? t('vip:next', { name: next.name }) : t('vip:highest')}</p>
      </div>
      <div className={styles.measures}>
        {vipMeasures.map((measure) => {
          const [label, done, goal] = [t(`vip:${measure}`), standing[measure], Number(next?.[measure] ?? 0)];
          const isShort = Number(done) < goal;
          return (
            <div key={measure} className={styles.measure}>
              <p className={styles.pair}>
                <span className={styles.note}>{label}</span>
                <span className={isShort ? styles.figure : styles.met}>
                  {goal > 0 && !isShort && <Check className={styles.stateIcon} />}
                  {isShort
                    ? t('vip:progress', { done: money(done), goal: money(next?.[measure]) })
                    : money(done)}
                </span>
              </p>
              {goal > 0 && <ProgressBar label={label} done={Number(done)} goal={goal} />}
            </div>
          );
        })}
      </div>
    </section>
  );
}
