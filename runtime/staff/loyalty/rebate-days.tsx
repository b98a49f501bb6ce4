import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import type { RebateDay } from '../../../schemas/staff/loyalty.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useStaffList } from '../lib/calls.ts';

type DayColumn = Column<RebateDay, StaffReply<'rebateDays'>['totals']>;

/** What accrued on each day, to one player or to the brand's. */
export function RebateDays({ memberId }: { memberId?: number }): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const { queryKey, load } = useStaffList('rebateDays');
  const players: DayColumn = { kind: 'count', header: t('staff:players.title'), value: (row) => row.players };
  const columns: DayColumn[] = [
    { kind: 'day', header: t('staff:loyalty.day'), value: (row) => row.day },
    ...(memberId ? [] : [players]),
    {
      kind: 'money',
      header: t('staff:loyalty.validBet'),
      value: (row) => row.validBet,
      total: (totals) => totals.validBet,
    },
    {
      kind: 'money',
      header: t('staff:loyalty.accrued'),
      value: (row) => row.accrued,
      total: (totals) => totals.accrued,
    },
  ];
  return (
    <Report
      title={t('staff:loyalty.byDay')}
      queryKey={[...queryKey, memberId]}
      filter={days.range}
      load={(request) => load({ ...request, memberId })}
      columns={columns}
      rowKey={(row) => row.day}
      controls={<DateFilter days={days} />}
      footnote={t('staff:loyalty.byDayNote')}
      empty={{ icon: HandCoins, title: t('staff:loyalty.noDays'), text: t('staff:loyalty.noDaysText') }}
    />
  );
}
