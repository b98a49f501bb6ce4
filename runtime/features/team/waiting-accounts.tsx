import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { cancelActivationCall, renewActivationCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Activation, WaitingAccount } from '../../../schemas/api/team.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { StatusBadge, Time } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { Table } from '../../ui/report/table.tsx';
import { isRefusal } from '../auth/failure.ts';
import * as styles from './team.css.ts';

interface WaitingAccountsProps {
  accounts: readonly WaitingAccount[];
  onRenewed: (activation: Activation) => void;
  onChange: () => Promise<unknown>;
}

export function WaitingAccounts({ accounts, onRenewed, onChange }: WaitingAccountsProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { mutate, error, variables, isPending } = useMutation({
    async mutationFn({ id, action }: { id: number; action: 'renew' | 'remove' }) {
      if (action === 'renew') onRenewed(await send(api, renewActivationCall, { id }));
      else await send(api, cancelActivationCall, { id });
    },
    onSettled: onChange,
  });
  // It was activated or removed meanwhile, which the list now shows.
  const isGone = isRefusal(error, 'not-found');
  const actionButton = (id: number, action: 'renew' | 'remove', label: string): ReactNode => (
    <button type="button" className={button.secondary} onClick={() => isPending || mutate({ id, action })}>
      {label}
    </button>
  );

  const columns: Column<WaitingAccount>[] = [
    { kind: 'text', header: t('team:account'), value: ({ account }) => account },
    { kind: 'text', header: t('team:role'), value: ({ role }) => t(`account.role.${role}`) },
    {
      kind: 'time',
      header: t('team:accounts.until'),
      value: ({ expiresAt }) => expiresAt,
      cell: ({ expiresAt, isExpired }) =>
        isExpired ? (
          <StatusBadge tone="warning">{t('team:accounts.expired')}</StatusBadge>
        ) : (
          <Time instant={expiresAt} />
        ),
    },
    {
      kind: 'action',
      header: t('team:actions'),
      cell: ({ id }) => (
        <>
          {actionButton(id, 'renew', t('team:links.new'))}
          {actionButton(id, 'remove', t('team:accounts.remove'))}
        </>
      ),
    },
  ];

  return (
    <>
      <h2 className={styles.heading}>{t('team:accounts.waiting')}</h2>
      {!isGone && <FormFailure error={error} onRetry={() => variables && mutate(variables)} />}
      <Table title={t('team:accounts.waiting')} columns={columns} rows={accounts} rowKey={({ id }) => id} />
    </>
  );
}
