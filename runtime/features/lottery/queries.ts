import type { CallReply } from '../../../schemas/api/calls.ts';
import type { WireGame } from '../../../schemas/api/catalogue.ts';
import {
  gameMenusCall,
  lotteryLobbyCall,
  lotteryPopularCall,
  lotteryResultsCall,
  openedNumbersCall,
  vnGameMenuCall,
  vnOpenedNumbersCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { Draw } from '../../../schemas/api/lottery.ts';
import type { LotteryPage } from '../../../schemas/rules/launch.ts';
import type { Api } from '../../lib/api.ts';
import { type CallQuery, callQuery } from '../../lib/call-query.ts';
import { languageCode } from '../../lib/language-choice.ts';
import { type Game, toGame } from '../catalogue/game.ts';

const drawsEveryMs = 10_000;

const toGames = (list: WireGame[]): Game[] => list.map(toGame);
const ofGroups = (groups: CallReply<'gameMenus'>): Game[] =>
  groups.flatMap(({ gameMenus }) => toGames(gameMenus));

export function menuQuery(api: Api, page: LotteryPage): CallQuery<'gameMenus' | 'vnGameMenu', Game[]> {
  const language = languageCode(api.language);
  return page === 'vnLottery'
    ? callQuery(api, vnGameMenuCall, { device: 'WEB', language }, { select: ofGroups })
    : callQuery(api, gameMenusCall, { language }, { select: ofGroups });
}

export function popularQuery(api: Api): CallQuery<'lotteryPopular', Game[]> {
  return callQuery(api, lotteryPopularCall, { language: languageCode(api.language) }, { select: toGames });
}

/** A call that has never worked is not repeated: the platform may not have it. */
function whileAnswered({ state }: { state: { data: unknown } }): number | false {
  return state.data !== undefined && drawsEveryMs;
}

/** The time of each game's next draw, by its id. */
export function nextDrawsQuery(api: Api): CallQuery<'lotteryLobby', Map<string, number>> {
  const select = (entries: CallReply<'lotteryLobby'>): Map<string, number> =>
    new Map(entries.map(({ game, drawTime }) => [String(game.nodeId), Date.parse(drawTime ?? '')]));
  const query = callQuery(api, lotteryLobbyCall, { language: languageCode(api.language) }, { select });
  return { ...query, refetchInterval: whileAnswered };
}

/** The latest results of one game, or without one the last result of each of the vendor's. */
export function drawsQuery(
  api: Api,
  page: LotteryPage,
  vassalage: string,
  gameCode: string | undefined,
): CallQuery<'openedNumbers' | 'vnOpenedNumbers' | 'lotteryResults', Draw[]> {
  const options = { select: (draws: Draw[]) => draws };
  const opened = page === 'vnLottery' ? vnOpenedNumbersCall : openedNumbersCall;
  const query = gameCode
    ? callQuery(api, opened, { vassalage, gameCode }, options)
    : callQuery(api, lotteryResultsCall, { vassalage, language: languageCode(api.language) }, options);
  return { ...query, refetchInterval: whileAnswered };
}
