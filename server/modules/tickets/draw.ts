import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { DrawnTicket } from '../../../schemas/api/tickets.ts';
import { prizeAt, wholeChance } from '../../../schemas/tickets.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Tables, json } from '../../db/tables.ts';
import { isBlocked } from '../bets/blocks.ts';
import { lockMember } from '../members/store.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { readOdds } from './odds.ts';

export function describeDraw({
  id,
  game,
  drawn_at,
  prize,
  place,
}: Selectable<Tables['prize_tickets']>): DrawnTicket {
  if (!drawn_at || !prize || place === null) throw new Error(`Ticket ${id} is unused.`);
  return { ticketId: id, game, drawnAt: drawn_at.toISOString(), prize, place };
}

/** Call it in a transaction. Every refusal comes before the roll, so that no result can be thrown away for another. */
export async function drawTicket(
  context: CallContext,
  memberId: number,
  { ticketId, revision }: CallRequest<'drawTicket'>,
): Promise<DrawnTicket> {
  const { db, clock } = context;
  await lockMember(db, memberId);
  const ticket = await db
    .selectFrom('prize_tickets')
    .selectAll()
    .where('id', '=', ticketId)
    .where('member_id', '=', memberId)
    .executeTakeFirst();
  if (!ticket) throw new CallFailure('not-found', 'You have no such ticket.');
  if (ticket.drawn_at) return describeDraw(ticket);
  if (await isBlocked(context, memberId))
    throw new CallFailure('play-blocked', 'Your ticket is kept for later.');
  const odds = await readOdds(context, ticket.game);
  if (!odds.isOpen) throw new CallFailure('reward-unavailable', 'This draw is closed. Your ticket is kept.');
  if (odds.revision !== revision) throw new CallFailure('offer-changed', 'The odds have changed.');

  const place = prizeAt(odds.prizes, randomInt(wholeChance));
  const prize = odds.prizes[place];
  if (!prize) throw new Error(`The odds of ${ticket.game} do not add up.`);
  if (prize.reward)
    await claimReward(context, memberId, prize.reward, { key: `ticket:${ticketId}`, source: 'ticket' });
  const drawn = await db
    .updateTable('prize_tickets')
    .set({ drawn_at: clock(), prize: json(prize), place })
    .where('id', '=', ticketId)
    .returningAll()
    .executeTakeFirstOrThrow();
  return describeDraw(drawn);
}
