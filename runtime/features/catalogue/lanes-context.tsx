import { useQuery } from '@tanstack/react-query';
import { type ReactNode, createContext, useDeferredValue, useMemo } from 'react';
import { type LobbyCategory, lobbyCategories } from '../../../schemas/categories.ts';
import { useApi } from '../../lib/api.ts';
import { useRequired } from '../../lib/use-required.ts';
import type { Game } from './game.ts';
import { type Vendor, arrangeLanes, configuredLanes } from './lanes.ts';
import { lanesQuery } from './queries.ts';

export interface LobbyLanes {
  /** False while the config's vendors stand in for the server's. */
  known: boolean;
  error: Error | null;
  retry: () => unknown;
  /** The categories that have a vendor. */
  categories: LobbyCategory[];
  /** Each vendor once. */
  vendors: Vendor[];
  vendorsOf: (category: LobbyCategory) => Vendor[];
  /** The category that a game shows under; undefined for a game that this brand does not offer. */
  placeOf: (game: Game) => { category: LobbyCategory; vendor: Vendor } | undefined;
}

const LanesContext = createContext<LobbyLanes | undefined>(undefined);

export function LanesProvider({ children }: { children: ReactNode }): ReactNode {
  const api = useApi();
  const query = lanesQuery(api);
  const { data: latest, error, refetch } = useQuery(query);
  // Every menu and row renders again for the first lanes, so it does that in slices.
  const deferred = useDeferredValue(latest);
  const data = latest && deferred;

  const value = useMemo((): LobbyLanes => {
    const { site } = api;
    // With the games module off, there is nothing to wait for.
    const wire = api.live && !query.enabled ? [] : data;
    const lanes = arrangeLanes(wire ?? configuredLanes(site), site);
    const vendorsOf = (category: LobbyCategory): Vendor[] =>
      category === 'COCKFIGHT' && !api.isOn('cockfight') ? [] : (lanes[category] ?? []);
    // A config without vendors says nothing of its categories, so the usual ones hold their places.
    const expected = (category: LobbyCategory): boolean =>
      !wire && !site.vendors && (category !== 'COCKFIGHT' || api.isOn('cockfight'));
    const categories = lobbyCategories.filter(
      (category) => vendorsOf(category).length > 0 || expected(category),
    );
    const places = categories.flatMap((category) =>
      vendorsOf(category).map((vendor) => ({ category, vendor })),
    );

    return {
      known: wire !== undefined,
      error: wire ? null : error,
      retry: refetch,
      categories,
      vendors: places
        .map(({ vendor }) => vendor)
        .filter((vendor, index, all) => all.findIndex(({ code }) => code === vendor.code) === index),
      vendorsOf,
      placeOf(game) {
        if (game.slotClass === 'BG' && !api.isOn('bingo')) return undefined;
        return places.find(
          ({ vendor }) => vendor.code === game.vendorCode && vendor.gameType === game.gameType,
        );
      },
    };
  }, [api, query.enabled, data, error, refetch]);

  return <LanesContext value={value}>{children}</LanesContext>;
}

export function useLanes(): LobbyLanes {
  return useRequired(LanesContext);
}
