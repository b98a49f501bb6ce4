import { noPointRules } from '../../../schemas/points.ts';
import { demoItems, demoPointRules } from '../../demo/points.ts';
import { emptying, sampleSeed } from '../../seeding/sample-seed.ts';
import { type SeedPart, canonical } from '../../seeding/seed-part.ts';
import { saveItem } from './items.ts';
import { checkExchange, latestRules, saveRules, tidyRules } from './rules.ts';

const path = 'server.points';

const samples = sampleSeed(
  'points',
  async (scope) => {
    if (!(await latestRules(scope))) await saveRules(scope, demoPointRules(scope.merchant), { sample: true });
    for (const item of demoItems(scope.merchant)) await saveItem(scope, item);
  },
  async (scope) => {
    if (!scope.merchant.server.points) await saveRules(scope, noPointRules, { sample: true });
    await emptying('mall_items')(scope);
  },
);

export const pointsSeed: SeedPart = {
  check: ({ id, currency, server }) =>
    checkExchange(server.points?.exchange ?? [], currency).map(({ index, field, message }) => ({
      severity: 'error',
      code: 'exchange-invalid',
      merchantId: id,
      path: `${path}.exchange[${index}].${field}`,
      message,
    })),

  // Rules that leave the config stay in force, as staff's own.
  async compare(services, merchant) {
    if (!merchant.server.points) return [];
    const scope = { ...services, merchant };
    const wanted = tidyRules(merchant.server.points);
    const stored = await latestRules(scope);
    if (stored && canonical(stored.rules) === canonical(wanted)) return [];
    return [
      {
        path,
        changes: [...(stored ? [`- ${canonical(stored.rules)}`] : []), `+ ${canonical(wanted)}`],
        isFirstValue: !stored || stored.sample,
        overwrite: () => saveRules(scope, wanted),
      },
    ];
  },

  // The flag's changes join the history, so that a bet from while it was off has no points to take back.
  async follow(services, merchant) {
    const scope = { ...services, merchant };
    const isOn = merchant.flags.includes('pointsMall');
    const stored = await latestRules(scope);
    if (stored && stored.is_earning !== isOn) await saveRules(scope, stored.rules, { sample: stored.sample });
    return isOn ? samples.follow(services, merchant) : [];
  },
};
