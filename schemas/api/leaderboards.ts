import Type, { type Static } from 'typebox';
import { gameCategories } from '../categories.ts';
import { boardLimits, boardPeriods } from '../leaderboards.ts';
import type { CallDeclaration } from './declare.ts';
import { language } from './fields.ts';
import { reward } from './reward.ts';

const score = Type.String({ description: 'The valid bet, as a decimal.' });

export const BoardPlace = Type.Object({
  place: Type.Integer(),
  name: Type.String({ description: 'Masked.' }),
  score,
  isOwn: Type.Optional(Type.Boolean()),
});
export type BoardPlace = Static<typeof BoardPlace>;

const Standings = Type.Object({
  from: Type.String({ description: 'In ISO 8601.' }),
  until: Type.String({ description: 'The first instant that no longer counts.' }),
  prizes: Type.Array(reward, { description: 'By place, from the first.' }),
  places: Type.Array(BoardPlace),
  own: Type.Optional(
    Type.Object(
      {
        score,
        place: Type.Optional(Type.Integer({ description: `Missing beyond ${boardLimits.counted}.` })),
      },
      { description: 'Missing unless the caller has a score here.' },
    ),
  ),
});
export type Standings = Static<typeof Standings>;

const Board = Type.Object({
  id: Type.Integer(),
  title: Type.String(),
  text: Type.String(),
  period: Type.Enum(boardPeriods),
  category: Type.Optional(Type.Enum(gameCategories, { description: 'Without it, every game counts.' })),
});
export type Board = Static<typeof Board>;

const board = {
  method: 'GET',
  modId: 'LEADERBOARD',
  passive: true,
  request: Type.Object({
    id: Type.Optional(
      Type.Integer({ description: 'The board to show. Otherwise, or if it is gone, the first.' }),
    ),
    language,
  }),
  reply: Type.Object({
    boards: Type.Array(Board),
    shown: Type.Optional(
      Type.Object({
        id: Type.Integer(),
        running: Type.Optional(Standings),
        last: Type.Optional(Standings),
      }),
    ),
  }),
} as const;

export const leaderboardCalls = {
  leaderboard: {
    ...board,
    summary: 'The leaderboards, and one board’s running period and last result',
    path: '/wps/leaderboard',
    access: 'anyone',
  },
  ownLeaderboard: {
    ...board,
    summary: 'The same, with the player’s own place. A player on a break gets no board',
    path: '/wps/leaderboard/own',
    access: 'member',
  },
} as const satisfies Record<string, CallDeclaration>;
