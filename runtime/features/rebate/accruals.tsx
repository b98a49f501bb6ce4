import type { ReactNode } from 'react';
import type { Rebate } from '../../../schemas/api/rebate.ts';
import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import { categoryKeys } from '../../lib/menu-keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { menuIcons } from '../../ui/icons.ts';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { percentText } from '../../ui/reward/percent-text.ts';
import * as styles from './rebate.css.ts';

/** What each category has earned since the last claim, and the player's rate there now. */
export function Accruals({
  rebate: { lines, categories, tiers, tier, carried },
}: {
  rebate: Rebate;
}): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const lineOf = (name: GameCategory): Rebate['lines'][number] | undefined =>
    lines.find(({ category }) => category === name);
  const shown = [...gameCategories.filter(lineOf), ...categories.filter((name) => !lineOf(name))];

  return (
    <div className={styles.section}>
      <p className={styles.note}>
        {t('rebate:sinceClaim')}{' '}
        {Number(carried) > 0 && t('rebate:carried', { amount: moneyText(carried, format) })}
      </p>
      <ul className={styles.categories}>
        {shown.map((category) => {
          const { validBet = '0', accrued = '0' } = lineOf(category) ?? {};
          const Icon = menuIcons[categoryKeys[category]];
          return (
            <li key={category} className={styles.category} data-part="rebate-category">
              <Icon className={styles.icon} />
              <div className={styles.words}>
                <p className={styles.strong}>
                  <span>{t(`reward:category.${category}`)}</span>
                  <bdi>{moneyText(accrued, format)}</bdi>
                </p>
                <p className={`${styles.pair} ${styles.note}`}>
                  <span>{t('rebate:validBet', { amount: moneyText(validBet, format) })}</span>
                  <span>
                    {t('rebate:rateNow', { rate: percentText(tiers[tier]?.rates[category], format.locale) })}
                  </span>
                </p>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
