import { defaultPageSize } from '../../../schemas/lists.ts';
import type { GameSwitches } from '../../../schemas/staff/switches.ts';
import { CallFailure } from '../../api/failure.ts';
import type { BrandContext, StaffHandlers } from '../../api/staff/context.ts';
import type { Audited } from '../audit/audited.ts';
import { keyOf } from '../catalogue/compare.ts';
import { isInMaintenance } from '../catalogue/maintenance.ts';
import { type ShelfGame, groupBy } from '../catalogue/shelf.ts';
import { chooseHot } from '../catalogue/store.ts';
import { vendorsOf } from '../catalogue/vendors.ts';
import { saveSettings } from '../merchants/store.ts';
import { changeSetup } from './change-setup.ts';

const byName = new Intl.Collator('en');

async function requireGame(context: BrandContext, id: number): Promise<ShelfGame> {
  const game = (await context.catalogues.shelfFor(context)).byId.get(String(id));
  if (!game) throw new CallFailure('not-found', 'This brand has no such game.');
  return game;
}

function maintenanceOf({ settings }: BrandContext, game: ShelfGame): GameSwitches['maintenance'] {
  if (isInMaintenance(settings, game.vendorCode)) return 'vendor';
  return isInMaintenance(settings, game.vendorCode, game.code) ? 'game' : undefined;
}

function setClosed(
  context: BrandContext,
  entry: string,
  name: string,
  on: boolean,
): Promise<Audited<boolean>> {
  return changeSetup(context, async (transaction, { settings: { maintenance } }) => {
    const { games: closed = [] } = maintenance;
    const games = [...closed.filter((other) => other !== entry), ...(on ? [entry] : [])];
    await saveSettings(transaction, context.merchant, {
      maintenance: { ...maintenance, games: games.length > 0 ? games : undefined },
    });
    return {
      subject: `${name} (${entry})`,
      before: { maintenance: closed.includes(entry) },
      after: { maintenance: on },
    };
  });
}

export const gameSwitchHandlers: StaffHandlers<
  'vendorSwitches' | 'gameSwitches' | 'setVendorMaintenance' | 'setGameMaintenance' | 'setHotGame'
> = {
  async vendorSwitches(_request, context) {
    const { games } = await context.catalogues.shelfFor(context);
    const byVendor = groupBy(games, (game) => game.vendorCode);
    return vendorsOf(context.merchant, games).map(({ code, name }) => ({
      code,
      name,
      gameCount: byVendor.get(code)?.length ?? 0,
      maintenance: isInMaintenance(context.settings, code),
    }));
  },

  async gameSwitches({ q = '', vendor, only, page = 1, pageSize = defaultPageSize }, context) {
    const { games, search } = await context.catalogues.shelfFor(context);
    const named = new Set(search(q));
    const found = games
      .filter((game) => !q.trim() || game.code === q.trim() || named.has(game))
      .filter((game) => !vendor || game.vendorCode === vendor)
      .filter((game) => !only || (only === 'hot' ? game.hot : maintenanceOf(context, game)))
      .sort((a, b) => byName.compare(a.name, b.name) || a.id - b.id);
    const rows = found.slice((page - 1) * pageSize, page * pageSize).map((game) => {
      const { id, name, code, vendorCode, hot = false } = game;
      return { id, name, code, vendor: vendorCode, hot, maintenance: maintenanceOf(context, game) };
    });
    return { rows, hasMore: found.length > page * pageSize };
  },

  async setVendorMaintenance({ code, on }, context) {
    const { games } = await context.catalogues.shelfFor(context);
    const vendor = vendorsOf(context.merchant, games).find(
      (known) => known.code.toUpperCase() === code.toUpperCase(),
    );
    if (!vendor) throw new CallFailure('not-found', 'This brand has no such vendor.');
    return setClosed(context, vendor.code.toUpperCase(), vendor.name, on);
  },

  async setGameMaintenance({ id, on }, context) {
    const game = await requireGame(context, id);
    return setClosed(context, keyOf(game), game.name, on);
  },

  async setHotGame({ id, on }, context) {
    const game = await requireGame(context, id);
    return changeSetup(context, async ({ db, merchant }) => {
      await chooseHot(db, merchant.id, id, on);
      return { subject: `${game.name} (${keyOf(game)})`, before: { hot: game.hot }, after: { hot: on } };
    });
  },
};
