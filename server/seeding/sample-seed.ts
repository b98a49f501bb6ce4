import type { Scope } from '../modules/members/store.ts';
import type { SeedPart } from './seed-part.ts';

/** Gives a demo merchant a module's samples once, so that what staff delete stays deleted. */
export function sampleSeed(name: string, write: (scope: Scope) => Promise<void>): SeedPart {
  return {
    check: () => [],
    compare: () => Promise.resolve([]),
    async follow(services, merchant) {
      if (merchant.mode !== 'demo') return [];
      const claim = await services.db
        .insertInto('seeded_samples')
        .values({ merchant_id: merchant.id, name })
        .onConflict((known) => known.doNothing())
        .returning('name')
        .executeTakeFirst();
      if (claim) await write({ ...services, merchant });
      return [];
    },
  };
}
