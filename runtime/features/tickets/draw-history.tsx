import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { drawnTicketsCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDrawColumns } from '../../ui/reward/use-draw-columns.ts';

export function DrawHistory(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  return (
    <Report
      title={t('tickets:history')}
      queryKey={[drawnTicketsCall.name, useSession().member?.id]}
      filter={{}}
      load={(request) => send(api, drawnTicketsCall, request)}
      columns={useDrawColumns()}
      rowKey={({ ticketId }) => ticketId}
      empty={{ icon: History, title: t('tickets:noDraws'), text: t('tickets:noDrawsText') }}
    />
  );
}
