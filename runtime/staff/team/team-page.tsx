import { type ReactNode, useState } from 'react';
import { allBrands } from '../../../schemas/staff/roles.ts';
import type { Colleague } from '../../../schemas/staff/team.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { useStaffQuery } from '../lib/calls.ts';
import { useBrandName } from '../lib/staff.tsx';
import { Loaded, Page } from '../ui/layout.tsx';
import { type OneTimePassword, PasswordDialog } from '../ui/password-dialog.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { AddStaff, ColleagueActions } from './team-actions.tsx';

const tones = { active: 'success', invited: 'warning', disabled: 'neutral' } as const;

export function TeamPage(): ReactNode {
  const { t } = useTranslation();
  const nameOf = useBrandName();
  const query = useStaffQuery('team', {});
  const [issued, setIssued] = useState<OneTimePassword>();

  function rolesText({ grants, isDemo }: Colleague): string {
    const brands = [...new Set(grants.map(({ brand }) => brand))];
    const rolesOn = (brand: string): string[] =>
      grants.filter((grant) => grant.brand === brand).map(({ role }) => t(`staff:role.${role}`));
    const where = (brand: string): string =>
      isDemo && brand === allBrands ? t('staff:team.demoBrands') : nameOf(brand);
    return brands.map((brand) => `${where(brand)}: ${rolesOn(brand).join(', ')}`).join(' · ');
  }

  const columns: Column<Colleague>[] = [
    {
      kind: 'text',
      header: t('staff:login.name'),
      value: ({ name, isDemo }) => (isDemo ? t('staff:team.demo', { name }) : name),
    },
    { kind: 'text', header: t('staff:team.roles'), value: rolesText },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:team.status.${row.status}`),
      tone: (row) => tones[row.status],
    },
    { kind: 'time', header: t('staff:player.lastLogin'), value: (row) => row.lastLoginAt },
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => <ColleagueActions colleague={row} onPassword={setIssued} />,
    },
  ];

  return (
    <Page
      title={t('staff:team.title')}
      note={t('staff:team.note')}
      actions={<AddStaff onPassword={setIssued} />}
    >
      <Loaded query={query}>
        {(team) => (
          <WholeTable title={t('staff:team.title')} columns={columns} rows={team} rowKey={(row) => row.id} />
        )}
      </Loaded>
      {issued && <PasswordDialog {...issued} onClose={() => setIssued(undefined)} />}
    </Page>
  );
}
