import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayFigures, ProfitLine } from '../../../schemas/api/records.ts';
import { gameCategories } from '../../../schemas/categories.ts';
import { categoryKeys } from '../../lib/menu-keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { DayChart } from '../../ui/report/day-chart.tsx';
import { ChoiceFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { CategoryFilter, usePlayColumn } from '../../ui/records/play-columns.tsx';
import type { RecordSource } from '../../ui/records/source.ts';

const groupings = ['day', 'category'] as const;

export function ProfitReport(source: RecordSource<'profit'>): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const by = useChoice('by', groupings) ?? 'day';
  const category = useChoice('category', gameCategories);
  const amount = usePlayColumn();
  const header = t(`records:column.${by}`);

  const columns: Column<ProfitLine, PlayFigures>[] = [
    by === 'day'
      ? { kind: 'day', header, value: ({ day }) => day }
      : { kind: 'text', header, value: (line) => line.category && t(`menu.${categoryKeys[line.category]}`) },
    {
      kind: 'count',
      header: t('records:column.rounds'),
      value: ({ rounds }) => rounds,
      total: ({ rounds }) => rounds,
    },
    amount('stake'),
    amount('bonusStake', 'export'),
    amount('validBet'),
    amount('payout'),
    amount('bonusPayout', 'export'),
    amount('profit'),
  ];

  return (
    <Report
      {...source}
      filter={{ ...days.range, by, category }}
      columns={columns}
      rowKey={(line) => `${line.day} ${line.category}`}
      controls={(reply) => (
        <>
          <DateFilter days={days} />
          <ChoiceFilter
            label={t('records:profit.by')}
            param="by"
            value={by}
            all={false}
            options={groupings.map((value) => ({ value, label: t(`records:column.${value}`) }))}
          />
          <CategoryFilter value={category} offered={reply?.categories} />
        </>
      )}
      summary={(reply) => (
        <DayChart title={t('records:profit.chart')} points={reply.days} range={days.range} />
      )}
      footnote={t('records:profit.note')}
      empty={{ icon: ChartColumn, title: t('records:bets.none'), text: t('records:tryOther') }}
    />
  );
}
