import { ClipboardCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type EntryStatus, entryStatuses } from '../../../schemas/activities.ts';
import type { EntryRow } from '../../../schemas/staff/activities.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { OnBrand } from '../lib/staff.tsx';
import { PlayerLink, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { OpenButton } from '../ui/open-button.tsx';

const tones: Record<EntryStatus, Tone> = {
  applying: 'neutral',
  process: 'warning',
  joined: 'neutral',
  claimed: 'success',
  issued: 'success',
  rejected: 'danger',
};

export function ApplicationsPage(): ReactNode {
  const { t } = useTranslation();
  const { brandColumn, brandOf } = useAcrossBrands<EntryRow>();
  const status = useChoice('status', entryStatuses) ?? 'process';
  const search = useParam('search');
  // Held here, so that the dialog stays when a colleague's decision takes its row away.
  const [open, setOpen] = useState<EntryRow>();
  const statusText = (value: EntryStatus): string => t(`staff:activities.entries.status.${value}`);

  function openButton(row: EntryRow): ReactNode {
    const label = t(`staff:activities.entries.${row.status === 'process' ? 'review' : 'view'}`);
    return <OpenButton label={label} about={`${row.account}, ${row.title}`} onOpen={() => setOpen(row)} />;
  }

  const columns: Column<EntryRow>[] = [
    {
      kind: 'text',
      header: t('staff:player.account'),
      value: (row) => row.account,
      cell: (row) => <PlayerLink {...row} id={row.memberId} />,
    },
    ...brandColumn,
    { kind: 'text', header: t('staff:activities.activity'), value: (row) => row.title },
    {
      kind: 'text',
      header: t('staff:activities.entries.comment'),
      value: (row) => row.comment || row.contact,
    },
    { kind: 'count', header: t('staff:activities.entries.pictures'), value: (row) => row.pictures.length },
    { kind: 'time', header: t('staff:activities.entries.since'), value: (row) => row.joinedAt },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => statusText(row.status),
      tone: (row) => tones[row.status],
    },
    { kind: 'text', header: t('staff:reason.label'), value: (row) => row.reason, only: 'export' },
    { kind: 'action', header: t('staff:actions'), cell: openButton },
  ];

  return (
    <Page title={t('staff:activities.entries.title')} note={t('staff:activities.entries.note')}>
      <Report
        title={t('staff:activities.entries.title')}
        {...useStaffList('activityEntries')}
        filter={{ status, search }}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        controls={
          <>
            <ChoiceFilter
              label={t('staff:status')}
              param="status"
              value={status}
              options={entryStatuses.map((value) => ({ value, label: statusText(value) }))}
              all={false}
            />
            <TextFilter label={t('staff:player.account')} param="search" />
          </>
        }
        refreshMs={30_000}
        empty={{
          icon: ClipboardCheck,
          title: t('staff:activities.entries.none'),
          text: t('staff:activities.entries.noneText'),
        }}
      />
      {open && (
        <OnBrand id={open.brand}>
          <EntryDialog entry={open} onClose={() => setOpen(undefined)} />
        </OnBrand>
      )}
    </Page>
  );
}
