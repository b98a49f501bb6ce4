import type { ReactNode } from 'react';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import type { RateRow } from '../../../schemas/staff/loyalty.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { muted } from '../../ui/common.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { useReportFormat } from '../../ui/report/format.ts';
import { percentText } from '../../ui/reward/percent-text.ts';
import { useStaffQuery } from '../lib/calls.ts';
import { DialogButton } from '../ui/action-dialog.tsx';
import { cardTitle } from '../ui/console.css.ts';
import { Loaded, Page } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { RatesDialog } from './rates-dialog.tsx';
import { RebateDays } from './rebate-days.tsx';

function Rates({ rows, categories, revision }: StaffReply<'rebateRates'>): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const nameOf = ({ name }: RateRow): string =>
    name ?? t(rows.length > 1 ? 'staff:loyalty.noLevel' : 'staff:loyalty.everyone');
  const titleOf = (row: RateRow): string => t('staff:editor.editNamed', { name: nameOf(row) });
  const columns: Column<RateRow>[] = [
    { kind: 'text', header: t('staff:loyalty.level'), value: nameOf },
    ...categories.map((name): Column<RateRow> => ({
      kind: 'count',
      header: t(`reward:category.${name}`),
      value: (row) => Number(row.inForce[name] ?? 0),
      cell: ({ own, inForce }) => (
        <span className={own[name] ? undefined : muted}>{percentText(inForce[name], locale)}</span>
      ),
    })),
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => (
        <DialogButton label={t('staff:editor.edit')} fullLabel={titleOf(row)}>
          {(close) => (
            <RatesDialog
              title={titleOf(row)}
              row={row}
              below={rows[rows.indexOf(row) - 1]?.inForce ?? {}}
              categories={categories}
              revision={revision}
              onClose={close}
            />
          )}
        </DialogButton>
      ),
    },
  ];
  return (
    <WholeTable
      title={t('staff:loyalty.rates')}
      columns={columns}
      rows={rows}
      rowKey={(row) => row.level ?? ''}
    />
  );
}

export function RebatePage(): ReactNode {
  const { t } = useTranslation();
  const query = useStaffQuery('rebateRates', {});
  return (
    <Page title={t('staff:loyalty.rebate')} note={t('staff:loyalty.rebateNote')}>
      <Loaded query={query}>{(rates) => <Rates {...rates} />}</Loaded>
      <h2 className={cardTitle}>{t('staff:loyalty.byDay')}</h2>
      <RebateDays />
    </Page>
  );
}
