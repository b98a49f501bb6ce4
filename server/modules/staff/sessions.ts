import type { Db, Services } from '../../db/tables.ts';
import { hourMs, later, minuteMs } from '../../durations.ts';
import { hashToken, newToken } from '../sessions/tokens.ts';
import type { Staff } from './store.ts';

const idleMs = 30 * minuteMs;
const lifetimeMs = 12 * hourMs;

/** Gives the new session's token. */
export async function openStaffSession(services: Services, staffId: number): Promise<string> {
  const { db, clock } = services;
  const token = newToken();
  const own = db.deleteFrom('staff_sessions').where('staff_id', '=', staffId);
  await own.where('expires_at', '<=', clock()).execute();
  await db
    .insertInto('staff_sessions')
    .values({
      token_hash: hashToken(token),
      staff_id: staffId,
      last_active_at: clock(),
      expires_at: later(services, lifetimeMs),
    })
    .execute();
  return token;
}

/** Whose live session this is. The use keeps it from going idle, unless it is `passive`. */
export async function resumeStaffSession(
  services: Services,
  tokenHash: string,
  passive = false,
): Promise<Staff | undefined> {
  const { db, clock } = services;
  const staff = await db
    .selectFrom('staff_sessions')
    .innerJoin('staff', 'staff.id', 'staff_id')
    .selectAll('staff')
    .where('token_hash', '=', tokenHash)
    .where('expires_at', '>', clock())
    .where('last_active_at', '>', later(services, -idleMs))
    .where('disabled', '=', false)
    .executeTakeFirst();
  if (staff && !passive) {
    const session = db.updateTable('staff_sessions').where('token_hash', '=', tokenHash);
    await session.set({ last_active_at: clock() }).execute();
  }
  return staff;
}

export async function endStaffSession(db: Db, tokenHash: string): Promise<void> {
  await db.deleteFrom('staff_sessions').where('token_hash', '=', tokenHash).execute();
}

export async function endStaffSessions(db: Db, staffId: number, exceptTokenHash = ''): Promise<void> {
  const own = db.deleteFrom('staff_sessions').where('staff_id', '=', staffId);
  await own.where('token_hash', '!=', exceptTokenHash).execute();
}
