import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { Draw, lotteryCalls } from '../../../schemas/api/lottery.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { dayMs, later } from '../../durations.ts';
import { lastPlayedOf, mostPlayedOf } from '../bets/played.ts';
import type { CatalogueCache } from '../catalogue/cache.ts';
import { keyOf } from '../catalogue/compare.ts';
import { type ShelfGame, groupBy } from '../catalogue/shelf.ts';
import { toWire } from '../catalogue/wire.ts';
import { readDraws, toWireDraws } from './draws.ts';
import { launchKindFor, lotteryGames } from './games.ts';
import { lotteryMissionHandlers } from './missions.ts';

const popularOverMs = 7 * dayMs;

async function openedNumbers(
  games: ShelfGame[],
  request: CallRequest<'openedNumbers'>,
  context: CallContext,
): Promise<Draw[]> {
  const [game, another] = games.filter(({ code }) => code === request.gameCode);
  if (!game) throw new CallFailure('not-found', `There is no lottery game "${request.gameCode}".`);
  if (another)
    throw new CallFailure('invalid-request', 'Several vendors have this gameCode: send vassalage too.');
  return [...(await readDraws(context, [game], request.limitNum ?? 10)).values()].flatMap(toWireDraws);
}

export function lotteryHandlers(catalogues: CatalogueCache): Handlers<keyof typeof lotteryCalls> {
  async function gamesOf(context: CallContext, vendorCode?: string): Promise<ShelfGame[]> {
    return lotteryGames(context.merchant, await catalogues.shelfFor(context), vendorCode);
  }

  async function vnGamesOf(context: CallContext, vendorCode?: string): Promise<ShelfGame[]> {
    const games = await gamesOf(context, vendorCode);
    return games.filter((game) => launchKindFor(context.merchant, game) === 'vnLottery');
  }

  return {
    ...lotteryMissionHandlers,

    async vnGameMenu(_request, context) {
      const groups = groupBy(await vnGamesOf(context), (game) => game.vendorCode);
      return [...groups].map(([gameGroupCode, games]) => {
        return { gameGroupCode, gameMenus: games.map((game) => toWire(game, context)) };
      });
    },

    vnOpenedNumbers: async (request, context) =>
      openedNumbers(await vnGamesOf(context, request.vassalage), request, context),

    openedNumbers: async (request, context) =>
      openedNumbers(await gamesOf(context, request.vassalage), request, context),

    async lotteryLobby({ vassalage }, context) {
      const games = await gamesOf(context, vassalage);
      const draws = await readDraws(context, games, 0);
      return games.map((game) => {
        const next = draws.get(keyOf(game))?.next;
        return { game: toWire(game, context), numero: next?.numero, drawTime: next?.at };
      });
    },

    async lotteryResults({ vassalage }, context) {
      return [...(await readDraws(context, await gamesOf(context, vassalage), 1)).values()].flatMap(
        toWireDraws,
      );
    },

    async lotteryPopular({ vassalage }, context) {
      const since = later(context, -popularOverMs);
      const games = await mostPlayedOf(context, await gamesOf(context, vassalage), since);
      return games.map((game) => toWire(game, context));
    },

    async lotteryRecent({ vassalage }, context) {
      const games = await lastPlayedOf(
        context,
        await gamesOf(context, vassalage),
        sessionOf(context).member.id,
      );
      return games.map((game) => toWire(game, context));
    },
  };
}
