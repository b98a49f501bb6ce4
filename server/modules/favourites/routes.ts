import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { lastPlayedIds } from '../bets/played.ts';
import type { CatalogueCache } from '../catalogue/cache.ts';
import { requireGame } from '../catalogue/find-games.ts';
import type { ShelfGame } from '../catalogue/shelf.ts';
import { toWire } from '../catalogue/wire.ts';
import { addFavourite, readFavourites, removeFavourite } from './store.ts';

const mostRecentGames = 48;

type Calls = 'addFavourite' | 'removeFavourite' | 'favouriteIds' | 'favouriteList' | 'recentGames';

/** A player's own games: those that they marked, and those that they played. */
export function favouriteHandlers(catalogues: CatalogueCache): Handlers<Calls> {
  /** A game that has left the catalogue drops out, and is back in its place if it returns. */
  async function gamesOf(context: CallContext, read: typeof readFavourites): Promise<ShelfGame[]> {
    const { byId } = await catalogues.shelfFor(context);
    const ids = await read(context, sessionOf(context).member.id);
    return ids.flatMap((id) => byId.get(String(id)) ?? []);
  }

  return {
    async addFavourite({ nodeId }, context) {
      const game = requireGame(await catalogues.shelfFor(context), nodeId);
      await addFavourite(context, sessionOf(context).member.id, game.id);
      return true;
    },

    async removeFavourite({ nodeId }, context) {
      const memberId = sessionOf(context).member.id;
      // Not looked up in the catalogue, so that a game which has left it can still be taken off.
      const gameId = (await readFavourites(context, memberId)).find((id) => String(id) === nodeId);
      if (gameId !== undefined) await removeFavourite(context, memberId, gameId);
      return true;
    },

    async favouriteIds(_request, context) {
      return (await gamesOf(context, readFavourites)).map(({ id }) => String(id));
    },

    async favouriteList({ gameType, pageNo = 1, pageSize = 999 }, context) {
      const type = gameType?.toUpperCase() || 'ALL';
      const all = await gamesOf(context, readFavourites);
      const games = all.filter(({ lane }) => type === 'ALL' || type === 'FAV' || lane === type);
      return {
        content: games.slice((pageNo - 1) * pageSize, pageNo * pageSize).map((game) => toWire(game, context)),
        pageNum: pageNo,
        totalPages: Math.ceil(games.length / pageSize),
      };
    },

    async recentGames(_request, context) {
      const games = await gamesOf(context, lastPlayedIds);
      return { list: games.slice(0, mostRecentGames).map((game) => toWire(game, context)) };
    },
  };
}
