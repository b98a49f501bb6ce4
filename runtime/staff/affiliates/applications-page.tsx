import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ApplicationStatus, applicationStatuses } from '../../../schemas/affiliates.ts';
import type { QueuedApplication } from '../../../schemas/staff/affiliates.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { useStaffList } from '../lib/calls.ts';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { labelsFor } from '../ui/open-button.tsx';
import { useQueueFilter } from '../ui/queue-filter.tsx';
import { Queue } from '../ui/queue.tsx';
import { ApplicationDialog } from './application-dialog.tsx';

const tones: Record<ApplicationStatus, Tone> = {
  waiting: 'warning',
  approved: 'success',
  rejected: 'danger',
};

export function AffiliatesPage(): ReactNode {
  const { t } = useTranslation();
  const { brandColumn } = useAcrossBrands<QueuedApplication>();
  const { filter, controls } = useQueueFilter<ApplicationStatus>({
    choices: [...applicationStatuses, 'all'],
    usual: 'waiting',
    labelOf: (choice) => t(`staff:affiliates.status.${choice}`),
    search: { label: t('staff:player.account'), param: 'search' },
  });
  const title = t('staff:affiliates.title');

  const columns: Column<QueuedApplication>[] = [
    playerColumn(t('staff:player.account'), (row) => ({ ...row, id: row.memberId })),
    ...brandColumn,
    { kind: 'text', header: t('staff:player.upline'), value: (row) => row.upline },
    { kind: 'text', header: t('staff:affiliates.contact'), value: (row) => row.contact },
    { kind: 'text', header: t('staff:affiliates.channel'), value: (row) => row.channel },
    { kind: 'text', header: t('staff:affiliates.plan'), value: (row) => row.plan, only: 'export' },
    { kind: 'time', header: t('staff:affiliates.sent'), value: (row) => row.sentAt },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:affiliates.status.${row.status}`),
      tone: (row) => tones[row.status],
    },
    { kind: 'text', header: t('staff:affiliates.decidedBy'), value: (row) => row.decidedBy, only: 'export' },
    { kind: 'text', header: t('staff:reason.label'), value: (row) => row.reason, only: 'export' },
  ];

  return (
    <Page title={title} note={t('staff:affiliates.note')}>
      <Queue
        title={title}
        {...useStaffList('affiliateQueue')}
        filter={filter}
        columns={columns}
        rowKey={(row) => row.id}
        opener={(row) =>
          labelsFor(t(`staff:affiliates.${row.status === 'waiting' ? 'review' : 'view'}`), row.account)
        }
        dialog={(row, close) => <ApplicationDialog application={row} onClose={close} />}
        controls={controls}
        refreshMs={30_000}
        empty={{ icon: Handshake, title: t('staff:affiliates.none'), text: t('staff:affiliates.noneText') }}
      />
    </Page>
  );
}
