import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldForSearch, matchRanks, matcherFor } from '../../../schemas/rules/search.ts';
import { searchOver } from './search.ts';

test('the scan finds what ranking each name would, in the same order', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'Á', ' ', '\n', 'ক', '🎰'), maxLength: 6 });
  const game = fc.record({ name: text, names: fc.dictionary(fc.constantFrom('bn', 'th'), text) });
  fc.assert(
    fc.property(fc.array(game, { maxLength: 12 }), text, (games, query) => {
      const rankOf = ({ name, names }: (typeof games)[number]) =>
        Math.min(
          ...[name, ...Object.values(names)].map(
            (one) => matcherFor(query)(foldForSearch(one)) ?? matchRanks,
          ),
        );
      const ranked = games
        .filter((one) => rankOf(one) < matchRanks)
        .toSorted((a, b) => rankOf(a) - rankOf(b));
      expect(searchOver(games)(query)).toEqual(ranked);
    }),
    { seed: 9, numRuns: 500 },
  );
});
