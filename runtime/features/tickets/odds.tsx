import { type ReactNode, useId } from 'react';
import type { PrizeGame } from '../../../schemas/rewards.ts';
import { type Prize, chanceText } from '../../../schemas/tickets.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { RewardLine } from '../../ui/reward/reward.tsx';
import * as styles from './tickets.css.ts';

export function Odds({ game, prizes }: { game: PrizeGame; prizes: readonly Prize[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const id = useId();
  const likeliestFirst = [...prizes.entries()].sort(([, a], [, b]) => b.chance - a.chance);
  return (
    <section className={styles.odds} aria-labelledby={id} data-part="odds">
      <h3 id={id} className={styles.heading}>
        {t('tickets:odds')}
      </h3>
      <ul>
        {likeliestFirst.map(([place, { reward, chance }]) => (
          <li key={place} className={styles.prize}>
            {reward ? <RewardLine reward={reward} /> : t('reward:nothing')}
            <span className={styles.chance}>{chanceText(chance, locale)}</span>
          </li>
        ))}
      </ul>
      <p className={styles.note}>
        {t('tickets:fair')} {game === 'prize-wheel' && t('tickets:slices')}
      </p>
    </section>
  );
}
