import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { type EntryStatus, entryStatuses } from '../../../schemas/activities.ts';
import type { EntryRow } from '../../../schemas/staff/activities.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { useStaffList } from '../lib/calls.ts';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { labelsFor } from '../ui/open-button.tsx';
import { Queue } from '../ui/queue.tsx';
import { EntryDialog } from './entry-dialog.tsx';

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
  const { brandColumn } = useAcrossBrands<EntryRow>();
  const status = useChoice('status', entryStatuses) ?? 'process';
  const search = useParam('search');
  const statusText = (value: EntryStatus): string => t(`staff:activities.entries.status.${value}`);

  const columns: Column<EntryRow>[] = [
    playerColumn(t('staff:player.account'), (row) => ({ ...row, id: row.memberId })),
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
  ];

  return (
    <Page title={t('staff:activities.entries.title')} note={t('staff:activities.entries.note')}>
      <Queue
        title={t('staff:activities.entries.title')}
        {...useStaffList('activityEntries')}
        filter={{ status, search }}
        columns={columns}
        rowKey={(row) => row.id}
        opener={(row) =>
          labelsFor(
            t(`staff:activities.entries.${row.status === 'process' ? 'review' : 'view'}`),
            `${row.account}, ${row.title}`,
          )
        }
        dialog={(row, close) => <EntryDialog entry={row} onClose={close} />}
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
    </Page>
  );
}
