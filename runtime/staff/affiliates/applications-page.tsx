import { Handshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ApplicationStatus, applicationStatuses } from '../../../schemas/affiliates.ts';
import type { QueuedApplication } from '../../../schemas/staff/affiliates.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useStaffList } from '../lib/calls.ts';
import { OnBrand } from '../lib/staff.tsx';
import { PlayerLink, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { ApplicationDialog } from './application-dialog.tsx';
import { OpenButton } from '../ui/open-button.tsx';

const choices = [...applicationStatuses, 'all'] as const;
const tones: Record<ApplicationStatus, Tone> = {
  waiting: 'warning',
  approved: 'success',
  rejected: 'danger',
};

export function AffiliatesPage(): ReactNode {
  const { t } = useTranslation();
  const { brandColumn, brandOf } = useAcrossBrands<QueuedApplication>();
  const days = useDays('all');
  const status = useChoice('status', choices) ?? 'waiting';
  const search = useParam('search');
  // Held here, so that the dialog stays when a colleague's decision takes its row away.
  const [open, setOpen] = useState<QueuedApplication>();
  const title = t('staff:affiliates.title');

  function openButton(row: QueuedApplication): ReactNode {
    const label = t(`staff:affiliates.${row.status === 'waiting' ? 'review' : 'view'}`);
    return <OpenButton label={label} about={row.account} onOpen={() => setOpen(row)} />;
  }

  const columns: Column<QueuedApplication>[] = [
    {
      kind: 'text',
      header: t('staff:player.account'),
      value: (row) => row.account,
      cell: (row) => <PlayerLink {...row} id={row.memberId} />,
    },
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
    { kind: 'action', header: t('staff:actions'), cell: openButton },
  ];

  return (
    <Page title={title} note={t('staff:affiliates.note')}>
      <Report
        title={title}
        {...useStaffList('affiliateQueue')}
        filter={{ ...days.range, search, status: status === 'all' ? undefined : status }}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        controls={
          <>
            <ChoiceFilter
              label={t('staff:status')}
              param="status"
              value={status}
              options={choices.map((value) => ({ value, label: t(`staff:affiliates.status.${value}`) }))}
              all={false}
            />
            <TextFilter label={t('staff:player.account')} param="search" />
            <DateFilter days={days} />
          </>
        }
        refreshMs={30_000}
        empty={{ icon: Handshake, title: t('staff:affiliates.none'), text: t('staff:affiliates.noneText') }}
      />
      {open && (
        <OnBrand id={open.brand}>
          <ApplicationDialog application={open} onClose={() => setOpen(undefined)} />
        </OnBrand>
      )}
    </Page>
  );
}
