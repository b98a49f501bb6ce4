import { sql } from 'kysely';
import type { VipLevel } from '../../../schemas/loyalty.ts';
import { CallFailure } from '../../api/failure.ts';
import { json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export interface Ladder {
  /** The lowest first. */
  levels: VipLevel[];
  /** 0 until the merchant first has levels. */
  revision: number;
  sample: boolean;
}

export async function readLadder({ db, merchant }: Scope): Promise<Ladder> {
  const ladder = await db
    .selectFrom('vip_ladders')
    .select(['levels', 'revision', 'sample'])
    .where('merchant_id', '=', merchant.id)
    .executeTakeFirst();
  return ladder ?? { levels: [], revision: 0, sample: false };
}

export function requireLevel(levels: readonly VipLevel[], key: string): VipLevel {
  const level = levels.find((candidate) => candidate.key === key);
  if (!level)
    throw new CallFailure('not-found', 'This brand has no such VIP level. It may have been deleted.');
  return level;
}

/** Call it under the merchant's lock. */
export async function saveLadder(
  { db, merchant }: Scope,
  levels: VipLevel[],
  { sample = false } = {},
): Promise<void> {
  const change = { levels: json(levels), sample };
  await db
    .insertInto('vip_ladders')
    .values({ merchant_id: merchant.id, revision: 1, ...change })
    .onConflict((known) =>
      known.column('merchant_id').doUpdateSet({ ...change, revision: sql`vip_ladders.revision + 1` }),
    )
    .execute();
}
