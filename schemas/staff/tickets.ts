import Type, { type Static } from 'typebox';
import { done } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import { drawnFields, prize, prizeGame } from '../api/tickets.ts';
import { prizeCount } from '../tickets.ts';
import type { StaffCallDeclaration } from './declare.ts';

const PrizeOdds = Type.Object({
  game: prizeGame,
  prizes: Type.Array(prize),
  revision: Type.Integer(),
  isOpen: Type.Boolean(),
  unusedTickets: Type.Integer(),
});
export type PrizeOdds = Static<typeof PrizeOdds>;

const PlayerDraw = Type.Object({ ...drawnFields, memberId: Type.Integer(), account: Type.String() });
export type PlayerDraw = Static<typeof PlayerDraw>;

const readers = { method: 'GET', reach: 'brand', roles: ['admin', 'finance', 'support'] } as const;

export const ticketStaffCalls = {
  prizeOdds: {
    ...readers,
    summary: 'The odds of each prize draw that the config has on',
    request: Type.Object({}),
    reply: Type.Array(PrizeOdds),
  },
  setPrizeOdds: {
    summary: 'Replaces a draw’s prizes and odds, for the tickets that players hold too',
    method: 'POST',
    reach: 'brand',
    roles: ['admin', 'finance'],
    request: Type.Object({
      game: prizeGame,
      prizes: Type.Array(prize, { minItems: prizeCount.min, maxItems: prizeCount.max }),
      revision: Type.Integer({ description: 'As it was read, so that a colleague’s change is not undone.' }),
    }),
    reply: done,
  },
  playerDraws: {
    ...readers,
    summary: 'All draws, newest first',
    request: Type.Object({ ...pageFields, ...dayFields }),
    reply: Type.Object(listOf(PlayerDraw)),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
