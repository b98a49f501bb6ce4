import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as styles from './points.css.ts';

export function Price({ points, amount = '0' }: { points: number; amount?: string }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  return (
    <p className={styles.price}>
      <Coins className={styles.smallIcon} />
      {t('reward:points', { count: points })}
      {Number(amount) > 0 && <bdi className={styles.extra}>+ {moneyText(amount, format)}</bdi>}
    </p>
  );
}
