import { IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StaffRequest } from '../../../schemas/staff/calls.ts';
import type { IdentityRow } from '../../../schemas/staff/protection.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { ChoiceFilter } from '../../ui/report/filters.tsx';
import { useStaffList } from '../lib/calls.ts';
import type { PanelProps } from '../players/panels.ts';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { labelsFor } from '../ui/open-button.tsx';
import { Queue } from '../ui/queue.tsx';
import { IdentityDialog } from './identity-dialog.tsx';

const statuses = ['pending', 'approved', 'rejected'] as const;
const tones: Record<IdentityRow['status'], Tone> = {
  pending: 'warning',
  approved: 'success',
  rejected: 'danger',
};

function IdentityList({
  filter,
  controls,
}: {
  filter: StaffRequest<'identityChecks'>;
  controls?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { brandColumn } = useAcrossBrands<IdentityRow>();

  const columns: Column<IdentityRow>[] = [
    playerColumn(t('staff:player.account'), (row) => ({ ...row, id: row.memberId })),
    ...brandColumn,
    {
      kind: 'text',
      header: t('protection:identity.document'),
      value: (row) => t(`protection:identity.type.${row.documentType}`),
    },
    { kind: 'time', header: t('staff:protection.identity.sent'), value: (row) => row.submittedAt },
    { kind: 'time', header: t('staff:protection.identity.decided'), value: (row) => row.decidedAt },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:protection.identity.status.${row.status}`),
      tone: (row) => tones[row.status],
    },
    { kind: 'text', header: t('staff:reason.label'), value: (row) => row.reason, only: 'export' },
  ];

  return (
    <Queue
      title={t('staff:protection.identity.title')}
      {...useStaffList('identityChecks')}
      filter={filter}
      columns={columns}
      rowKey={(row) => row.id}
      opener={(row) =>
        labelsFor(t(`staff:protection.identity.${row.status === 'pending' ? 'review' : 'view'}`), row.account)
      }
      dialog={(row, close) => <IdentityDialog check={row} onClose={close} />}
      controls={controls}
      refreshMs={30_000}
      empty={{
        icon: IdCard,
        title: t('staff:protection.identity.none'),
        text: t('staff:protection.identity.noneText'),
      }}
    />
  );
}

export function IdentityQueue(): ReactNode {
  const { t } = useTranslation();
  const status = useChoice('status', statuses) ?? 'pending';
  const options = statuses.map((value) => ({ value, label: t(`staff:protection.identity.status.${value}`) }));
  return (
    <Page title={t('staff:protection.identity.title')}>
      <IdentityList
        filter={{ status }}
        controls={
          <ChoiceFilter
            label={t('staff:status')}
            param="status"
            value={status}
            options={options}
            all={false}
          />
        }
      />
    </Page>
  );
}

export function IdentityPanel({ player }: PanelProps): ReactNode {
  return <IdentityList filter={{ memberId: player.id }} />;
}
