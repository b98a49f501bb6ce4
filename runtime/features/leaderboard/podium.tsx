import { type ReactNode, useCallback } from 'react';
import type { Standings } from '../../../schemas/api/leaderboards.ts';
import { composeMedal } from '../../../schemas/brand/art/medal.ts';
import { formatDigits } from '../../lib/format.ts';
import { useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Picture } from '../../ui/picture.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import * as styles from './podium.css.ts';

export const podiumSize = 3;

function Step({ place, standings }: { place: number; standings: Standings }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const rewardText = useRewardText();
  const colors = useSite().art;
  const compose = useCallback(() => composeMedal(place, colors), [place, colors]);
  const holder = standings.places[place - 1];
  const prize = standings.prizes[place - 1];
  return (
    <li className={styles.step} data-place={place} data-taken={Boolean(holder)}>
      <Picture image={undefined} compose={compose} className={styles.medal} prerendered />
      <p className={styles.name}>
        {holder ? <bdi>{holder.name}</bdi> : t('leaderboard:vacant')}
        {holder?.isOwn && <span className={styles.you}>{t('leaderboard:you')}</span>}
      </p>
      <p className={styles.score}>{holder && <bdi>{moneyText(holder.score, format)}</bdi>}</p>
      <div className={styles.block}>
        <span className={styles.numeral}>{formatDigits(place, format.locale)}</span>
        {prize && <span className={styles.prize}>{rewardText(prize)}</span>}
      </div>
    </li>
  );
}

export function Podium({ standings }: { standings: Standings }): ReactNode {
  const { t } = useTranslation();
  return (
    <ol className={styles.podium} aria-label={t('leaderboard:podium')} data-part="podium">
      {Array.from({ length: podiumSize }, (_, index) => (
        <Step key={index} place={index + 1} standings={standings} />
      ))}
    </ol>
  );
}
