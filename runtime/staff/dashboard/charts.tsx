import type { ReactNode } from 'react';
import type { DashboardDay, DashboardFigures } from '../../../schemas/staff/dashboard.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Chart, type Series } from '../../ui/chart.tsx';
import { dayText, moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as styles from './dashboard.css.ts';

export function Charts({ rows }: { rows: readonly DashboardDay[] }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const compact = new Intl.NumberFormat(format.locale, { notation: 'compact', maximumSignificantDigits: 4 });
  const shared = {
    rows,
    dayHeader: t('staff:dashboard.day'),
    formatDay: (day: string): string => dayText(day, format, { day: 'numeric', month: 'short' }),
    formatTick: (value: number): string => compact.format(value),
  };
  const series = (
    name: keyof DashboardFigures,
    tone: Series<DashboardDay>['tone'],
  ): Series<DashboardDay> => ({
    label: t(`staff:dashboard.figure.${name}`),
    tone,
    value: (row) => row[name],
    text: ({ [name]: figure }) =>
      typeof figure === 'number' ? figure.toLocaleString(format.locale) : moneyText(figure, format),
  });

  return (
    <div className={styles.charts}>
      <Chart
        {...shared}
        title={t('staff:dashboard.chart.revenue')}
        series={[
          series('grossRevenue', 'brand'),
          series('bonusCost', 'warning'),
          series('netRevenue', 'success'),
        ]}
      />
      <Chart
        {...shared}
        title={t('staff:dashboard.chart.cashier')}
        series={[series('deposits', 'brand'), series('withdrawals', 'warning')]}
      />
      <Chart
        {...shared}
        title={t('staff:dashboard.chart.players')}
        series={[series('registrations', 'brand'), series('firstDeposits', 'success')]}
      />
      <Chart
        {...shared}
        title={t('staff:dashboard.chart.balances')}
        shape="lines"
        series={[series('balances', 'brand')]}
      />
    </div>
  );
}
