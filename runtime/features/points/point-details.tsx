import type { QueryKey } from '@tanstack/react-query';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallReply, CallRequest } from '../../../schemas/api/calls.ts';
import type { PointChange } from '../../../schemas/api/points.ts';
import { pointKinds } from '../../../schemas/points.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import { gain, loss } from '../../ui/report/cells.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter } from '../../ui/report/filters.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';

interface PointDetailsProps {
  queryKey: QueryKey;
  load: (request: CallRequest<'pointChanges'>) => Promise<CallReply<'pointChanges'>>;
  summary?: (reply: CallReply<'pointChanges'>) => ReactNode;
}

/** Each change to a player's points, for them or for staff. */
export function PointDetails(source: PointDetailsProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const days = useDays('all');
  const kind = useChoice('kind', pointKinds);
  const columns: Column<PointChange>[] = [
    { kind: 'text', header: t('points:field.type'), value: (row) => t(`points:kind.${row.kind}`) },
    { kind: 'time', header: t('points:field.time'), value: (row) => row.at },
    { kind: 'id', header: t('points:field.reference'), value: (row) => row.reference },
    {
      kind: 'text',
      header: t('points:field.name'),
      value: (row) => (row.source ? t(`reward:source.${row.source}`) : row.name),
    },
    { kind: 'money', header: t('points:field.amount'), value: (row) => row.amount },
    {
      kind: 'count',
      header: t('points:field.ratio'),
      value: ({ pointsRatio }) => (pointsRatio ? Number(pointsRatio) : undefined),
      only: 'export',
    },
    {
      kind: 'count',
      header: t('points:field.changed'),
      value: (row) => row.changedPoints,
      cell: ({ changedPoints }) => (
        <bdi className={changedPoints > 0 ? gain : loss}>
          {changedPoints.toLocaleString(locale, { signDisplay: 'always' })}
        </bdi>
      ),
    },
    { kind: 'count', header: t('points:field.balance'), value: (row) => row.pointsBalance },
  ];

  return (
    <Report
      {...source}
      title={t('points:view.details')}
      filter={{ ...days.range, kind }}
      columns={columns}
      rowKey={(row) => row.id}
      controls={
        <>
          <DateFilter days={days} />
          <ChoiceFilter
            label={t('points:field.type')}
            param="kind"
            value={kind}
            options={pointKinds.map((value) => ({ value, label: t(`points:kind.${value}`) }))}
          />
        </>
      }
      footnote={t('points:fractions')}
      empty={{ icon: Coins, title: t('points:empty.details'), text: t('points:empty.detailsText') }}
    />
  );
}
