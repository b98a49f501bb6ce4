import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Deposit } from '../../../schemas/api/deposits.ts';
import { depositsCall } from '../../../schemas/api/endpoints.generated.ts';
import { depositTones } from '../../lib/deposit-tones.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { StatusBadge, TwoLines } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import * as styles from './deposit.css.ts';
import { useOpenDeposits } from './queries.ts';

function ReferenceCell({ reference, methodName }: Deposit): ReactNode {
  const link = (
    <MemberLink page="depositv2" query={`tab=history&deposit=${reference}`} className={styles.link}>
      {reference}
    </MemberLink>
  );
  return <TwoLines first={link} second={methodName} />;
}

function StatusCell({ status, reason }: Deposit): ReactNode {
  const { t } = useTranslation();
  const badge = <StatusBadge tone={depositTones[status]}>{t(`deposit:status.${status}`)}</StatusBadge>;
  return <TwoLines first={badge} second={reason} />;
}

export function DepositHistory(): ReactNode {
  const { t } = useTranslation();
  const source = useOwnReport(t('deposit:history.title'), depositsCall);
  const isWaiting = useOpenDeposits().length > 0;
  const columns: Column<Deposit>[] = [
    {
      kind: 'id',
      header: t('deposit:reference'),
      value: (row) => row.reference,
      cell: (row) => <ReferenceCell {...row} />,
    },
    { kind: 'text', header: t('wallet:method'), value: (row) => row.methodName, only: 'export' },
    { kind: 'time', header: t('deposit:steps.created'), value: (row) => row.createdAt },
    { kind: 'money', header: t('wallet:amount'), value: (row) => row.amount },
    {
      kind: 'money',
      header: t('wallet:fee.label'),
      value: (row) => (row.status === 'credited' ? row.fee : undefined),
      only: 'export',
    },
    {
      kind: 'text',
      header: t('deposit:history.status'),
      value: (row) => t(`deposit:status.${row.status}`),
      cell: (row) => <StatusCell {...row} />,
    },
    { kind: 'text', header: t('deposit:reason'), value: (row) => row.reason, only: 'export' },
  ];
  return (
    <Report
      {...source}
      filter={{}}
      columns={columns}
      rowKey={(row) => row.reference}
      refreshMs={isWaiting ? 3000 : 30_000}
      empty={{ icon: ReceiptText, title: t('deposit:history.none'), text: t('deposit:history.noneText') }}
    />
  );
}
