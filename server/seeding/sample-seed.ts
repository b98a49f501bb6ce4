import type { Scope } from '../modules/members/store.ts';
import type { SeedPart } from './seed-part.ts';

type Step = (scope: Scope) => Promise<unknown>;

/**
 * Gives a demo merchant a module's samples once, so that what staff delete stays deleted. `retire` runs once if
 * that merchant goes into production, where an offer that was made for play money must not pay real money.
 */
export function sampleSeed(name: string, write: Step, retire?: Step): Required<SeedPart> {
  return {
    check: () => [],
    compare: () => Promise.resolve([]),
    async follow(services, merchant) {
      const step = merchant.mode === 'demo' ? write : retire;
      if (!step) return [];
      const { db } = services;
      const mark = { merchant_id: merchant.id, name };
      const change =
        step === write
          ? db
              .insertInto('seeded_samples')
              .values(mark)
              .onConflict((known) => known.doNothing())
              .returning('name')
          : db
              .deleteFrom('seeded_samples')
              .where((row) => row.and(mark))
              .returning('name');
      if (await change.executeTakeFirst()) await step({ ...services, merchant });
      return [];
    },
  };
}

/** A `retire` for a table whose rows are all of a merchant's offers. No demo with a transfer becomes production. */
export function emptying(table: 'prize_odds' | 'missions' | 'leaderboards' | 'mall_items'): Step {
  return ({ db, merchant }) => db.deleteFrom(table).where('merchant_id', '=', merchant.id).execute();
}
