import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Movement, MovementTotals } from '../../../schemas/api/records.ts';
import { transferKinds } from '../../../schemas/ledger.ts';
import { toUnits } from '../../../schemas/rules/money.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../report/address.ts';
import { TwoLines } from '../report/cells.tsx';
import type { Column } from '../report/columns.ts';
import { DateFilter } from '../report/date-filter.tsx';
import { ChoiceFilter } from '../report/filters.tsx';
import { moneyText, useReportFormat } from '../report/format.ts';
import { Report } from '../report/report.tsx';
import { useDays } from '../report/use-days.ts';
import type { RecordSource, TeamView } from './source.ts';
import { useWalletName } from './use-wallet-name.ts';

const unlessZero = (amount: string): string | undefined => (toUnits(amount) ? amount : undefined);

function useColumns(): Column<Movement, MovementTotals>[] {
  const { t } = useTranslation();
  const format = useReportFormat();
  const walletName = useWalletName();
  const kindOf = ({ kind }: Movement): string => t(`records:kind.${kind}`);
  const elsewhereOf = ({ elsewhere }: Movement): string =>
    elsewhere
      .map((change) => {
        const amount = moneyText(change.amount.replace('-', ''), format);
        const way = change.amount.startsWith('-') === (change.wallet === 'debt') ? 'up' : 'down';
        return t(`records:account.${way}`, { wallet: walletName(change), amount });
      })
      .join(' · ');

  return [
    {
      kind: 'text',
      header: t('records:column.kind'),
      value: kindOf,
      cell: (movement) => <TwoLines first={kindOf(movement)} second={elsewhereOf(movement)} />,
    },
    { kind: 'time', header: t('records:column.time'), value: ({ time }) => time },
    { kind: 'id', header: t('records:column.reference'), value: ({ reference }) => reference },
    {
      kind: 'money',
      header: t('records:column.fee'),
      value: ({ fee }) => unlessZero(fee),
      total: ({ fee }) => fee,
    },
    {
      kind: 'money',
      header: t('records:column.change'),
      value: ({ amount }) => amount,
      total: ({ amount }) => amount,
      signed: true,
    },
    { kind: 'money', header: t('records:column.balance'), value: ({ balance }) => balance },
    { kind: 'text', header: t('records:column.elsewhere'), value: elsewhereOf, only: 'export' },
  ];
}

export function AccountRecord({
  team,
  ...source
}: RecordSource<'movements'> & { team?: TeamView }): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const kind = useChoice('kind', transferKinds);
  const columns = useColumns();

  return (
    <Report
      {...source}
      filter={{ ...days.range, kind, ...team?.filter }}
      columns={team ? [team.column, ...columns] : columns}
      rowKey={({ id, account }) => `${id} ${account}`}
      controls={(reply) => (
        <>
          <DateFilter days={days} />
          {team?.controls}
          <ChoiceFilter
            label={t('records:column.kind')}
            param="kind"
            value={kind}
            options={transferKinds
              .filter((value) => value === kind || reply?.kinds.includes(value))
              .map((value) => ({ value, label: t(`records:kind.${value}`) }))}
          />
        </>
      )}
      footnote={t('records:account.note')}
      empty={{ icon: ReceiptText, title: t('records:account.none'), text: t('records:tryOther') }}
    />
  );
}
