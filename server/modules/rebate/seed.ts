import type { CategoryRates, RebateRates } from '../../../schemas/loyalty.ts';
import { sampleRebateRates } from '../../demo/loyalty.ts';
import { changedLines } from '../../seeding/changed-lines.ts';
import { sampleSeed } from '../../seeding/sample-seed.ts';
import type { SeedPart } from '../../seeding/seed-part.ts';
import { latestRates, publishRates } from './rates.ts';

function linesOf({ rates, levels }: RebateRates): string[] {
  const at = (path: string, row: CategoryRates): string[] =>
    Object.entries(row).map(([category, percent]) => `${path}.${category} ${Number(percent)}%`);
  return [...at('rates', rates), ...Object.entries(levels).flatMap(([key, row]) => at(`levels.${key}`, row))];
}

export const rebateSeed: SeedPart = {
  check: () => [],

  // Without `server.rebate` the rates are staff's alone.
  async compare(services, merchant, isFirstStart) {
    const wanted = merchant.server.rebate;
    if (!wanted) return [];
    const scope = { ...services, merchant };
    const { id, rates, sample } = await latestRates(scope);
    const changes = changedLines(linesOf(rates), linesOf(wanted));
    if (changes.length === 0) return [];
    const overwrite = (): Promise<void> => publishRates(scope, wanted, { fromTheStart: isFirstStart });
    return [{ path: 'server.rebate', changes, isFirstValue: id === 0 || sample, overwrite }];
  },

  follow: sampleSeed(
    'rebate',
    async (scope) => {
      if (!scope.merchant.server.rebate && (await latestRates(scope)).id === 0)
        await publishRates(scope, sampleRebateRates, { sample: true, fromTheStart: true });
    },
    async (scope) => {
      if (!scope.merchant.server.rebate)
        await publishRates(scope, { rates: {}, levels: {} }, { sample: true });
    },
  ).follow,
};
