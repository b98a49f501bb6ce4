import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallReply } from '../../../schemas/api/calls.ts';
import { teamOverviewCall } from '../../../schemas/api/endpoints.generated.ts';
import type { TeamDay } from '../../../schemas/api/team.ts';
import type { ListPage } from '../../../schemas/lists.ts';
import { countDays } from '../../../schemas/rules/days.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { dayText, moneyText, useReportFormat } from '../../ui/report/format.ts';
import { note } from '../../ui/report/report.css.ts';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useCashColumns } from './cash-columns.ts';
import { DrillLink } from './drill-link.tsx';
import { OverviewCharts } from './overview-charts.tsx';
import * as styles from './team.css.ts';
import { useSource } from './use-source.ts';

type Overview = CallReply<'teamOverview'>;
type Totals = Overview['totals'];

function useColumns(): Column<TeamDay, Totals>[] {
  const { t } = useTranslation();
  const format = useReportFormat();
  const count = (name: 'joined' | 'active', header: string): Column<TeamDay, Totals> => ({
    kind: 'count',
    header,
    value: (row) => row[name],
    total: (totals) => totals[name],
  });
  const play = (name: 'validBet' | 'profit'): Column<TeamDay, Totals> => ({
    kind: 'money',
    header: t(`records:column.${name}`),
    value: (row) => row[name],
    total: (totals) => totals[name],
    signed: name === 'profit',
  });
  return [
    {
      kind: 'day',
      header: t('records:column.day'),
      value: ({ day }) => day,
      cell: ({ day }) => (
        <DrillLink page="palStatementsAgentCopy" params={{ from: day, to: day }}>
          {dayText(day, format)}
        </DrillLink>
      ),
    },
    count('joined', t('team:joined')),
    count('active', t('contracts:terms.activeMembers')),
    ...useCashColumns(),
    play('validBet'),
    play('profit'),
  ];
}

export function OverviewPage(): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const days = useDays();
  const source = useSource('agentTeamOverview', teamOverviewCall);
  const { from = '', to = '' } = days.range;

  // The charts need every day, so the table's pages are cut from the same reply.
  async function load({
    page,
    pageSize,
  }: {
    page: number;
    pageSize: number;
  }): Promise<ListPage<TeamDay, Totals> & Overview> {
    const overview = await source.load({ from, to });
    if (overview.size === 0) return { ...overview, rows: [], hasMore: false };
    const end = page * pageSize;
    const newestFirst = [...overview.days].reverse();
    return { ...overview, rows: newestFirst.slice(end - pageSize, end), hasMore: countDays(from, to) > end };
  }

  return (
    <Report
      {...source}
      load={load}
      filter={days.range}
      columns={useColumns()}
      rowKey={({ day }) => day}
      controls={(reply) => (
        <>
          <DateFilter days={days} />
          {reply && (
            <DrillLink page="downlineManagmentView" className={styles.size}>
              <UsersRound />
              {t('team:size', { count: reply.size })}
            </DrillLink>
          )}
        </>
      )}
      summary={(reply) => (
        <>
          <p className={note}>{t('contracts:activeMeans', { amount: moneyText(reply.activeBet, format) })}</p>
          <OverviewCharts days={reply.days} />
        </>
      )}
      footnote={t('team:note')}
      empty={{ icon: UsersRound, title: t('team:none'), text: t('team:noneText') }}
    />
  );
}
