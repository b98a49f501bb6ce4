import type { CatalogueGame } from '../../schemas/catalogue.ts';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { foldForSearch } from '../../schemas/rules/search.ts';
import { warnOfPlacement } from '../../server/modules/catalogue/check-games.ts';
import { byKey } from '../../server/modules/catalogue/compare.ts';
import type { Problem } from '../../server/problem.ts';
import { carries, configuredConnections } from '../../server/providers/vendors/connections.ts';
import { VendorFailure } from '../../server/providers/vendors/vendor.ts';
import type { CommandContext } from '../command.ts';
import { countOf, didYouMean, quote } from '../diagnostics/wording.ts';
import { bare } from './columns.ts';

export interface FetchedCatalogue {
  games: CatalogueGame[];
  /** The vendors that the list speaks for: their games that are not in `games` can no longer be played. */
  wholeVendors: string[];
  problems: Problem[];
}

/** The fields that a vendor's list decides. The operator's own, such as `hot` and translated names, stay. */
export const vendorColumns = ['category', 'slotClass', 'image', 'lines', 'hasDemo', 'blockedCountries'];

/** The configured vendor with this name or code; else a code made of the name, which a warning then shows. */
function vendorCodeOf({ vendors = [] }: ResolvedMerchant, studio: string): string {
  const known = vendors.find(({ code, name }) => [code, name].map(bare).includes(bare(studio)));
  const words = foldForSearch(studio).match(/[a-z\d]+/g) ?? ['studio'];
  return known?.code ?? words.join('_').toUpperCase().slice(0, 40);
}

/** Asks one of a merchant's connections for its games. A missing secret is thrown as a `ServerError`. */
export async function fetchCatalogue(
  merchant: ResolvedMerchant,
  name: string,
  { signal, progress }: CommandContext,
): Promise<FetchedCatalogue> {
  const refused = (code: string, message: string, hint: string): FetchedCatalogue => ({
    games: [],
    wholeVendors: [],
    problems: [{ severity: 'error', code, message, hint }],
  });
  const connections = configuredConnections(merchant, process.env);
  const connection = connections.find((candidate) => candidate.name === name.toLowerCase());
  if (!connection) {
    const names = connections.map((known) => known.name);
    const hint = didYouMean(name, names, 'Add it to server.connections: see docs/vendors.md.');
    return refused('unknown-connection', `"${merchant.id}" has no connection ${quote(name)}.`, hint);
  }

  progress(`Asking ${connection.name} for its games.`);
  try {
    const listed = await connection.adapter.catalogue(signal);
    const studios = new Set(listed.map(({ studio }) => studio));
    const codes = new Map([...studios].map((studio) => [studio, vendorCodeOf(merchant, studio)]));
    const carried = listed
      .map(({ studio, ...game }) => ({ ...game, vendorCode: codes.get(studio) ?? studio }))
      .filter(({ vendorCode }) => carries(connection, vendorCode));
    if (carried.length === 0) {
      const message = `${connection.name} lists ${countOf(listed.length, 'game')}, and none for "${merchant.id}".`;
      return refused(
        'no-games',
        message,
        `Check server.connections.${connection.name}.vendors, and your account there.`,
      );
    }
    const games = [...byKey(carried.filter(({ enabled }) => enabled)).values()];
    const wholeVendors = [...new Set(carried.map(({ vendorCode }) => vendorCode.toUpperCase()))];
    return { games, wholeVendors, problems: warnOfPlacement(merchant, games) };
  } catch (error) {
    if (!(error instanceof VendorFailure)) throw error;
    return refused(
      'vendor-failed',
      error.message,
      `Check server.connections.${connection.name}, and run it again.`,
    );
  }
}
