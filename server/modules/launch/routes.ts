import { currencyDecimals } from '../../../schemas/rules/currencies.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import type { VendorRoom } from '../../providers/vendors/vendor.ts';
import { openGame } from '../bets/open-game.ts';
import type { CatalogueCache } from '../catalogue/cache.ts';
import { requireGame } from '../catalogue/find-games.ts';
import type { ShelfGame } from '../catalogue/shelf.ts';
import { languageFor } from '../merchants/directory.ts';
import { checkGameAddress, exitAddress } from './addresses.ts';
import { askVendor } from './ask-vendor.ts';
import { findTarget } from './target.ts';

async function roomsOf(context: CallContext, { vendorCode, code }: ShelfGame): Promise<VendorRoom[]> {
  const connection = await context.vendors.connectionFor(context.merchant, vendorCode);
  const rooms = connection?.adapter.rooms?.({ vendorCode, gameCode: code }, context.language);
  return (await askVendor(context, rooms)) ?? [];
}

export function launchHandlers(catalogues: CatalogueCache): Handlers<'launchGame' | 'cardRooms'> {
  return {
    async launchGame(request, caller) {
      const { mode = 'real', roomId, device, backUrl } = request;
      const context = {
        ...caller,
        language: languageFor(caller.merchant, request.language ?? caller.language),
      };
      const exit = exitAddress(context, backUrl);
      const { game, isLobby } = findTarget(await catalogues.shelfFor(context), request, context);
      if (roomId && !(await roomsOf(context, game)).some(({ id }) => id === roomId)) {
        throw new CallFailure('not-found', `This game has no room "${roomId}".`);
      }
      const gameUrl = await openGame(context, {
        game,
        mode,
        device: device === 'MOBILE' ? 'mobile' : 'desktop',
        lobbyUrl: exit.href,
        depositUrl:
          mode === 'real' ? new URL(`${context.merchant.basePath}member/depositv2`, exit).href : undefined,
        hints: { room: roomId || undefined, lobby: isLobby ? game.lane : undefined },
      });
      return { gameUrl: checkGameAddress(context, gameUrl, exit) };
    },

    async cardRooms({ nodeId }, context) {
      const game = requireGame(await catalogues.shelfFor(context), nodeId);
      const decimals = currencyDecimals(context.merchant.currency);
      const list = (await roomsOf(context, game)).map(({ id, name, minBet, maxBet, players }) => {
        return {
          roomId: id,
          name,
          minBet: toDecimal(minBet, decimals),
          maxBet: toDecimal(maxBet, decimals),
          players,
        };
      });
      return { list };
    },
  };
}
