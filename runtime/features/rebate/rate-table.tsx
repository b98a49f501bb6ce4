import type { ReactNode } from 'react';
import type { Rebate } from '../../../schemas/api/rebate.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { percentText } from '../../ui/reward/percent-text.ts';
import * as styles from './rebate.css.ts';

const rules = ['earn', 'validBet', 'cash', 'rollback'] as const;

/** A grid stays one on a phone, where the usual table would become a long card for each level. */
export function RateTable({ rebate: { categories, tiers, tier } }: { rebate: Rebate }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const columns = tiers.map(({ level, rates }, rank) => ({
    rank,
    rates,
    name: level ?? t(tiers.length > 1 ? 'rebate:noLevel' : 'rebate:rate'),
    current: (rank === tier && tiers.length > 1) || undefined,
  }));

  return (
    <div className={styles.section}>
      <section
        className={styles.frame}
        aria-label={t('rebate:tab.rates')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        data-part="rebate-rates"
      >
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col" className={styles.cell}>
                {t('rebate:category')}
              </th>
              {columns.map(({ rank, name, current }) => (
                <th key={rank} scope="col" className={styles.cell} aria-current={current}>
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {categories.map((category) => (
              <tr key={category}>
                <th scope="row" className={styles.cell}>
                  {t(`reward:category.${category}`)}
                </th>
                {columns.map(({ rank, rates, current }) => (
                  <td key={rank} className={styles.cell} aria-current={current}>
                    {percentText(rates[category], locale)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <ul className={styles.rules}>
        {rules.map((rule) => (
          <li key={rule}>{t(`rebate:rules.${rule}`)}</li>
        ))}
      </ul>
    </div>
  );
}
