import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MarketingContact } from '../../../schemas/staff/activities.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { playerColumn } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';

export function ContactsPage(): ReactNode {
  const { t } = useTranslation();
  const brand = useBrand().id;
  const columns: Column<MarketingContact>[] = [
    playerColumn(t('staff:player.account'), (row) => ({ ...row, brand, id: row.memberId })),
    {
      kind: 'text',
      header: t('staff:activities.contacts.channel'),
      value: (row) => t(`fields:label.${row.channel}`),
    },
    { kind: 'id', header: t('staff:activities.contacts.number'), value: (row) => row.number },
    { kind: 'time', header: t('staff:activities.contacts.given'), value: (row) => row.givenAt },
  ];
  return (
    <Page title={t('staff:activities.contacts.title')} note={t('staff:activities.contacts.note')}>
      <Report
        title={t('staff:activities.contacts.title')}
        {...useStaffList('marketingContacts')}
        filter={{}}
        columns={columns}
        rowKey={(row) => row.memberId}
        empty={{
          icon: MessageCircle,
          title: t('staff:activities.contacts.none'),
          text: t('staff:activities.contacts.noneText'),
        }}
      />
    </Page>
  );
}
