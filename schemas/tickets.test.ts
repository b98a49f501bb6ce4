import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prizeAt, wholeChance } from './tickets.ts';

test('each prize is won by exactly as many rolls as its chance', () => {
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: wholeChance - 1 }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(cuts, (inner) => {
      const ends = [...inner.toSorted((a, b) => a - b), wholeChance];
      const chances = ends.map((end, index) => end - (ends[index - 1] ?? 0));
      const prizes = chances.map((chance) => ({ chance, reward: null }));
      const wins = chances.map(() => 0);
      for (let roll = 0; roll < wholeChance; roll++) wins[prizeAt(prizes, roll)]++;
      expect(wins).toEqual(chances);
    }),
    { seed: 6, numRuns: 30 },
  );
});
