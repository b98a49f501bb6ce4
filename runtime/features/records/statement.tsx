import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StatementLine } from '../../../schemas/api/records.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Money } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { Figures } from '../../ui/report/totals.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import type { RecordSource } from '../../ui/records/source.ts';
import { useWalletName } from '../../ui/records/use-wallet-name.ts';

const isBalance = (item: StatementLine['item']): item is 'opening' | 'closing' =>
  item === 'opening' || item === 'closing';

export function Statement(source: RecordSource<'statement'>): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const wallet = useParam('wallet')?.slice(0, 110) || 'balance';
  const walletName = useWalletName();
  const nameOf = ({ item }: StatementLine): string =>
    isBalance(item) ? t(`records:statement.${item}`) : t(`records:kind.${item}`);

  const columns: Column<StatementLine>[] = [
    {
      kind: 'text',
      header: t('records:column.kind'),
      value: nameOf,
      cell: (line) => (isBalance(line.item) ? <strong>{nameOf(line)}</strong> : nameOf(line)),
    },
    { kind: 'money', header: t('records:column.moneyIn'), value: ({ moneyIn }) => moneyIn },
    { kind: 'money', header: t('records:column.moneyOut'), value: ({ moneyOut }) => moneyOut },
    {
      kind: 'money',
      header: t('records:column.amount'),
      value: ({ amount }) => amount,
      cell: ({ item, amount }) =>
        isBalance(item) ? (
          <strong>
            <Money amount={amount} />
          </strong>
        ) : (
          <Money amount={amount} signed />
        ),
    },
  ];

  return (
    <Report
      {...source}
      filter={{ ...days.range, wallet }}
      columns={columns}
      rowKey={({ item }) => item}
      controls={(reply) => (
        <>
          <DateFilter days={days} />
          {reply && (reply.wallets.length > 1 || wallet !== 'balance') && (
            <ChoiceFilter
              label={t('records:statement.wallet')}
              param="wallet"
              value={wallet}
              all={false}
              options={reply.wallets.map((used) => ({ value: used.wallet, label: walletName(used) }))}
            />
          )}
        </>
      )}
      summary={({ rows }) => (
        <Figures
          label={t('records:statement.balances')}
          figures={rows
            .filter(({ item }) => isBalance(item))
            .map((line) => ({ name: nameOf(line), figure: <Money amount={line.amount} /> }))}
        />
      )}
      footnote={t('records:statement.note')}
      empty={{ icon: Scale, title: t('records:account.none'), text: t('records:tryOther') }}
    />
  );
}
