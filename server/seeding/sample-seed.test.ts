import { expect, test } from 'vitest';
import { type TestBrand, openPlatform } from '../../tests/support/platform.ts';
import { production } from '../../tests/support/resolve-merchant.ts';
import { currentRules } from '../modules/points/rules.ts';
import { latestRates } from '../modules/rebate/rates.ts';
import { latestOffer } from '../modules/referral/offers.ts';

const { brand } = await openPlatform();
const config = { currency: 'EUR', flags: { pointsMall: true } };

async function offersOf(site: TestBrand) {
  const staff = await site.staff();
  const counts = {
    vip: (await staff.call('vipLevels')).length,
    missions: (await staff.call('missionList')).length,
    boards: (await staff.call('leaderboardList')).length,
    mall: (await staff.call('mallStock')).length,
    draws: (await staff.call('prizeOdds')).filter(({ isOpen }) => isOpen).length,
    rebate: Object.keys((await latestRates(site.scope)).rates.rates).length,
    points: Number((await currentRules(site.scope)).playRatio),
    referral: Number((await latestOffer(site.scope))?.is_open),
  };
  return Object.entries(counts).flatMap(([name, count]) => (count > 0 ? name : []));
}

test('no sample offer of a demo pays in production, and what staff set up there stays', async () => {
  const demo = await brand({ vendors: [], ...config });
  expect(await offersOf(demo)).toHaveLength(8);
  const real = await demo.restart({ ...production, ...config });
  expect(await offersOf(real)).toEqual([]);

  const prizes = [null, { kind: 'cash', amount: '1' }].map((reward) => ({ reward, chance: 5000 }));
  await (await real.staff()).call('setPrizeOdds', { game: 'golden-egg', prizes, revision: 0 });
  expect(await offersOf(await real.restart({ ...production, ...config }))).toEqual(['draws']);
});
