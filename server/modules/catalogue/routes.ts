import type { catalogueCalls } from '../../../schemas/api/catalogue.ts';
import type { Handlers } from '../../api/context.ts';
import type { CatalogueCache } from './cache.ts';
import { findGames, requireGame } from './find-games.ts';
import { isInMaintenance } from './maintenance.ts';
import { toWire } from './wire.ts';

const maxHotGames = 200;

export function catalogueHandlers(cache: CatalogueCache): Handlers<keyof typeof catalogueCalls> {
  return {
    async vendors(_request, context) {
      const lanes = (await cache.shelfFor(context)).lanes.map(({ category, vendors }) => ({
        gameCategory: category,
        vendors: vendors.map(({ vendor, gameCount }) => ({
          vassalage: vendor.code,
          displayName: vendor.name,
          gameCount,
          isGame: vendor.group ? 'VASSALAGE' : undefined,
          launch: vendor.launch,
          maintenance: isInMaintenance(context.settings, vendor.code) || undefined,
        })),
      }));
      return { data: { lanes } };
    },

    async gameList(request, context) {
      const { pageNo = 1, pageSize = 20 } = request;
      const found = findGames(await cache.shelfFor(context), request, context);
      return {
        games: found.slice((pageNo - 1) * pageSize, pageNo * pageSize).map((game) => toWire(game, context)),
        totalPages: Math.ceil(found.length / pageSize),
        totalCount: found.length,
      };
    },

    async hotGames(_request, context) {
      const hot = findGames(await cache.shelfFor(context), { gameType: 'HOT' }, context);
      return { list: hot.slice(0, maxHotGames).map((game) => toWire(game, context)) };
    },

    async gameTypes(_request, context) {
      const list = (await cache.shelfFor(context)).lanes.map(({ category, games, classes }) => ({
        gameType: category,
        gameCount: games.length,
        classes: classes.map(({ slotClass, gameCount }) => ({ gameClassify: slotClass, gameCount })),
      }));
      return { list };
    },

    async gameMenus(_request, context) {
      const { lanes } = await cache.shelfFor(context);
      const lotteries = lanes.filter(({ category }) => category === 'LOTT' || category === 'ELOTT');
      const games = lotteries.flatMap((lane) => lane.games);
      const codes = new Set(lotteries.flatMap(({ vendors }) => vendors.map(({ vendor }) => vendor.code)));
      return [...codes].map((code) => ({
        gameGroupCode: code,
        gameMenus: games.filter((game) => game.vendorCode === code).map((game) => toWire(game, context)),
      }));
    },

    async gameDetail({ nodeId }, context) {
      return toWire(requireGame(await cache.shelfFor(context), nodeId), context);
    },
  };
}
