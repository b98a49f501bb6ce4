import type { Selectable } from 'kysely';
import { CallFailure } from '../../api/failure.ts';
import type { TicketDetails } from '../../db/account-tables.ts';
import { type Db, type Tables, json } from '../../db/tables.ts';
import { dayMs, minuteMs } from '../../durations.ts';
import { type Member, type Scope, findMember } from '../members/store.ts';
import { hashToken, newToken } from './tokens.ts';

type Purpose = Selectable<Tables['tickets']>['purpose'];

export const lifetimesMs: Readonly<Record<Purpose, number>> = {
  handoff: minuteMs,
  'second-factor': 10 * minuteMs,
  reset: 30 * minuteMs,
  device: 30 * dayMs,
};

/** A secret that stands for one member, for one purpose and a while. */
export interface Ticket {
  hash: string;
  member: Member;
  details: TicketDetails;
}

export async function issueTicket(
  { db, clock, merchant }: Scope,
  purpose: Purpose,
  memberId: number,
  details: TicketDetails = {},
): Promise<string> {
  const token = newToken();
  await db
    .insertInto('tickets')
    .values({
      token_hash: hashToken(token),
      merchant_id: merchant.id,
      member_id: memberId,
      purpose,
      details: json(details),
      expires_at: new Date(clock().getTime() + lifetimesMs[purpose]),
    })
    .execute();
  return token;
}

export async function findTicket(scope: Scope, purpose: Purpose, token: string): Promise<Ticket | undefined> {
  const row = await scope.db
    .selectFrom('tickets')
    .selectAll()
    .where('token_hash', '=', hashToken(token))
    .where('merchant_id', '=', scope.merchant.id)
    .where('purpose', '=', purpose)
    .where('expires_at', '>', scope.clock())
    .executeTakeFirst();
  const member = row && (await findMember(scope, row.member_id));
  return row && member && { hash: row.token_hash, member, details: row.details };
}

export function expired(): CallFailure {
  return new CallFailure('expired', 'This link or code has been used, or is too old. Start again.');
}

export async function requireTicket(scope: Scope, purpose: Purpose, token: string): Promise<Ticket> {
  const ticket = await findTicket(scope, purpose, token);
  if (!ticket) throw expired();
  return ticket;
}

/** Uses a ticket up. Of two callers at once, one is refused. */
export async function spendTicket(db: Db, { hash }: Ticket): Promise<void> {
  const spent = await db.deleteFrom('tickets').where('token_hash', '=', hash).returning('purpose').execute();
  if (spent.length === 0) throw expired();
}

/** Without a purpose, all of the member's tickets. */
export async function voidTickets(db: Db, memberId: number, purpose?: Purpose): Promise<void> {
  const all = db.deleteFrom('tickets').where('member_id', '=', memberId);
  await (purpose ? all.where('purpose', '=', purpose) : all).execute();
}
