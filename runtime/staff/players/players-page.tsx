import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayerRow } from '../../../schemas/staff/players.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { statusTones } from './status.ts';

const selections = ['suspended', 'shortfall'] as const;

export function PlayersPage(): ReactNode {
  const { t } = useTranslation();
  const { brandColumn, brandOf } = useAcrossBrands<PlayerRow>();
  const only = useChoice('only', selections);
  const columns: Column<PlayerRow>[] = [
    playerColumn(t('staff:player.account'), (row) => row),
    ...brandColumn,
    { kind: 'id', header: t('staff:player.id'), value: (row) => String(row.id) },
    { kind: 'text', header: t('staff:player.nickname'), value: (row) => row.nickname },
    { kind: 'id', header: t('staff:player.mobile'), value: (row) => row.mobile, only: 'export' },
    { kind: 'text', header: t('staff:player.email'), value: (row) => row.email, only: 'export' },
    {
      kind: 'text',
      header: t('staff:player.contact'),
      value: (row) => row.email ?? row.mobile,
      only: 'screen',
    },
    { kind: 'time', header: t('staff:player.registered'), value: (row) => row.registeredAt },
    { kind: 'time', header: t('staff:player.lastLogin'), value: (row) => row.lastLoginAt, only: 'export' },
    { kind: 'money', header: t('staff:player.balance.cash'), value: (row) => row.cash },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:player.status.${row.status}`),
      tone: (row) => statusTones[row.status],
    },
  ];

  return (
    <Page title={t('staff:players.title')}>
      <Report
        title={t('staff:players.title')}
        {...useStaffList('players')}
        filter={{ q: useParam('q'), only }}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        controls={
          <>
            <TextFilter
              label={t('staff:players.search')}
              param="q"
              placeholder={t('staff:players.searchHint')}
            />
            <ChoiceFilter
              label={t('staff:players.show')}
              param="only"
              value={only}
              options={selections.map((value) => ({ value, label: t(`staff:players.${value}`) }))}
            />
          </>
        }
        empty={{ icon: UserSearch, title: t('staff:players.none'), text: t('staff:players.noneText') }}
      />
    </Page>
  );
}
