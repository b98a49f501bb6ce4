import { ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { redemptionsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Redemption } from '../../../schemas/api/points.ts';
import { redemptionStatuses } from '../../../schemas/points.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { link } from '../wallet/cashier.css.ts';
import { RedemptionFacts, useRedemptionColumns } from './redemption-columns.tsx';

export function RedeemHistory(): ReactNode {
  const { t } = useTranslation();
  const source = useOwnReport(t('points:view.history'), redemptionsCall);
  const days = useDays('all');
  const status = useChoice('status', redemptionStatuses);
  const [opened, setOpened] = useState<Redemption>();
  const columns: Column<Redemption>[] = [
    ...useRedemptionColumns(),
    {
      kind: 'action',
      header: t('points:more'),
      cell: (row) => (
        <button
          type="button"
          className={link}
          aria-haspopup="dialog"
          aria-label={t('points:moreOf', { reference: row.reference })}
          onClick={() => setOpened(row)}
        >
          {t('points:more')}
        </button>
      ),
    },
  ];

  return (
    <>
      <Report
        {...source}
        filter={{ ...days.range, status }}
        columns={columns}
        rowKey={(row) => row.reference}
        controls={
          <>
            <DateFilter days={days} />
            <ChoiceFilter
              label={t('points:field.status')}
              param="status"
              value={status}
              options={redemptionStatuses.map((value) => ({ value, label: t(`points:status.${value}`) }))}
            />
          </>
        }
        empty={{ icon: ReceiptText, title: t('points:empty.history'), text: t('points:empty.historyText') }}
      />
      {opened && (
        <Dialog
          title={opened.name ?? t(`points:type.${opened.type}`)}
          icon={ReceiptText}
          closeOnCover
          onClose={() => setOpened(undefined)}
        >
          <RedemptionFacts redemption={opened} />
        </Dialog>
      )}
    </>
  );
}
