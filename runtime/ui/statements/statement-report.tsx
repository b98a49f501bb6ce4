import type { QueryKey } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Statement, StatementTotals } from '../../../schemas/api/contracts.ts';
import { type ContractKind, contractKinds } from '../../../schemas/contracts.ts';
import type { ListPage } from '../../../schemas/lists.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { TwoLines } from '../report/cells.tsx';
import type { Column } from '../report/columns.ts';
import { ChoiceFilter } from '../report/filters.tsx';
import { timeText, useReportFormat } from '../report/format.ts';
import { Report } from '../report/report.tsx';
import { percentText } from '../reward/percent-text.ts';
import { StatementDialog } from './statement-dialog.tsx';
import { opener } from './statement.css.ts';

interface StatementReportProps<Filter, Row> {
  queryKey: QueryKey;
  filter: Filter;
  load: (request: Filter & { page: number; pageSize: number }) => Promise<ListPage<Row, StatementTotals>>;
  controls: ReactNode;
  /** Stand before the usual ones. */
  firstColumns?: Column<Row, StatementTotals>[];
}

const workings = [
  'validBet',
  'winLoss',
  'bonuses',
  'rebates',
  'salaries',
  'wonBet',
  'lostBet',
  'carryIn',
  'carryOut',
] as const;
const totalled = ['gross', 'passedDown', 'result'] as const;

export function KindFilter({ kind }: { kind: ContractKind | undefined }): ReactNode {
  const { t } = useTranslation();
  const options = contractKinds.map((value) => ({ value, label: t(`contracts:kind.${value}`) }));
  return <ChoiceFilter label={t('contracts:statement.kind')} param="kind" value={kind} options={options} />;
}

/** Statements, each of which opens as a sum. An export has every figure of that sum. */
export function StatementReport<Filter extends object, Row extends Statement>({
  firstColumns = [],
  ...report
}: StatementReportProps<Filter, Row>): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const [opened, setOpened] = useState<Row>();
  type Own = Column<Row, StatementTotals>;
  const kindOf = ({ kind }: Row): string => t(`contracts:kind.${kind}`);

  const columns: Own[] = [
    ...firstColumns,
    { kind: 'time', header: t('contracts:statement.from'), value: (row) => row.periodStart },
    { kind: 'time', header: t('contracts:statement.to'), value: (row) => row.periodEnd, only: 'export' },
    {
      kind: 'text',
      header: t('contracts:statement.kind'),
      value: kindOf,
      cell: (row) => (
        <TwoLines
          first={kindOf(row)}
          second={row.corrects && t('contracts:statement.corrects', { time: timeText(row.corrects, format) })}
        />
      ),
    },
    {
      kind: 'time',
      header: t('contracts:statement.corrected'),
      value: (row) => row.corrects,
      only: 'export',
    },
    {
      kind: 'count',
      header: t('contracts:terms.activeMembers'),
      value: (row) => row.activeMembers,
      only: 'export',
    },
    ...workings.map((name): Own => ({
      kind: 'money',
      header: t(`contracts:statement.${name}`),
      value: (row) => row[name],
      only: 'export',
    })),
    { kind: 'money', header: t('contracts:statement.base'), value: (row) => row.base },
    { kind: 'count', header: t('contracts:terms.tier'), value: (row) => row.tier, only: 'export' },
    {
      kind: 'text',
      header: t('contracts:terms.rate'),
      value: ({ kind, rate, lossRate }) =>
        (kind === 'realtime' ? [rate, lossRate] : [rate])
          .map((each) => percentText(each, format.locale))
          .join(' / '),
    },
    ...totalled.map((name): Own => ({
      kind: 'money',
      header: t(`contracts:statement.${name}`),
      value: (row) => row[name],
      total: (totals) => totals[name],
      signed: name === 'result',
    })),
    {
      kind: 'status',
      header: t('contracts:statement.status'),
      value: ({ isPaid }) => t(isPaid ? 'contracts:statement.paid' : 'contracts:statement.due'),
      tone: ({ isPaid }) => (isPaid ? 'success' : 'warning'),
    },
    {
      kind: 'action',
      header: t('contracts:page.actions'),
      cell: (row) => (
        <button type="button" className={opener} aria-haspopup="dialog" onClick={() => setOpened(row)}>
          {t('contracts:statement.details')}
        </button>
      ),
    },
  ];

  return (
    <>
      <Report
        {...report}
        title={t('contracts:statement.title')}
        columns={columns}
        rowKey={(row) => row.id}
        empty={{
          icon: ReceiptText,
          title: t('contracts:statement.none'),
          text: t('contracts:statement.noneText'),
        }}
      />
      {opened && <StatementDialog statement={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
