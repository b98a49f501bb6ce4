import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Shelf, type ShelfGame, comparableAmount } from './shelf.ts';

export function requireGame(shelf: Shelf, nodeId: string): ShelfGame {
  const game = shelf.byId.get(nodeId);
  if (!game) throw new CallFailure('not-found', `There is no game "${nodeId}".`);
  return game;
}

function gamesOfType(
  shelf: Shelf,
  type: string,
  query: string,
  { merchant, isOn }: CallContext,
): ShelfGame[] {
  const found = query ? shelf.search(query) : shelf.games;
  if (type === 'ALL' || type === 'HOME') return found;
  if (type === 'HOT') return isOn('hotGames') ? found.filter((game) => game.hot) : [];
  const lane = shelf.lanes.find(({ category }) => category === (type === 'MXWIN' ? 'RNG' : type));
  if (!lane) return [];
  const games = query ? found.filter((game) => game.lane === lane.category) : lane.games;
  if (type !== 'MXWIN') return games;
  const codes = merchant.lobby.mxwinVendors ?? lane.vendors.slice(10, 20).map(({ vendor }) => vendor.code);
  return games.filter((game) => codes.includes(game.vendorCode));
}

export function findGames(shelf: Shelf, request: CallRequest<'gameList'>, context: CallContext): ShelfGame[] {
  const { gameType = 'ALL', vassalage, gameClassify, gameName, minBet, minLineNum } = request;
  let games = gamesOfType(shelf, gameType.toUpperCase(), gameName?.trim() ?? '', context);
  if (vassalage) {
    const asked = new Set(vassalage.split(',').map((code) => code.trim().toUpperCase()));
    const known = shelf.lanes.flatMap(({ vendors }) => vendors.map(({ vendor }) => vendor.code));
    const codes = new Set(known.filter((code) => asked.has(code.toUpperCase())));
    games = games.filter((game) => codes.has(game.vendorCode));
  }
  if (gameClassify) {
    const slotClass = gameClassify.toUpperCase();
    games = games.filter((game) => game.slotClass === slotClass);
  }
  if (minBet) {
    const least = comparableAmount(minBet);
    games = games.filter((game) => game.betKey >= least);
  }
  if (minLineNum) games = games.filter((game) => (game.lines ?? 0) >= minLineNum);
  return games;
}
