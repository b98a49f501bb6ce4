import { Handshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Contract } from '../../../schemas/api/contracts.ts';
import { statusTones } from '../../features/contracts/contract-card.tsx';
import { useTopRateColumn } from '../../features/contracts/terms.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { playerColumn } from '../ui/brand-columns.tsx';
import { actions } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';
import { OpenButton } from '../ui/open-button.tsx';
import { HouseDialog, type Subject } from './house-dialog.tsx';
import { NewOffer } from './new-offer.tsx';

/** The house's that stand, or all that one agent has ever had. */
function ContractList({ memberId }: { memberId?: number }): ReactNode {
  const { t } = useTranslation();
  const brand = useBrand().id;
  const { queryKey, load } = useStaffList('agentContracts');
  // Not in its row, which a step can take off the list.
  const [subject, setSubject] = useState<Subject>();
  const topRate = useTopRateColumn<Contract>(({ terms }) => terms);

  const party: Column<Contract> = memberId
    ? {
        kind: 'text',
        header: t('contracts:card.with'),
        value: ({ upline }) => upline?.account ?? t('contracts:card.house'),
      }
    : playerColumn(t('contracts:page.agent'), ({ downline }) => ({ brand, ...downline }));
  const columns: Column<Contract>[] = [
    party,
    { kind: 'text', header: t('contracts:statement.kind'), value: ({ kind }) => t(`contracts:kind.${kind}`) },
    {
      kind: 'status',
      header: t('contracts:statement.status'),
      value: ({ status }) => t(`contracts:status.${status}`),
      tone: ({ status }) => statusTones[status],
    },
    topRate,
    ...(['offeredAt', 'startsAt', 'endsAt'] as const).map((name): Column<Contract> => ({
      kind: 'time',
      header: t(`contracts:card.${name}`),
      value: (row) => row[name],
    })),
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: ({ id, kind, status, upline, downline }) => (
        <OpenButton
          label={t(
            status === 'offered' || status === 'active' ? 'contracts:page.manage' : 'staff:contracts.view',
          )}
          onOpen={() => setSubject({ agent: downline, kind, isTop: !upline, contractId: id })}
        />
      ),
    },
  ];

  return (
    <>
      <Report
        title={t('staff:contracts.tab')}
        queryKey={[...queryKey, memberId]}
        filter={{}}
        load={(request) => load({ ...request, memberId })}
        columns={columns}
        rowKey={(row) => row.id}
        empty={{ icon: Handshake, title: t('staff:contracts.none'), text: t('staff:contracts.noneText') }}
      />
      {subject && <HouseDialog subject={subject} onClose={() => setSubject(undefined)} />}
    </>
  );
}

export function ContractsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('staff:contracts.house')} note={t('staff:contracts.houseNote')} actions={<NewOffer />}>
      <ContractList />
    </Page>
  );
}

export function ContractsPanel({ player }: PanelProps): ReactNode {
  return (
    <div className={stack}>
      {!player.upline && (
        <div className={actions}>
          <NewOffer memberId={player.id} />
        </div>
      )}
      <ContractList memberId={player.id} />
    </div>
  );
}
