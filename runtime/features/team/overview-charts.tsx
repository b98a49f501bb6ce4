import type { ReactNode } from 'react';
import type { TeamDay } from '../../../schemas/api/team.ts';
import { maxChartDays } from '../../../schemas/team.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Chart, type Series } from '../../ui/chart.tsx';
import { dayText, moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as styles from './team.css.ts';

type Figure = Exclude<keyof TeamDay, 'day'>;

export function OverviewCharts({ days }: { days: readonly TeamDay[] }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const shared = {
    rows: days.slice(-maxChartDays),
    dayHeader: t('records:column.day'),
    formatDay: (day: string): string => dayText(day, format, { day: 'numeric', month: 'short' }),
    formatTick: (value: number): string => value.toLocaleString(format.locale, { notation: 'compact' }),
  };
  const figureText = (figure: number | string): string =>
    typeof figure === 'number' ? figure.toLocaleString(format.locale) : moneyText(figure, format);
  const series = (name: Figure, label: string, tone: Series<TeamDay>['tone']): Series<TeamDay> => ({
    label,
    tone,
    value: (row) => row[name],
    text: (row) => figureText(row[name]),
  });

  return (
    <div className={styles.charts}>
      <Chart
        {...shared}
        title={t('team:chart.play')}
        series={[series('validBet', t('records:column.validBet'), 'brand')]}
      />
      {/* On one scale, a large win would flatten the bets. */}
      <Chart
        {...shared}
        title={t('records:profit.chart')}
        series={[series('profit', t('records:column.profit'), 'neutral')]}
      />
      <Chart
        {...shared}
        title={t('team:chart.cash')}
        series={[
          series('deposits', t('team:deposits'), 'success'),
          series('withdrawals', t('team:withdrawals'), 'neutral'),
        ]}
      />
      <Chart
        {...shared}
        title={t('team:chart.members')}
        series={[
          series('active', t('contracts:terms.activeMembers'), 'brand'),
          series('joined', t('team:joined'), 'neutral'),
        ]}
      />
    </div>
  );
}
