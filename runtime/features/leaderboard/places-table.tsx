import type { ReactNode } from 'react';
import type { Standings } from '../../../schemas/api/leaderboards.ts';
import { formatDigits } from '../../lib/format.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as styles from './leaderboard.css.ts';
import { you } from './podium.css.ts';
import { podiumSize } from './podium.tsx';

/** The places below the podium. */
export function PlacesTable({ standings }: { standings: Standings }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  return (
    <table className={styles.table} aria-label={t('leaderboard:rest')} data-part="places">
      <thead>
        <tr>
          <th scope="col">{t('leaderboard:place')}</th>
          <th scope="col">{t('leaderboard:player')}</th>
          <th scope="col">{t('leaderboard:score')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.places.slice(podiumSize).map(({ place, name, score, isOwn }) => (
          <tr key={place} data-own={isOwn}>
            <th scope="row">{formatDigits(place, format.locale)}</th>
            <td>
              <bdi>{name}</bdi>
              {isOwn && <span className={you}>{t('leaderboard:you')}</span>}
            </td>
            <td>
              <bdi>{moneyText(score, format)}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
