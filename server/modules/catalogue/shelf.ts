import { createHash } from 'node:crypto';
import {
  type GameCategory,
  type SlotClass,
  gameCategories,
  slotClasses,
} from '../../../schemas/categories.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { SiteVendor } from '../../../schemas/site.ts';
import { isAllowed } from '../../origins.ts';
import { isReal, keyOf } from './compare.ts';
import { type Search, searchOver } from './search.ts';
import type { StoredGame } from './store.ts';
import { laneOf, vendorsOf } from './vendors.ts';

export interface ShelfGame extends StoredGame {
  lane: GameCategory;
  /** The minimum bet, as `comparableAmount` writes it. */
  betKey: string;
}

/** The games that a merchant shows, ready to be listed. */
export interface Shelf {
  /** In the order of the lists. */
  games: ShelfGame[];
  search: Search<ShelfGame>;
  byId: Map<string, ShelfGame>;
  byKey: Map<string, ShelfGame>;
  /** The lanes that have games; in each, the vendors that have games, in the config's order. */
  lanes: {
    category: GameCategory;
    games: ShelfGame[];
    classes: { slotClass: SlotClass; gameCount: number }[];
    vendors: { vendor: SiteVendor; gameCount: number }[];
  }[];
}

export function groupBy<Item, Key>(items: readonly Item[], keyFor: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyFor(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * Deals the games out in rounds, one from each vendor of each lane, so that no page is one vendor's.
 * A hash stands for chance: the order is the same on every server and store, and differs between brands.
 */
function deal(merchantId: string, games: readonly ShelfGame[]): ShelfGame[] {
  const lotOf = (game: ShelfGame): string =>
    createHash('sha256')
      .update(`${merchantId}/${keyOf(game)}`)
      .digest('hex');
  const shuffled = games.map((game) => ({ game, lot: lotOf(game) })).sort((a, b) => (a.lot < b.lot ? -1 : 1));
  const dealt = new Map<string, number>();
  return shuffled
    .map(({ game }) => {
      const hand = `${game.lane}/${game.vendorCode}`;
      const round = dealt.get(hand) ?? 0;
      dealt.set(hand, round + 1);
      return { game, round };
    })
    .sort((a, b) => a.round - b.round)
    .map(({ game }) => game);
}

/** Amounts are compared as text of one width, so no floating point touches them. */
export function comparableAmount(decimal: string): string {
  const [whole = '', fraction = ''] = decimal.split('.');
  return whole.padStart(12, '0') + fraction.padEnd(5, '0');
}

/** The stored games that may show under this config, each with its lane. */
export function showableGames(merchant: ResolvedMerchant, stored: readonly StoredGame[]): ShelfGame[] {
  const real = stored.filter(isReal);
  const vendorsWithRealGames = new Set(real.map((game) => game.vendorCode));
  const vendors = new Map(vendorsOf(merchant, real).map((vendor) => [vendor.code.toUpperCase(), vendor]));
  return stored.flatMap((game) => {
    if (!isReal(game) && (merchant.mode !== 'demo' || vendorsWithRealGames.has(game.vendorCode))) return [];
    const vendor = vendors.get(game.vendorCode);
    const lane = vendor && laneOf(merchant, vendor, game);
    if (!vendor || !lane) return [];
    // The config's origins may have narrowed since the picture was stored.
    const image = game.image && isAllowed(merchant, 'images', game.image) ? game.image : undefined;
    // A slot with no class is a plain slot machine.
    const slotClass = game.slotClass ?? (lane === 'RNG' ? 'SM' : undefined);
    // A spread here would give each game a hidden class of its own, which makes every scan many times slower.
    const { id, source, code, name, names, minBet, lines, hot, hasDemo, blockedCountries } = game;
    const betKey = comparableAmount(minBet ?? '0');
    return {
      id,
      source,
      vendorCode: vendor.code,
      code,
      name,
      names,
      lane,
      slotClass,
      image,
      minBet,
      betKey,
      lines,
      hot: game.hotChoice ?? hot,
      hasDemo,
      blockedCountries,
    };
  });
}

export interface ShelfFlags {
  cockfight: boolean;
  bingo: boolean;
}

export function arrangeShelf(
  merchant: ResolvedMerchant,
  stored: readonly StoredGame[],
  flags: ShelfFlags,
): Shelf {
  const games = deal(
    merchant.id,
    showableGames(merchant, stored).filter(
      (game) => (flags.cockfight || game.lane !== 'COCKFIGHT') && (flags.bingo || game.slotClass !== 'BG'),
    ),
  );
  const vendors = vendorsOf(merchant, games);
  const byLane = groupBy(games, (game) => game.lane);
  const lanes = gameCategories.flatMap((category) => {
    const inLane = byLane.get(category);
    if (!inLane) return [];
    const byVendor = groupBy(inLane, (game) => game.vendorCode);
    const counted = vendors.map((vendor) => ({ vendor, gameCount: byVendor.get(vendor.code)?.length ?? 0 }));
    const byClass = groupBy(inLane, (game) => game.slotClass);
    const classes = slotClasses.map((slotClass) => ({
      slotClass,
      gameCount: byClass.get(slotClass)?.length ?? 0,
    }));
    const hasGames = ({ gameCount }: { gameCount: number }): boolean => gameCount > 0;
    return { category, games: inLane, classes: classes.filter(hasGames), vendors: counted.filter(hasGames) };
  });
  return {
    games,
    search: searchOver(games),
    byId: new Map(games.map((game) => [String(game.id), game])),
    byKey: new Map(games.map((game) => [keyOf(game), game])),
    lanes,
  };
}
