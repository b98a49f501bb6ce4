// Its two times are columns of the login session, which a bet reads anyway.
import { sql } from 'kysely';
import type { PlayState, RealityCheck } from '../../../schemas/api/protection.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import { later, minuteMs } from '../../durations.ts';
import type { Scope } from '../members/store.ts';
import type { Session } from '../sessions/store.ts';

export async function realityCheckMinutes({ db, merchant }: Scope, memberId: number): Promise<number> {
  const chosen = db.selectFrom('reality_checks').select('minutes').where('member_id', '=', memberId);
  return (await chosen.executeTakeFirst())?.minutes ?? merchant.server.protection.realityCheckMinutes;
}

async function nextCheck(scope: Scope, memberId: number): Promise<Date> {
  return later(scope, (await realityCheckMinutes(scope, memberId)) * minuteMs);
}

/** A shorter interval brings a running check forward. A longer one counts from the next. */
export async function chooseInterval(scope: Scope, memberId: number, minutes: number): Promise<void> {
  const { db, merchant } = scope;
  await db
    .insertInto('reality_checks')
    .values({ merchant_id: merchant.id, member_id: memberId, minutes })
    .onConflict((conflict) => conflict.column('member_id').doUpdateSet({ minutes }))
    .execute();
  const due = await nextCheck(scope, memberId);
  await db
    .updateTable('sessions')
    .set({ check_due_at: due })
    .where('member_id', '=', memberId)
    .where('check_due_at', '>', due)
    .execute();
}

/** Starts the clock as a game for money opens. Another game, or a reload, leaves it running. */
export async function startPlaying(scope: Scope, { id, member }: Session): Promise<void> {
  await scope.db
    .updateTable('sessions')
    .set({ playing_since: scope.clock(), check_due_at: await nextCheck(scope, member.id) })
    .where('id', '=', id)
    .where('playing_since', 'is', null)
    .execute();
}

/** After `stop` the check stays due, so a game that is still open in another window takes no more stakes. */
export async function answerCheck(
  scope: Scope,
  { id, member }: Session,
  answer: 'continue' | 'stop',
): Promise<void> {
  await scope.db
    .updateTable('sessions')
    .set(answer === 'stop' ? { playing_since: null } : { check_due_at: await nextCheck(scope, member.id) })
    .where('id', '=', id)
    .where('playing_since', 'is not', null)
    .where('check_due_at', '<=', scope.clock())
    .execute();
}

async function resultSince(
  { db, clock, merchant }: Scope,
  memberId: number,
  since: Date,
): Promise<RealityCheck> {
  const { stake, payout } = await db
    .selectFrom('rounds')
    .select([
      sql<string>`coalesce(sum(stake), 0)`.as('stake'),
      sql<string>`coalesce(sum(payout), 0)`.as('payout'),
    ])
    .where('member_id', '=', memberId)
    .where('opened_at', '>=', since)
    .executeTakeFirstOrThrow();
  return {
    minutesPlayed: Math.floor((clock().getTime() - since.getTime()) / minuteMs),
    staked: toBalance(BigInt(stake), merchant.currency),
    won: toBalance(BigInt(payout), merchant.currency),
    net: toBalance(BigInt(payout) - BigInt(stake), merchant.currency),
  };
}

/** The check that is due, or the time until the next; neither for a session that is not playing. */
export async function describeCheck(
  scope: Scope,
  { id, member }: Session,
): Promise<Pick<PlayState, 'realityCheck' | 'checkInSeconds'>> {
  const times = scope.db
    .selectFrom('sessions')
    .select(['playing_since', 'check_due_at'])
    .where('id', '=', id);
  const { playing_since: since, check_due_at: due } = (await times.executeTakeFirst()) ?? {};
  if (!since || !due) return {};
  const checkInSeconds = Math.ceil((due.getTime() - scope.clock().getTime()) / 1000);
  return checkInSeconds > 0
    ? { checkInSeconds }
    : { realityCheck: await resultSince(scope, member.id, since) };
}
