import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameSwitches, VendorSwitch } from '../../../schemas/staff/switches.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice, useSetParams } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useStaffAction, useStaffList, useStaffQuery } from '../lib/calls.ts';
import { Loaded, Page } from '../ui/layout.tsx';
import { Switch } from '../ui/switch.tsx';
import { WholeTable } from '../ui/whole-table.tsx';

const tabs = ['games', 'vendors'] as const;
const selections = ['hot', 'maintenance'] as const;

/** A switch on screen, and a yes or no in an export. */
function useSwitchColumn(): <Row extends { name: string }>(
  header: string,
  stateOf: (row: Row) => { on: boolean; disabled?: boolean },
  onChange: (row: Row, on: boolean) => Promise<unknown>,
) => Column<Row> {
  const { t } = useTranslation();
  return (header, stateOf, onChange) => ({
    kind: 'text',
    header,
    value: (row) => t(stateOf(row).on ? 'staff:yes' : 'staff:no'),
    cell: (row) => (
      <Switch label={`${header}: ${row.name}`} {...stateOf(row)} onChange={(on) => onChange(row, on)} />
    ),
  });
}

function Games({ vendors }: { vendors: VendorSwitch[] }): ReactNode {
  const { t } = useTranslation();
  const switchColumn = useSwitchColumn();
  const setHot = useStaffAction('setHotGame');
  const setClosed = useStaffAction('setGameMaintenance');
  const filter = { q: useParam('q'), vendor: useParam('vendor'), only: useChoice('only', selections) };
  const columns: Column<GameSwitches>[] = [
    { kind: 'text', header: t('staff:games.game'), value: (row) => row.name },
    {
      kind: 'text',
      header: t('staff:games.vendor'),
      value: (row) => vendors.find(({ code }) => code === row.vendor)?.name,
    },
    { kind: 'id', header: t('staff:games.code'), value: (row) => row.code },
    switchColumn(
      t('staff:games.hot'),
      (row) => ({ on: row.hot }),
      ({ id }, on) => setHot({ id, on }),
    ),
    switchColumn(
      t('staff:games.maintenance'),
      ({ maintenance }) => ({ on: Boolean(maintenance), disabled: maintenance === 'vendor' }),
      ({ id }, on) => setClosed({ id, on }),
    ),
  ];

  return (
    <Report
      title={t('staff:games.games')}
      {...useStaffList('gameSwitches')}
      filter={filter}
      columns={columns}
      rowKey={(row) => row.id}
      controls={
        <>
          <TextFilter label={t('staff:games.search')} param="q" />
          <ChoiceFilter
            label={t('staff:games.vendor')}
            param="vendor"
            value={filter.vendor}
            options={vendors.map(({ code, name }) => ({ value: code, label: name }))}
          />
          <ChoiceFilter
            label={t('staff:players.show')}
            param="only"
            value={filter.only}
            options={selections.map((value) => ({ value, label: t(`staff:games.${value}`) }))}
          />
        </>
      }
      empty={{ icon: SearchX, title: t('staff:games.none'), text: t('staff:games.noneText') }}
    />
  );
}

function Vendors({ vendors }: { vendors: VendorSwitch[] }): ReactNode {
  const { t } = useTranslation();
  const switchColumn = useSwitchColumn();
  const setClosed = useStaffAction('setVendorMaintenance');
  const columns: Column<VendorSwitch>[] = [
    { kind: 'text', header: t('staff:games.vendor'), value: (row) => row.name },
    { kind: 'id', header: t('staff:games.code'), value: (row) => row.code },
    { kind: 'count', header: t('staff:games.games'), value: (row) => row.gameCount },
    switchColumn(
      t('staff:games.maintenance'),
      (row) => ({ on: row.maintenance }),
      ({ code }, on) => setClosed({ code, on }),
    ),
  ];
  return (
    <WholeTable
      title={t('staff:games.vendors')}
      columns={columns}
      rows={vendors}
      rowKey={(row) => row.code}
    />
  );
}

export function GamesPage(): ReactNode {
  const { t } = useTranslation();
  const setParams = useSetParams();
  const tab = useChoice('tab', tabs) ?? 'games';
  const query = useStaffQuery('vendorSwitches', {});
  return (
    <Page title={t('staff:games.games')} note={t('staff:games.note')}>
      <Tabs
        label={t('staff:players.show')}
        tabs={tabs.map((id) => ({ id, label: t(`staff:games.${id}`) }))}
        value={tab}
        onChange={(id) => setParams({ tab: id })}
      >
        <Loaded query={query}>
          {(vendors) => (tab === 'games' ? <Games vendors={vendors} /> : <Vendors vendors={vendors} />)}
        </Loaded>
      </Tabs>
    </Page>
  );
}
