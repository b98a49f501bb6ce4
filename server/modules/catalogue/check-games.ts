import type { CatalogueGame } from '../../../schemas/catalogue.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { checkOrigin } from '../../origins.ts';
import type { Problem } from '../../problem.ts';
import { groupBy } from './shelf.ts';
import { laneOf, vendorsOf } from './vendors.ts';

/** One refusal for each origin that pictures may not come from. */
export function checkGames(merchant: ResolvedMerchant, games: readonly CatalogueGame[]): Problem[] {
  const problems = games.flatMap(({ image }) => checkOrigin(merchant, 'images', image, 'origins.images'));
  return [...groupBy(problems, (problem) => problem.hint).values()].flatMap((group) => group.slice(0, 1));
}

function some(games: readonly unknown[]): string {
  return games.length === 1 ? '1 game' : `${games.length} games`;
}

/** Warns of games that the config keeps out of the lobby, or files by a guess. */
export function warnOfPlacement(merchant: ResolvedMerchant, games: readonly CatalogueGame[]): Problem[] {
  const vendors = vendorsOf(merchant, games);
  const warning = { severity: 'warning', merchantId: merchant.id } as const;
  return [...groupBy(games, (game) => game.vendorCode)].flatMap(([code, ofVendor]): Problem[] => {
    const index = vendors.findIndex((vendor) => vendor.code === code);
    const vendor = vendors[index];
    if (!vendor) {
      const message =
        `${some(ofVendor)} of "${code}" will not show: ` +
        `it is not one of the vendors of "${merchant.id}".`;
      const hint = `Add { "code": "${code}", "name": "…", "categories": ["${ofVendor[0]?.category ?? 'RNG'}"] } to vendors.`;
      return [{ ...warning, code: 'vendor-not-configured', path: 'vendors', message, hint }];
    }
    const hidden = ofVendor.filter((game) => !laneOf(merchant, vendor, game));
    if (hidden.length > 0) {
      const categories = [...new Set(hidden.map((game) => `"${game.category}"`))].join(', ');
      const message = `${some(hidden)} of "${code}" will not show: the vendor’s categories lack ${categories}.`;
      const path = `vendors[${index}].categories`;
      return [
        { ...warning, code: 'category-not-configured', path, message, hint: `Add ${categories} to ${path}.` },
      ];
    }
    const guessed = merchant.vendors ? [] : ofVendor.filter((game) => !game.category);
    if (guessed.length === 0) return [];
    const message = `${some(guessed)} of "${code}" will show under ${vendor.categories[0]}, for want of a category.`;
    return [
      {
        ...warning,
        code: 'category-assumed',
        message,
        hint: 'Add a category column, or list the vendor in vendors.',
      },
    ];
  });
}

/** In demo mode every vendor has games, invented if need be. */
export function warnOfEmptyVendors(merchant: ResolvedMerchant, shown: readonly CatalogueGame[]): Problem[] {
  if (merchant.mode === 'demo') return [];
  const warning = {
    severity: 'warning',
    code: 'vendor-without-games',
    merchantId: merchant.id,
    hint: `Import a catalogue: livery catalog import ${merchant.id} <file>`,
  } as const;
  if (!merchant.vendors)
    return shown.length > 0 ? [] : [{ ...warning, message: `"${merchant.id}" has no games.` }];
  const withGames = new Set(shown.map((game) => game.vendorCode));
  return merchant.vendors.flatMap(({ code }, index) =>
    withGames.has(code)
      ? []
      : {
          ...warning,
          path: `vendors[${index}].code`,
          message: `The vendor "${code}" has no games, so it is not shown.`,
        },
  );
}
