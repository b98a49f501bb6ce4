import Type, { type Static } from 'typebox';
import { prizeGames } from '../rewards.ts';
import { wholeChance } from '../tickets.ts';
import type { CallDeclaration } from './declare.ts';
import { rowId } from './fields.ts';
import { listOf, pageFields } from './lists.ts';
import { reward } from './reward.ts';

export const prizeGame = Type.Enum(prizeGames);

export const prize = Type.Object({
  reward: Type.Union([reward, Type.Null()], { description: 'Null wins nothing.' }),
  chance: Type.Integer({ minimum: 1, maximum: wholeChance, description: 'In hundredths of a percent.' }),
});

const PrizeDraw = Type.Object({
  game: prizeGame,
  tickets: Type.Integer({ description: 'How many unused tickets the player holds.' }),
  nextTicketId: Type.Optional(rowId),
  prizes: Type.Array(prize, { description: 'Empty until staff have set the odds.' }),
  revision: Type.Integer({ description: 'Names these odds.' }),
  isOpen: Type.Boolean({ description: 'It has odds, and each of its prizes can be paid just now.' }),
});
export type PrizeDraw = Static<typeof PrizeDraw>;

export const drawnFields = {
  ticketId: rowId,
  game: prizeGame,
  drawnAt: Type.String(),
  prize,
  place: Type.Integer({ description: 'The prize’s index in the odds of the time.' }),
};
const DrawnTicket = Type.Object(drawnFields);
export type DrawnTicket = Static<typeof DrawnTicket>;

const own = { modId: 'TICKETS', access: 'member' } as const;

export const ticketCalls = {
  prizeDraws: {
    ...own,
    summary: 'The prize draws that are on, each with its odds and the player’s tickets',
    method: 'GET',
    path: '/wps/member/tickets',
    request: Type.Object({}),
    reply: Type.Array(PrizeDraw),
  },
  drawTicket: {
    ...own,
    summary: 'Uses a ticket, and pays the prize that the server draws. A repeat answers with the same prize',
    method: 'POST',
    path: '/wps/member/tickets/draw',
    request: Type.Object({
      ticketId: rowId,
      revision: Type.Integer({ description: 'The odds that the player saw. Other odds are refused.' }),
    }),
    reply: DrawnTicket,
  },
  drawnTickets: {
    ...own,
    summary: 'The player’s draws, newest first',
    method: 'GET',
    path: '/wps/member/tickets/drawn',
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(DrawnTicket)),
  },
} as const satisfies Record<string, CallDeclaration>;
