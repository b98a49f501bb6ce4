import { randomUUID } from 'node:crypto';
import type { SelectQueryBuilder, Selectable } from 'kysely';
import type { Role } from '../../../schemas/accounts.ts';
import type { CallContext } from '../../api/context.ts';
import type { Db, Tables } from '../../db/tables.ts';
import { hourMs, minuteMs } from '../../durations.ts';
import { type Member, type Scope, activeRole, findMember } from '../members/store.ts';
import { voidTickets } from './tickets.ts';
import { hashToken, newToken } from './tokens.ts';
import { describeDevice } from './user-agent.ts';

export const idleMs = 30 * minuteMs;
const lifetimeMs = 12 * hourMs;
/** A page makes calls in bursts, and each burst needs only one write. */
const touchEveryMs = 5000;

export interface Session {
  id: string;
  member: Member;
  role: Role;
  /** It can only change the password or log out. */
  restricted: boolean;
  /** Of the login that it stems from, also through a hand-off. */
  loggedInAt: Date;
}

type SessionRow = Selectable<Tables['sessions']>;

function liveSessions({ db, clock, merchant }: Scope): SelectQueryBuilder<Tables, 'sessions', SessionRow> {
  const now = clock();
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where('expires_at', '>', now)
    .where('last_active_at', '>', new Date(now.getTime() - idleMs));
}

async function touch({ db, clock }: Scope, { id, last_active_at }: SessionRow): Promise<void> {
  const now = clock();
  if (now.getTime() - last_active_at.getTime() < touchEveryMs) return;
  await db.updateTable('sessions').set({ last_active_at: now }).where('id', '=', id).execute();
}

/** The live session of a token, which this use keeps from going idle unless it is `passive`. */
export async function resumeSession(
  scope: Scope,
  token: string,
  passive = false,
): Promise<Session | undefined> {
  const row = await liveSessions(scope).where('token_hash', '=', hashToken(token)).executeTakeFirst();
  const member = row && (await findMember(scope, row.member_id));
  const role = member && activeRole(scope, member);
  if (!row || !member || !role) return undefined;
  if (!passive) await touch(scope, row);
  const loggedInAt = new Date(row.expires_at.getTime() - lifetimeMs);
  return { id: row.id, member, role, restricted: row.restricted, loggedInAt };
}

export function listSessions(scope: Scope, memberId: number): Promise<SessionRow[]> {
  return liveSessions(scope)
    .where('member_id', '=', memberId)
    .orderBy('started_at', 'desc')
    .orderBy('id')
    .execute();
}

export interface SessionLimits {
  restricted?: boolean;
  /** For a session that must not outlast another. */
  expiresAt?: Date;
}

/** Gives the new session's token. */
export async function insertSession(
  {
    db,
    clock,
    merchant,
    visitor,
    client,
  }: Scope & Pick<CallContext, 'visitor'> & { client: { userAgent: string } },
  memberId: number,
  { restricted = false, expiresAt }: SessionLimits,
): Promise<string> {
  const now = clock();
  const token = newToken();
  await db
    .insertInto('sessions')
    .values({
      id: randomUUID(),
      merchant_id: merchant.id,
      member_id: memberId,
      token_hash: hashToken(token),
      restricted,
      ip: visitor.ip,
      ...describeDevice(client.userAgent),
      started_at: now,
      last_active_at: now,
      expires_at: expiresAt ?? new Date(now.getTime() + lifetimeMs),
    })
    .execute();
  return token;
}

/** Ends all of a member's sessions, or `only` one, or all `except` one. Gives how many ended. */
export async function endSessions(
  db: Db,
  memberId: number,
  { only, except }: { only?: string; except?: string } = {},
): Promise<number> {
  let ending = db.deleteFrom('sessions').where('member_id', '=', memberId);
  if (only !== undefined) ending = ending.where('id', '=', only);
  if (except !== undefined) ending = ending.where('id', '!=', except);
  return (await ending.returning('id').execute()).length;
}

/** Ends every session, and all that could open one without a password. An open game then takes no new bet. */
export async function logOutEverywhere(db: Db, memberId: number): Promise<number> {
  await voidTickets(db, memberId);
  return endSessions(db, memberId);
}

/** Deletes some of the rows that have run out. It skips locked ones, so it never waits for anyone. */
export async function sweepExpired({ db, clock }: Scope): Promise<void> {
  for (const table of ['sessions', 'tickets'] as const) {
    const expired = db.selectFrom(table).select('token_hash').where('expires_at', '<=', clock());
    await db
      .deleteFrom(table)
      .where('token_hash', 'in', expired.limit(100).forUpdate().skipLocked())
      .execute();
  }
}
