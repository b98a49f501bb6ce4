import { later } from '../../durations.ts';
import type { Scope } from '../members/store.ts';
import { sweep } from './rows.ts';

/** Replaces whatever was expected under this key. */
export async function expectAnswer(scope: Scope, key: string, hash: string, lifeMs: number): Promise<void> {
  await sweep(scope, 'expected_answers');
  const answer = { answer_hash: hash, expires_at: later(scope, lifeMs) };
  await scope.db
    .insertInto('expected_answers')
    .values({ merchant_id: scope.merchant.id, key, ...answer })
    .onConflict((conflict) => conflict.columns(['merchant_id', 'key']).doUpdateSet(answer))
    .execute();
}

export async function peekAnswer({ db, clock, merchant }: Scope, key: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('expected_answers')
    .select('answer_hash')
    .where('merchant_id', '=', merchant.id)
    .where('key', '=', key)
    .where('expires_at', '>', clock())
    .executeTakeFirst();
  return row?.answer_hash;
}

/** Gives the hash to one caller only. With `hash`, an answer that has replaced that one is left alone. */
export async function takeAnswer(scope: Scope, key: string, hash?: string): Promise<string | undefined> {
  const live = scope.db
    .deleteFrom('expected_answers')
    .where('merchant_id', '=', scope.merchant.id)
    .where('key', '=', key)
    .where('expires_at', '>', scope.clock());
  const chosen = hash === undefined ? live : live.where('answer_hash', '=', hash);
  return (await chosen.returning('answer_hash').executeTakeFirst())?.answer_hash;
}
