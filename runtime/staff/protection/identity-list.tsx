import { IdCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StaffRequest } from '../../../schemas/staff/calls.ts';
import type { IdentityRow } from '../../../schemas/staff/protection.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { ChoiceFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { OnBrand } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { PlayerLink, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { IdentityDialog } from './identity-dialog.tsx';
import { OpenButton } from '../ui/open-button.tsx';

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
  const { brandColumn, brandOf } = useAcrossBrands<IdentityRow>();
  // Held here, so that the dialog stays when a colleague's decision takes its row away.
  const [open, setOpen] = useState<IdentityRow>();

  function openButton(row: IdentityRow): ReactNode {
    const label = t(`staff:protection.identity.${row.status === 'pending' ? 'review' : 'view'}`);
    return <OpenButton label={label} about={row.account} onOpen={() => setOpen(row)} />;
  }

  const columns: Column<IdentityRow>[] = [
    {
      kind: 'text',
      header: t('staff:player.account'),
      value: (row) => row.account,
      cell: (row) => <PlayerLink {...row} id={row.memberId} />,
    },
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
    { kind: 'action', header: t('staff:actions'), cell: openButton },
  ];

  return (
    <>
      <Report
        title={t('staff:protection.identity.title')}
        {...useStaffList('identityChecks')}
        filter={filter}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        controls={controls}
        refreshMs={30_000}
        empty={{
          icon: IdCard,
          title: t('staff:protection.identity.none'),
          text: t('staff:protection.identity.noneText'),
        }}
      />
      {open && (
        <OnBrand id={open.brand}>
          <IdentityDialog check={open} onClose={() => setOpen(undefined)} />
        </OnBrand>
      )}
    </>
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
