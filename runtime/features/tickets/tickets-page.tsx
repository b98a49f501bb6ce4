import { CirclePause, Egg, History, LoaderPinwheel, type LucideIcon, Mail, TicketX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { prizeDrawsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { PrizeDraw } from '../../../schemas/api/tickets.ts';
import type { PrizeGame } from '../../../schemas/rewards.ts';
import { useApi } from '../../lib/api.ts';
import type { PrizeStages } from '../../lib/prize-stage.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { DrawHistory } from './draw-history.tsx';
import { DrawPanel } from './draw-panel.tsx';

const icons: Record<PrizeGame, LucideIcon> = {
  'red-envelope': Mail,
  'golden-egg': Egg,
  'prize-wheel': LoaderPinwheel,
};

function Draws({ draws, stages }: { draws: readonly PrizeDraw[]; stages: PrizeStages }): ReactNode {
  const { t } = useTranslation();
  const { hidesMarketing } = useApi();
  const first = draws.find(({ tickets }) => tickets > 0) ?? draws[0];
  const [tab, setTab] = useState<PrizeGame | 'history'>(first?.game ?? 'history');
  const draw = draws.find(({ game }) => game === tab);
  const tabs = draws.map(({ game, tickets: count }) => {
    const name = t(`reward:game.${game}`);
    return {
      id: game,
      icon: icons[game],
      label: count > 0 ? t('tickets:tab', { name, number: count }) : name,
    };
  });

  function content(): ReactNode {
    if (!draw) return <DrawHistory />;
    if (hidesMarketing)
      return (
        <EmptyState icon={CirclePause} title={t('tickets:closed')} text={t('reward:refusal.play-blocked')} />
      );
    if (!draw.isOpen)
      return <EmptyState icon={TicketX} title={t('tickets:closed')} text={t('tickets:closedText')} />;
    return <DrawPanel key={draw.game} draw={draw} Stage={stages[draw.game]} />;
  }

  return (
    <Tabs<PrizeGame | 'history'>
      label={t('member:page.tickets')}
      tabs={[...tabs, { id: 'history', icon: History, label: t('tickets:history') }]}
      value={draw?.game ?? 'history'}
      onChange={setTab}
      crowded
    >
      {content()}
    </Tabs>
  );
}

export function TicketsPage({ stages }: { stages: PrizeStages }): ReactNode {
  const api = useApi();
  const { data, error, refetch, isFetchedAfterMount } = useOwnQuery(prizeDrawsCall, {});
  if (!data || !isFetchedAfterMount)
    return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  const draws = data.filter(({ game, isOpen, tickets }) => api.hasFeature(game) && (isOpen || tickets > 0));
  return <Draws draws={draws} stages={stages} />;
}
