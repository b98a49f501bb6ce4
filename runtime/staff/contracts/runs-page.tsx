import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { contractKinds } from '../../../schemas/contracts.ts';
import type { SettlementRun } from '../../../schemas/staff/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { Report } from '../../ui/report/report.tsx';
import { pastPresets, useDays } from '../../ui/report/use-days.ts';
import { KindFilter } from '../../ui/statements/statement-report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { smallButton } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';

export function RunsPage(): ReactNode {
  const { t } = useTranslation();
  const days = useDays('previous30', [...pastPresets, 'all']);
  const kind = useChoice('kind', contractKinds);
  const list = useStaffList('settlementRuns');
  const columns: Column<SettlementRun, { total: string }>[] = [
    { kind: 'time', header: t('contracts:statement.from'), value: (row) => row.periodStart },
    { kind: 'time', header: t('contracts:statement.to'), value: (row) => row.periodEnd },
    { kind: 'text', header: t('contracts:statement.kind'), value: (row) => t(`contracts:kind.${row.kind}`) },
    { kind: 'time', header: t('staff:contracts.closedAt'), value: (row) => row.closedAt },
    { kind: 'count', header: t('staff:contracts.agents'), value: (row) => row.agents },
    {
      kind: 'money',
      header: t('staff:contracts.total'),
      value: (row) => row.total,
      total: ({ total }) => total,
    },
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => (
        <Link to={`/statements?kind=${row.kind}&run=${row.periodStart}`} className={smallButton}>
          {t('contracts:statement.title')}
        </Link>
      ),
    },
  ];

  return (
    <Page title={t('staff:contracts.runs')} note={t('staff:contracts.runsNote')}>
      <Report
        {...list}
        title={t('staff:contracts.runs')}
        filter={{ ...days.range, kind }}
        columns={columns}
        rowKey={(row) => `${row.kind} ${row.periodStart}`}
        controls={
          <>
            <DateFilter days={days} />
            <KindFilter kind={kind} />
          </>
        }
        empty={{
          icon: CalendarCheck,
          title: t('staff:contracts.noRuns'),
          text: t('contracts:statement.noneText'),
        }}
      />
    </Page>
  );
}
