import { ArrowUpFromLine, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { withdrawalsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Withdrawal } from '../../../schemas/api/withdrawals.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { link } from '../wallet/cashier.css.ts';
import { useMoney } from '../wallet/use-money.ts';
import { figure, heading } from '../wallet/wallet.css.ts';
import { useFollowedWithdrawals } from './queries.ts';
import { Status, shownStatus, toneOf } from './status.tsx';
import * as styles from './withdraw.css.ts';

/** If they cannot be fetched, the list below says so. */
export function OpenWithdrawals(): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const open = useFollowedWithdrawals({ open: true }).data?.rows ?? [];
  if (open.length === 0) return null;
  return (
    <ul className={styles.group} aria-label={t('withdraw:open')}>
      {open.map(({ id, amount, status }) => (
        <li key={id}>
          <MemberLink page="withdraw" query={`id=${id}`} className={styles.item}>
            <ArrowUpFromLine className={styles.itemIcon} />
            <span className={`${styles.itemText} ${styles.spread}`}>
              <span className={figure}>{money(amount)}</span>
              <Status status={status} />
            </span>
            <ChevronRight />
          </MemberLink>
        </li>
      ))}
    </ul>
  );
}

export function PastWithdrawals(): ReactNode {
  const { t } = useTranslation();
  const source = useOwnReport(t('withdraw:history.title'), withdrawalsCall);
  const columns: Column<Withdrawal>[] = [
    {
      kind: 'id',
      header: t('withdraw:orderNumber'),
      value: (row) => row.orderNumber,
      cell: ({ id, orderNumber }) => (
        <MemberLink page="withdraw" query={`id=${id}`} className={link}>
          {orderNumber}
        </MemberLink>
      ),
    },
    { kind: 'time', header: t('withdraw:step.requested'), value: (row) => row.requestedAt },
    { kind: 'text', header: t('withdraw:account'), value: (row) => row.account, only: 'export' },
    { kind: 'money', header: t('wallet:amount'), value: (row) => row.amount },
    { kind: 'money', header: t('wallet:fee.label'), value: (row) => row.fee, only: 'export' },
    {
      kind: 'status',
      header: t('withdraw:statusLabel'),
      value: (row) => t(`withdraw:status.${shownStatus[row.status]}`),
      tone: (row) => toneOf(row.status),
    },
  ];
  return (
    <div className={styles.section}>
      <h3 className={heading}>{t('withdraw:history.title')}</h3>
      <Report
        {...source}
        filter={{}}
        columns={columns}
        rowKey={(row) => row.id}
        empty={{
          icon: ArrowUpFromLine,
          title: t('withdraw:history.empty'),
          text: t('withdraw:history.emptyText'),
        }}
      />
    </div>
  );
}
