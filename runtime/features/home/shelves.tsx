import { useQuery } from '@tanstack/react-query';
import { Layers } from 'lucide-react';
import { type ReactNode, useDeferredValue } from 'react';
import type { LobbyCategory } from '../../../schemas/categories.ts';
import { useApi } from '../../lib/api.ts';
import { categoryKeys, categoryPath } from '../../lib/menu-keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useDelay } from '../../lib/use-delay.ts';
import { useVisible } from '../../lib/use-visible.ts';
import { menuIcons } from '../../ui/icons.ts';
import { Shelf } from '../../ui/shelf.tsx';
import { GameShelf } from '../catalogue/game-shelf.tsx';
import { useLanes } from '../catalogue/lanes-context.tsx';
import { gamesQuery, hotGamesQuery, ofVendors, pageSizes } from '../catalogue/queries.ts';
import { VendorLink } from '../catalogue/vendor-link.tsx';

/** A row loads when it comes near the screen, or else in its turn, so that the top of the page comes first. */
const turnMs = 150;
const nearPx = 300;

export function HotShelf(): ReactNode {
  const { t } = useTranslation();
  const lanes = useLanes();
  const { data, error, refetch } = useQuery(hotGamesQuery(useApi()));
  const games = useDeferredValue(data);
  return (
    <GameShelf
      icon={menuIcons.hot}
      title={t('menu.hot')}
      href="/hot"
      games={lanes.known ? games?.filter(lanes.placeOf) : undefined}
      error={error}
      onRetry={refetch}
    />
  );
}

export function CategoryShelf({ category, turn }: { category: LobbyCategory; turn: number }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const lanes = useLanes();
  const [near, ref] = useVisible(nearPx);
  const isDue = useDelay(turn * turnMs);
  const vendors = lanes.vendorsOf(category);
  const key = categoryKeys[category];

  const isOwnLane = vendors.every(({ gameType }) => gameType === category);
  const scope = isOwnLane ? { gameType: category } : ofVendors(api, vendors);
  const { data, error, refetch } = useQuery(
    gamesQuery(api, { ...scope, pageSize: pageSizes.home }, lanes.known && (near || isDue)),
  );
  const games = useDeferredValue(data)?.games.filter(
    (game) => lanes.placeOf(game) && vendors.some(({ code }) => code === game.vendorCode),
  );

  return (
    <GameShelf
      ref={ref}
      icon={menuIcons[key]}
      title={t(`menu.${key}`)}
      href={categoryPath(category)}
      games={games}
      error={error}
      onRetry={refetch}
    />
  );
}

export function VendorShelf(): ReactNode {
  const { t } = useTranslation();
  const lanes = useLanes();
  if (lanes.vendors.length === 0) return null;
  return (
    <Shelf icon={Layers} title={t('home.vendors')} items="marks">
      {lanes.vendors.map((vendor) => {
        const category = lanes.categories.find((candidate) => lanes.vendorsOf(candidate).includes(vendor));
        return <li key={vendor.code}>{category && <VendorLink vendor={vendor} category={category} />}</li>;
      })}
    </Shelf>
  );
}
