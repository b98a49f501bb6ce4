import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { depositStatuses } from '../../../schemas/deposits.ts';
import type { QueuedDeposit } from '../../../schemas/staff/deposits.ts';
import { depositTones } from '../../lib/deposit-tones.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useStaffList } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import type { ButtonLabels } from '../ui/open-button.tsx';
import { Queue } from '../ui/queue.tsx';
import { DepositDialog } from './deposit-dialog.tsx';

interface DepositListProps {
  /** Without one, the history. */
  queue?: 'waiting' | 'held' | undefined;
  memberId?: number;
}

function useColumns({ queue, memberId }: DepositListProps): Column<QueuedDeposit>[] {
  const { t } = useTranslation();
  const { brandColumn } = useAcrossBrands<QueuedDeposit>();

  return [
    { kind: 'id', header: t('deposit:reference'), value: (row) => row.reference },
    {
      ...playerColumn<QueuedDeposit>(t('staff:deposits.player'), (row) => ({ ...row, id: row.memberId })),
      ...(memberId && { only: 'export' }),
    },
    ...brandColumn,
    { kind: 'time', header: t('deposit:steps.created'), value: (row) => row.createdAt },
    { kind: 'text', header: t('staff:deposits.method'), value: (row) => row.methodName },
    { kind: 'money', header: t('staff:deposits.asked'), value: (row) => row.asked, only: 'export' },
    { kind: 'money', header: t('wallet:amount'), value: (row) => row.amount },
    {
      kind: 'money',
      header: t('wallet:fee.label'),
      value: (row) => (row.status === 'credited' ? row.fee : undefined),
      only: 'export',
    },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:deposits.status.${row.status}`),
      tone: (row) => depositTones[row.status],
    },
    {
      kind: 'text',
      header: t('staff:deposits.holdCause'),
      value: (row) => row.holdCause && t(`staff:deposits.cause.${row.holdCause}`),
      ...(queue !== 'held' && { only: 'export' }),
    },
    {
      kind: 'id',
      header: t('staff:deposits.payerReference'),
      value: (row) => row.payerReference,
      only: 'export',
    },
    {
      kind: 'id',
      header: t('staff:deposits.providerReference'),
      value: (row) => row.providerReference,
      only: 'export',
    },
    { kind: 'time', header: t('staff:deposits.ended'), value: (row) => row.endedAt, only: 'export' },
    { kind: 'text', header: t('staff:deposits.decidedBy'), value: (row) => row.decidedBy, only: 'export' },
    { kind: 'text', header: t('deposit:reason'), value: (row) => row.reason, only: 'export' },
  ];
}

export function DepositList({ queue, memberId }: DepositListProps): ReactNode {
  const { t } = useTranslation();
  const may = useMay();
  const columns = useColumns({ queue, memberId });
  const days = useDays('all');
  const status = useChoice('status', depositStatuses);
  const search = useParam('q');
  const view = queue ?? 'history';

  function opener({ endedAt, brand, reference }: QueuedDeposit): ButtonLabels {
    const label = t(
      !endedAt && may('approveDeposit', brand) ? 'staff:deposits.review' : 'staff:deposits.view',
    );
    return { label, fullLabel: `${label} ${reference}` };
  }

  return (
    <Queue
      title={t('staff:deposits.title')}
      {...useStaffList('depositQueue')}
      filter={queue ? { queue, search } : { ...days.range, status, search, memberId }}
      columns={columns}
      rowKey={(row) => row.reference}
      opener={opener}
      dialog={(row, close) => <DepositDialog deposit={row} onClose={close} />}
      refreshMs={queue && 5000}
      controls={
        <>
          {!queue && <DateFilter days={days} />}
          <TextFilter
            label={t('staff:deposits.search')}
            param="q"
            placeholder={t('staff:deposits.searchHint')}
          />
          {!queue && (
            <ChoiceFilter
              label={t('staff:status')}
              param="status"
              value={status}
              options={depositStatuses.map((value) => ({
                value,
                label: t(`staff:deposits.status.${value}`),
              }))}
            />
          )}
        </>
      }
      empty={{
        icon: Inbox,
        title: t('staff:deposits.none'),
        text: t(`staff:deposits.tab.${search ? 'history' : view}.empty`),
      }}
    />
  );
}
