import Type, { type Static } from 'typebox';
import { gameCategories } from '../categories.ts';
import { LotteryGroup, WireGame } from './catalogue.ts';
import type { CallDeclaration } from './declare.ts';
import { language, optionalText } from './fields.ts';
import { BoardPlace } from './leaderboards.ts';
import { Mission } from './missions.ts';

const Draw = Type.Object({
  vassalage: Type.Optional(Type.String({ description: 'The vendor, within which the code is unique.' })),
  gameCode: Type.String(),
  numero: Type.String({ description: 'The draw’s name.' }),
  winNo: Type.String({ description: 'The numbers drawn, separated by commas.' }),
  openTime: Type.String({ description: 'When it was drawn, in ISO 8601.' }),
});
export type Draw = Static<typeof Draw>;

const browse = { method: 'GET', modId: 'GAMES', access: 'anyone' } as const;
const vassalage = optionalText('A lottery vendor’s code. Without it, all of them.');
const games = { request: Type.Object({ vassalage, language }), reply: Type.Array(WireGame) };
const gameType = Type.Optional(
  Type.Enum(gameCategories, { description: 'The category being played. Without it, LOTT and ELOTT.' }),
);
const opened = {
  request: Type.Object({
    vassalage,
    gameCode: Type.String({ maxLength: 100 }),
    limitNum: Type.Optional(Type.Integer({ minimum: 1, maximum: 50, default: 10 })),
  }),
  reply: Type.Array(Draw),
};

export const lotteryCalls = {
  vnGameMenu: {
    ...browse,
    summary: 'The Vietnamese lottery’s games',
    path: '/lgw/vn/games/game_menu',
    request: Type.Object({ device: Type.Optional(Type.Enum(['WEB'])), language }),
    reply: Type.Array(LotteryGroup),
  },
  vnOpenedNumbers: {
    ...browse,
    ...opened,
    summary: 'The latest results of a Vietnamese lottery game',
    path: '/lgw/vn/numeros/opened/game',
  },
  openedNumbers: {
    ...browse,
    ...opened,
    summary: 'The latest results of a lottery game',
    path: '/lotto/lgw/games/opened/numero',
  },
  lotteryLobby: {
    ...browse,
    summary: 'The lottery games, each with its next draw where that is known',
    path: '/lgw/games/labby',
    request: games.request,
    reply: Type.Array(
      Type.Object({
        game: WireGame,
        numero: Type.Optional(Type.String()),
        drawTime: Type.Optional(Type.String({ description: 'In ISO 8601.' })),
      }),
    ),
  },
  lotteryResults: {
    ...browse,
    summary: 'The last result of each lottery game',
    path: '/lgw/games/numero',
    request: games.request,
    reply: Type.Array(Draw),
  },
  lotteryPopular: {
    ...browse,
    ...games,
    summary: 'The lottery games with the most bets of late',
    path: '/lgw/games/popular',
  },
  lotteryRecent: {
    ...browse,
    ...games,
    summary: 'The lottery games that the player last bet on',
    path: '/lgw/games/recent',
    access: 'member',
  },
  lotteryMissionSummary: {
    summary: 'The player’s running missions that lottery play counts towards',
    method: 'GET',
    path: '/lgw/mission/summary',
    modId: 'MISSIONS',
    access: 'member',
    passive: true,
    request: Type.Object({ gameType, language }),
    reply: Type.Object({
      toClaim: Type.Integer({ description: 'Those of earlier periods too.' }),
      missions: Type.Array(Mission),
    }),
  },
  lotteryMissionLeaderboard: {
    ...browse,
    summary: 'The leaders of each running board that lottery play counts towards',
    path: '/lgw/mission/leaderboard',
    modId: 'LEADERBOARD',
    request: Type.Object({
      gameType,
      limitNum: Type.Optional(Type.Integer({ minimum: 1, maximum: 50, default: 3 })),
      language,
    }),
    reply: Type.Array(
      Type.Object({ id: Type.Integer(), title: Type.String(), places: Type.Array(BoardPlace) }),
    ),
  },
} as const satisfies Record<string, CallDeclaration>;
