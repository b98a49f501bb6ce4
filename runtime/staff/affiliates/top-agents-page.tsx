import { Network } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TopAgent } from '../../../schemas/staff/affiliates.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { playerColumn } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';

export function TopAgentsPage(): ReactNode {
  const { t } = useTranslation();
  const brand = useBrand();
  const search = useParam('search');
  const title = t('staff:affiliates.top.title');

  const columns: Column<TopAgent>[] = [
    playerColumn(t('staff:player.account'), (row) => ({ ...row, brand: brand.id, id: row.memberId })),
    { kind: 'text', header: t('staff:player.nickname'), value: (row) => row.nickname },
    { kind: 'text', header: t('fields:label.affiliateCode'), value: (row) => row.invitationCode },
    { kind: 'count', header: t('staff:affiliates.top.direct'), value: (row) => row.direct },
    { kind: 'count', header: t('staff:affiliates.top.team'), value: (row) => row.team },
    { kind: 'count', header: t('staff:affiliates.top.subAgents'), value: (row) => row.subAgents },
    { kind: 'time', header: t('staff:player.registered'), value: (row) => row.registeredAt },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:affiliates.top.${row.isSuspended ? 'suspended' : 'active'}`),
      tone: (row) => (row.isSuspended ? 'danger' : 'success'),
    },
  ];

  return (
    <Page title={title} note={t('staff:affiliates.top.note')}>
      <Report
        title={title}
        {...useStaffList('topAgents')}
        filter={{ search }}
        columns={columns}
        rowKey={(row) => row.memberId}
        controls={<TextFilter label={t('staff:player.account')} param="search" />}
        empty={{
          icon: Network,
          title: t('staff:affiliates.top.none'),
          text: t('staff:affiliates.top.noneText'),
        }}
      />
    </Page>
  );
}
