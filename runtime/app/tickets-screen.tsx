import type { ComponentType } from 'react';
import type { PrizeStageProps, PrizeStages } from '../lib/prize-stage.ts';
import { lazyPart } from './lazy-part.tsx';

const stages: PrizeStages = {
  'red-envelope': lazyPart<PrizeStageProps>(
    'red-envelope',
    async () => (await import('../features/red-envelope/red-envelope.tsx')).RedEnvelope,
  ),
  'golden-egg': lazyPart<PrizeStageProps>(
    'golden-egg',
    async () => (await import('../features/golden-egg/golden-egg.tsx')).GoldenEgg,
  ),
  'prize-wheel': lazyPart<PrizeStageProps>(
    'prize-wheel',
    async () => (await import('../features/prize-wheel/prize-wheel.tsx')).PrizeWheel,
  ),
};

/** The page of tickets, with a stage for each game, which has a flag and a chunk of its own. */
export async function loadTicketsScreen(): Promise<ComponentType> {
  const { TicketsPage } = await import('../features/tickets/tickets-page.tsx');
  return () => <TicketsPage stages={stages} />;
}
