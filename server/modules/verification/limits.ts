import { isIPv6 } from 'node:net';
import { sql } from 'kysely';
import type { CallContext } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import type { Services } from '../../db/tables.ts';
import { later } from '../../durations.ts';
import { rowKey, sweep } from './rows.ts';

/** Where attempts are counted: a brand's `Scope`, or the staff console. */
export interface Realm extends Services {
  merchant: { id: string };
}

/** So many attempts for one subject of one brand, in a window that opens with the first. */
export interface Limit {
  name: string;
  max: number;
  windowMs: number;
  /** Makes it a lock-out: the last allowed attempt starts this wait, in place of the rest of the window. */
  waitMs?: number;
}

/** A limit, and the account, number or address that it is counted for. */
export type Counter = readonly [limit: Limit, subject: string | number];

const keyOf = ([limit, subject]: Counter): string => rowKey(limit.name, subject);

/** The caller's address as a subject. One IPv6 subscriber has a whole /64. */
export function addressOf({ visitor: { ip } }: Pick<CallContext, 'visitor'>): string {
  if (!isIPv6(ip)) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  const network = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${network.join(':')}::/64`;
}

function tooMany({ clock }: Realm, { waitMs }: Limit, until: Date): CallFailure {
  const retryAfterSeconds = Math.max(1, Math.ceil((until.getTime() - clock().getTime()) / 1000));
  const message = `Too many attempts. Try again in ${retryAfterSeconds} s.`;
  return new CallFailure(waitMs ? 'locked-out' : 'rate-limited', message, { retryAfterSeconds });
}

/** One statement, so that parallel requests on any number of servers each get a count of their own. */
function increment(scope: Realm, counter: Counter): Promise<{ count: number; expires_at: Date }> {
  const [{ max, windowMs, waitMs }] = counter;
  const firstEnd = later(scope, max === 1 ? (waitMs ?? windowMs) : windowMs);
  const waitEnd = waitMs ? later(scope, waitMs) : sql`counters.expires_at`;
  const isOver = sql`counters.expires_at <= ${scope.clock()}`;
  return scope.db
    .insertInto('counters')
    .values({ merchant_id: scope.merchant.id, key: keyOf(counter), count: 1, expires_at: firstEnd })
    .onConflict((conflict) =>
      conflict.columns(['merchant_id', 'key']).doUpdateSet({
        count: sql`case when ${isOver} then 1 else counters.count + 1 end`,
        expires_at: sql`case when ${isOver} then excluded.expires_at
          when counters.count + 1 = ${max} then ${waitEnd} else counters.expires_at end`,
      }),
    )
    .returning(['count', 'expires_at'])
    .executeTakeFirstOrThrow();
}

/**
 * Takes one attempt from each counter and gives the first one's count, this attempt included. If any is used up
 * it takes none, and throws `rate-limited` or `locked-out`. Call it before checking a secret and outside any
 * transaction: counting only after a failure would let parallel guesses through.
 */
export async function takeAttempt(scope: Realm, ...counters: [Counter, ...Counter[]]): Promise<number> {
  await sweep(scope, 'counters');
  return scope.db.transaction().execute(async (db) => {
    let firstCount = 0;
    let longest: { limit: Limit; until: Date } | undefined;
    // Rows are locked in one order, so two callers cannot deadlock.
    for (const counter of counters.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))) {
      const { count, expires_at } = await increment({ ...scope, db }, counter);
      const [limit] = counter;
      if (count > limit.max && (!longest || expires_at > longest.until))
        longest = { limit, until: expires_at };
      if (counter === counters[0]) firstCount = count;
    }
    if (longest) throw tooMany(scope, longest.limit, longest.until);
    return firstCount;
  });
}

/** Counts one failure without refusing, and gives the count in this window. */
export async function countFailure(scope: Realm, counter: Counter): Promise<number> {
  await sweep(scope, 'counters');
  return (await increment(scope, counter)).count;
}

function read(scope: Realm, counter: Counter): Promise<{ count: number; expires_at: Date } | undefined> {
  return scope.db
    .selectFrom('counters')
    .select(['count', 'expires_at'])
    .where('merchant_id', '=', scope.merchant.id)
    .where('key', '=', keyOf(counter))
    .where('expires_at', '>', scope.clock())
    .executeTakeFirst();
}

export async function countOf(scope: Realm, counter: Counter): Promise<number> {
  return (await read(scope, counter))?.count ?? 0;
}

/** Throws as `takeAttempt` would, but takes nothing. */
export async function refuseIfUsedUp(scope: Realm, counter: Counter): Promise<void> {
  const row = await read(scope, counter);
  if (row && row.count >= counter[0].max) throw tooMany(scope, counter[0], row.expires_at);
}

/** Gives back an attempt that turned out well, where the earlier failures must still count. */
export async function returnAttempt({ db, merchant }: Realm, counter: Counter): Promise<void> {
  await db
    .updateTable('counters')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('merchant_id', '=', merchant.id)
    .where('key', '=', keyOf(counter))
    .execute();
}

export async function clearAttempts({ db, merchant }: Realm, ...counters: Counter[]): Promise<void> {
  const own = db.deleteFrom('counters').where('merchant_id', '=', merchant.id);
  // Row by row, so that it holds no lock while it waits for another.
  for (const counter of counters) await own.where('key', '=', keyOf(counter)).execute();
}
