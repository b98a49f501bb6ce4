import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { drawnTicketsCall } from '../../../schemas/api/endpoints.generated.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { Report } from '../../ui/report/report.tsx';
import { useDrawColumns } from '../../ui/reward/use-draw-columns.ts';

export function DrawHistory(): ReactNode {
  const { t } = useTranslation();
  const source = useOwnReport(t('tickets:history'), drawnTicketsCall);
  return (
    <Report
      {...source}
      filter={{}}
      columns={useDrawColumns()}
      rowKey={({ ticketId }) => ticketId}
      empty={{ icon: History, title: t('tickets:noDraws'), text: t('tickets:noDrawsText') }}
    />
  );
}
