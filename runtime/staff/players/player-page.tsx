import { UserX } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { isOneOf } from '../../../schemas/keys.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { StatusBadge } from '../../ui/report/cells.tsx';
import { EmptyState, Loader } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { useStaffQuery } from '../lib/calls.ts';
import { OnBrand, useBrand, useHasFlag, useMay } from '../lib/staff.tsx';
import { Loaded, Page } from '../ui/layout.tsx';
import { playerPanels } from './panels.ts';
import { statusTones } from './status.ts';

function NoSuchPlayer(): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState icon={UserX} titleAs="h1" title={t('staff:player.none')} text={t('staff:player.noneText')} />
  );
}

function PlayerTabs({ memberId }: { memberId: number }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const brand = useBrand();
  const may = useMay();
  const hasFlag = useHasFlag();
  const tab = useParam('tab');
  const query = useStaffQuery('player', { memberId });
  const panels = playerPanels.filter(
    ({ call, flag, agentsOnly }) => may(call) && hasFlag(flag) && (!agentsOnly || query.data?.isAgent),
  );
  const shown = panels.find(({ id }) => id === tab) ?? panels[0];
  const errorCode = query.error instanceof ApiError ? query.error.errorCode : undefined;
  if (!shown || isOneOf(['not-found', 'invalid-request'], errorCode)) return <NoSuchPlayer />;

  return (
    <Loaded query={query}>
      {(player) => (
        <Page
          title={player.account}
          note={t(player.isAgent ? 'staff:player.agentOf' : 'staff:player.playerOf', {
            id: player.id,
            brand: brand.name,
          })}
          actions={
            <StatusBadge tone={statusTones[player.status]}>
              {t(`staff:player.status.${player.status}`)}
            </StatusBadge>
          }
        >
          <Tabs
            label={t('staff:player.sections')}
            tabs={panels.map(({ id, title }) => ({ id, label: t(title) }))}
            value={shown.id}
            // Each tab's filters are its own.
            onChange={(id) => void navigate({ search: `tab=${id}` }, { replace: true })}
          >
            <Suspense key={shown.id} fallback={<Loader />}>
              <shown.Panel player={player} />
            </Suspense>
          </Tabs>
        </Page>
      )}
    </Loaded>
  );
}

export function PlayerPage(): ReactNode {
  const { brand = '', id } = useParams();
  if (!useMay()('player', brand)) return <NoSuchPlayer />;
  return (
    <OnBrand id={brand}>
      <PlayerTabs memberId={Number(id)} />
    </OnBrand>
  );
}
