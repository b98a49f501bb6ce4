import type { ReactNode } from 'react';
import type { Redemption } from '../../../schemas/api/points.ts';
import type { RedemptionStatus } from '../../../schemas/points.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Cell } from '../../ui/report/cells.tsx';
import type { Tone, ValueColumn } from '../../ui/report/columns.ts';
import * as styles from './points.css.ts';

const tones: Record<RedemptionStatus, Tone> = {
  'in-process': 'warning',
  rejected: 'danger',
  approved: 'success',
};

/** Every field of a redemption. Those that a table has no room for are in its export, and in `RedemptionFacts`. */
export function useRedemptionColumns(): ValueColumn<Redemption, unknown>[] {
  const { t } = useTranslation();
  const only = 'export';
  return [
    { kind: 'id', header: t('points:field.reference'), value: (row) => row.reference },
    { kind: 'time', header: t('points:field.appliedAt'), value: (row) => row.appliedAt },
    { kind: 'text', header: t('points:field.type'), value: (row) => t(`points:type.${row.type}`) },
    { kind: 'text', header: t('points:field.name'), value: (row) => row.name },
    { kind: 'count', header: t('points:field.quantity'), value: (row) => row.quantity, only },
    { kind: 'count', header: t('points:field.units'), value: (row) => row.units, only },
    {
      kind: 'id',
      header: t('points:field.ratio'),
      value: ({ pointsRatio }) => pointsRatio && `${pointsRatio.points} : ${pointsRatio.amount}`,
      only,
    },
    { kind: 'count', header: t('points:field.pointsEach'), value: (row) => row.pointsRequired, only },
    { kind: 'money', header: t('points:field.amountEach'), value: (row) => row.amountRequired, only },
    { kind: 'count', header: t('points:field.changed'), value: (row) => row.changedPoints },
    { kind: 'count', header: t('points:field.balance'), value: (row) => row.pointsBalance, only },
    { kind: 'money', header: t('points:field.redeemAmount'), value: (row) => row.redeemAmount, only },
    {
      kind: 'text',
      header: t('points:field.paidAccount'),
      value: ({ paidAccount }) => paidAccount && t(`points:account.${paidAccount}`),
      only,
    },
    {
      kind: 'money',
      header: t('points:field.paidAmount'),
      value: (row) => row.paidAmount,
      signed: true,
      only,
    },
    { kind: 'text', header: t('points:field.address'), value: (row) => row.receivingAddress, only },
    {
      kind: 'status',
      header: t('points:field.status'),
      value: (row) => t(`points:status.${row.status}`),
      tone: (row) => tones[row.status],
    },
    { kind: 'text', header: t('points:field.remark'), value: (row) => row.remark, only },
  ];
}

export function RedemptionFacts({ redemption }: { redemption: Redemption }): ReactNode {
  const columns = useRedemptionColumns().filter((column) => column.value(redemption) !== undefined);
  return (
    <dl data-part="redemption">
      {columns.map((column) => (
        <div key={column.header} className={styles.fact}>
          <dt className={styles.note}>{column.header}</dt>
          <dd className={styles.typed}>
            <Cell column={column} row={redemption} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
