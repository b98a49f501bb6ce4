import { type ComponentType, type ReactNode, createContext } from 'react';
import { useApi } from './api.ts';
import { useRequired } from './use-required.ts';

/** The places where a switchable feature shows inside another. Each is named after the feature that fills it. */
export type Slots = Record<
  'contracts' | 'info' | 'notices' | 'protection' | 'promotions' | 'jackpot' | 'vip' | 'winners' | 'withdraw',
  ComponentType
>;

export const SlotsContext = createContext<Slots | undefined>(undefined);

export function Slot({ name }: { name: keyof Slots }): ReactNode {
  const api = useApi();
  const Filling = useRequired(SlotsContext)[name];
  return api.live && api.hasFeature(name) && <Filling />;
}
