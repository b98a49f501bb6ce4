import type { PrizeDraw, ticketCalls } from '../../../schemas/api/tickets.ts';
import { flagOfGame, prizeGames } from '../../../schemas/rewards.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import { readPage } from '../../db/lists.ts';
import { describeDraw, drawTicket } from './draw.ts';
import { readOdds } from './odds.ts';

export const ticketHandlers: Handlers<keyof typeof ticketCalls> = {
  async prizeDraws(_request, context) {
    const held = await context.db
      .selectFrom('prize_tickets')
      .select(({ fn }) => ['game', fn.countAll().as('count'), fn.min('id').as('oldest')])
      .where('member_id', '=', sessionOf(context).member.id)
      .where('drawn_at', 'is', null)
      .groupBy('game')
      .execute();
    const games = prizeGames.filter((game) => context.isOn(flagOfGame[game]));
    return Promise.all(
      games.map(async (game): Promise<PrizeDraw> => {
        const own = held.find((row) => row.game === game);
        return {
          ...(await readOdds(context, game)),
          tickets: Number(own?.count ?? 0),
          nextTicketId: own?.oldest,
        };
      }),
    );
  },

  drawTicket: (request, context) =>
    context.db
      .transaction()
      .execute((db) => drawTicket({ ...context, db }, sessionOf(context).member.id, request)),

  drawnTickets(request, context) {
    const query = context.db
      .selectFrom('prize_tickets')
      .selectAll()
      .where('member_id', '=', sessionOf(context).member.id)
      .where('drawn_at', 'is not', null)
      .orderBy('drawn_at', 'desc')
      .orderBy('id', 'desc');
    return readPage(query, request, describeDraw);
  },
};
