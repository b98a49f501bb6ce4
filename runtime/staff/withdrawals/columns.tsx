import type { WithdrawalStatus } from '../../../schemas/rules/withdrawals.ts';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import type { QueuedWithdrawal } from '../../../schemas/staff/withdrawals.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { TwoLines } from '../../ui/report/cells.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';

export type QueueName = 'withdrawals' | 'disputes';
type QueueColumn = Column<QueuedWithdrawal, NonNullable<StaffReply<'withdrawalQueue'>['totals']>>;

export const statusTones: Record<WithdrawalStatus, Tone> = {
  requested: 'warning',
  endorsed: 'warning',
  approved: 'warning',
  sending: 'neutral',
  paid: 'neutral',
  received: 'success',
  lapsed: 'success',
  disputed: 'warning',
  settled: 'success',
  refunded: 'neutral',
  dismissed: 'danger',
  rejected: 'danger',
};

export function useColumns(queue: QueueName, showsPlayer: boolean): QueueColumn[] {
  const { t } = useTranslation();
  const { brandColumn } = useAcrossBrands<QueuedWithdrawal>();
  const player: QueueColumn = playerColumn(t('staff:withdrawals.player'), (row) => ({
    ...row,
    id: row.memberId,
    account: row.player,
  }));
  const ofQueue: Record<QueueName, QueueColumn[]> = {
    withdrawals: [
      { kind: 'time', header: t('staff:withdrawals.requestedAt'), value: (row) => row.requestedAt },
      {
        kind: 'text',
        header: t('staff:withdrawals.method'),
        value: (row) => row.method,
        cell: (row) => <TwoLines first={row.method} second={row.account} />,
      },
      {
        kind: 'money',
        header: t('wallet:amount'),
        value: (row) => row.amount,
        total: ({ amount }) => amount,
      },
      { kind: 'money', header: t('wallet:fee.label'), value: (row) => row.fee, total: ({ fee }) => fee },
      { kind: 'money', header: t('staff:withdrawals.net'), value: (row) => row.net, only: 'export' },
    ],
    disputes: [
      { kind: 'time', header: t('staff:withdrawals.disputedAt'), value: (row) => row.disputedAt },
      { kind: 'money', header: t('staff:withdrawals.sent'), value: (row) => row.net },
      {
        kind: 'money',
        header: t('staff:withdrawals.received'),
        value: (row) => row.received,
        only: 'export',
      },
      {
        kind: 'money',
        header: t('staff:withdrawals.missing'),
        value: (row) => row.missing,
        total: ({ missing }) => missing,
      },
      { kind: 'text', header: t('staff:withdrawals.remark'), value: (row) => row.remark },
    ],
  };
  return [
    { kind: 'id', header: t('withdraw:orderNumber'), value: (row) => row.orderNumber },
    ...(showsPlayer ? [player] : []),
    ...brandColumn,
    ...ofQueue[queue],
    { kind: 'text', header: t('withdraw:account'), value: (row) => row.account, only: 'export' },
    { kind: 'id', header: t('withdraw:reference'), value: (row) => row.reference, only: 'export' },
    { kind: 'text', header: t('withdraw:reason'), value: (row) => row.reason, only: 'export' },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:withdrawals.status.${row.status}`),
      tone: (row) => statusTones[row.status],
    },
  ];
}
