import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import type { DashboardDay, DashboardFigures } from '../../../schemas/staff/dashboard.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { filters } from '../../ui/report/filters.css.ts';
import { ColumnTotals } from '../../ui/report/totals.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { EmptyState } from '../../ui/states.tsx';
import { useStaffQuery } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { cardTitle, note } from '../ui/console.css.ts';
import { Loaded, Page } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { Charts } from './charts.tsx';
import * as styles from './dashboard.css.ts';

type DayColumn = Column<DashboardDay, DashboardFigures>;

const counts = ['registrations', 'firstDeposits'] as const;
const amounts = ['deposits', 'withdrawals', 'grossRevenue', 'bonusCost', 'netRevenue', 'balances'] as const;

function Results({ rows, totals }: StaffReply<'dashboard'>): ReactNode {
  const { t } = useTranslation();
  const brand = useBrand();
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) {
    return (
      <EmptyState
        icon={CalendarClock}
        title={t('staff:dashboard.none')}
        text={t('staff:dashboard.noneText')}
      />
    );
  }
  const columns: DayColumn[] = [
    { kind: 'day', header: t('staff:dashboard.day'), value: (row) => row.day },
    ...counts.map((name): DayColumn => ({
      kind: 'count',
      header: t(`staff:dashboard.figure.${name}`),
      value: (row) => row[name],
      total: (sums) => sums[name],
    })),
    ...amounts.map((name): DayColumn => ({
      kind: 'money',
      header: t(`staff:dashboard.figure.${name}`),
      value: (row) => row[name],
      total: (sums) => sums[name],
      signed: name === 'netRevenue',
    })),
  ];
  const title = t('staff:dashboard.byDay');

  return (
    <>
      <div className={styles.figures}>
        <ColumnTotals label={t('staff:dashboard.totals')} columns={columns} totals={totals} />
      </div>
      {rows.length > 1 && <Charts rows={rows} />}
      <h2 className={cardTitle}>{title}</h2>
      <WholeTable
        title={title}
        fileName={[brand.name, ...new Set([first.day, last.day])].join(' ')}
        columns={columns}
        rows={[...rows].reverse()}
        totals={totals}
        rowKey={(row) => row.day}
      />
      <p className={note}>{t('staff:dashboard.footnote')}</p>
    </>
  );
}

export function DashboardPage(): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useBrand();
  const days = useDays();
  const query = useStaffQuery('dashboard', days.range);
  return (
    <Page title={t('staff:dashboard.title')} note={t('staff:dashboard.note', { timeZone })}>
      <div className={filters}>
        <DateFilter days={days} />
      </div>
      <Loaded query={query}>{(reply) => <Results {...reply} />}</Loaded>
    </Page>
  );
}
