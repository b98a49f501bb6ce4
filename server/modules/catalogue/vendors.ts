import type { CatalogueGame } from '../../../schemas/catalogue.ts';
import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { SiteVendor } from '../../../schemas/site.ts';
import { demoVendors } from '../../demo/vendors.ts';

/** The vendors that the config names, or stands for by naming none. */
export function namedVendors(merchant: ResolvedMerchant): readonly SiteVendor[] {
  return merchant.vendors ?? (merchant.mode === 'demo' ? demoVendors : []);
}

/** The vendors to show, in order. Without a `vendors` key, every vendor that has a game is one. */
export function vendorsOf(merchant: ResolvedMerchant, games: readonly CatalogueGame[]): SiteVendor[] {
  if (merchant.vendors) return merchant.vendors;
  const named = namedVendors(merchant);
  const others = new Set(games.map((game) => game.vendorCode));
  for (const { code } of named) others.delete(code);
  return [
    ...named,
    ...[...others].sort().map((code) => ({ code, name: code, categories: [...gameCategories] })),
  ];
}

/** The lane that a game stands in; undefined when the config does not give its vendor that category. */
export function laneOf(
  merchant: ResolvedMerchant,
  vendor: SiteVendor,
  game: Pick<CatalogueGame, 'category'>,
): GameCategory | undefined {
  const moved = (category: GameCategory | undefined): GameCategory | undefined => {
    if (category !== 'SPORTS') return category;
    if (merchant.lobby.cockfightVendors.includes(vendor.code)) return 'COCKFIGHT';
    return merchant.lobby.esportsVendors.includes(vendor.code) ? 'ESPORTS' : category;
  };
  const lane = moved(game.category ?? vendor.categories[0]);
  return !merchant.vendors || vendor.categories.some((category) => moved(category) === lane)
    ? lane
    : undefined;
}
