import { expect, test } from 'vitest';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Secrets } from '../../../tests/support/hub88.ts';
import { loyaltyBrand, loyalPlayer, twoLevels } from '../../../tests/support/loyalty.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { seedMerchant } from '../../seeding/seed.ts';

const platform = await openPlatform(hub88Secrets);
const { services, advance } = platform;
const rebate = { rates: { RNG: '1', SPORTS: '0.5' }, levels: { gold: { RNG: '3' } } };
const dayMs = 86_400_000;

async function start(config = {}) {
  const site = await loyaltyBrand(platform, { vip: twoLevels, rebate }, config);
  const staff = await site.staff('finance');
  const setRates = async (rates: object, level?: string) =>
    staff.call('setRebateRates', { level, rates, revision: (await staff.call('rebateRates')).revision });
  return { site, staff, setRates, player: await loyalPlayer(platform, site) };
}

test('rebate accrues by category on the valid bet, and a claim pays it through the ledger', async () => {
  const { site, player } = await start();
  await player.play('slots', 50, 0);
  await player.play('match', 40, 50, 'derby');
  expect(await player.rebate()).toMatchObject({
    claimable: '0.55',
    categories: ['RNG', 'SPORTS'],
    lines: [
      { category: 'RNG', validBet: '50.00', accrued: '0.50' },
      { category: 'SPORTS', validBet: '10.00', accrued: '0.05' },
    ],
  });

  const claim = await player.claimRebate();
  expect(claim.amount).toBe('0.55');
  expect(await player.rebate()).toMatchObject({ claimable: '0.00', claimed: '0.55', lines: [] });
  expect((await site.call('rebateClaims', {}, player.auth)).rows).toEqual([claim]);
  expect((await site.call('accountRecord', {}, player.auth)).rows[0]).toMatchObject({
    kind: 'rebate',
    amount: '0.55',
  });
  await expectSoundBooks(services.db);
});

test('no bet rounds, and what a claim leaves counts towards the next', async () => {
  const { player } = await start();
  // Each of these earns a hundredth of a unit.
  for (let round = 0; round < 2; round++) await player.play(`tiny${round}`, 0.00001, 0);
  await player.play('first', 1.5, 0);
  expect((await player.claimRebate()).amount).toBe('0.01');
  await player.play('second', 0.49997, 0);
  expect(await player.rebate()).toMatchObject({ claimable: '0.00', carried: '0.005' });
  await player.play('last', 0.00001, 0);
  expect((await player.claimRebate()).amount).toBe('0.01');
});

test('parallel claims pay once, and a retry gets its first answer', async () => {
  const { site, player } = await start();
  await player.play('slots', 50, 50);
  const keys = ['a', 'b', 'c', 'd', 'e'];
  const outcomes = await Promise.all(
    keys.map((key) => outcome(site.request('claimRebate', {}, player.keyed(key)))),
  );
  expect(outcomes.toSorted()).toEqual(['200 ok', ...Array(4).fill('409 offer-changed')]);

  await player.play('more', 10, 10);
  expect((await player.claimRebate(keys[outcomes.indexOf('200 ok')])).amount).toBe('0.50');
  expect(await player.cash()).toBe(10_000.5);
  expect(await outcome(site.request('claimRebate', {}, player.auth))).toBe('400 invalid-request');
});

test('a round earns at the level reached before it, whenever it is counted', async () => {
  const { player } = await start();
  await player.play('first', 1000, 0);
  advance(1000);
  await player.deposit('50');
  // Silver has no rates of its own, so the first earned 1%, though the player is gold before it is counted.
  await player.play('second', 100, 0);
  expect(await player.rebate()).toMatchObject({
    claimable: '13.00',
    tier: 2,
    tiers: [
      { rates: { RNG: '1' } },
      { level: 'Silver' },
      { level: 'Gold', rates: { RNG: '3', SPORTS: '0.5' } },
    ],
  });
});

test('with VIP off there is one level, and with rebate off only rollbacks count', async () => {
  const { site, player } = await start({ flags: { vip: false } });
  await player.deposit('50');
  await player.play('first', 1000, 0);
  await player.play('second', 100, 0);
  expect(await player.rebate()).toMatchObject({
    claimable: '11.00',
    tier: 0,
    tiers: [{ rates: rebate.rates }],
  });

  const admin = await site.staff();
  await admin.call('setFlag', { name: 'rebate', on: false });
  await player.play('third', 500, 0);
  await player.rollback('undo', 'second', { round: 'second' });
  expect((await site.refusal('rebate', {}, player.auth)).errorCode).toBe('module-disabled');
  expect(await admin.call('playerRebate', { memberId: player.id })).toMatchObject({ claimable: '10.00' });
});

test('a late rollback is reversed at its own rate on its own day, and offsets later rebate', async () => {
  const { site, player, setRates } = await start();
  await player.play('first', 80, 0);
  await setRates({ RNG: '2' });
  expect((await player.claimRebate()).amount).toBe('0.80');

  advance(dayMs);
  await player.rollback('undo', 'first', { round: 'first' });
  await player.play('second', 10, 0);
  expect(await player.rebate()).toMatchObject({ claimable: '0.00', offset: '0.60' });
  expect(await (await site.staff()).call('rebateDays', { memberId: player.id })).toMatchObject({
    rows: [
      { day: '2030-01-16', validBet: '-70.00', accrued: '-0.60' },
      { day: '2030-01-15', validBet: '80.00', accrued: '0.80', players: 1 },
    ],
    totals: { accrued: '0.20' },
  });
  await player.play('third', 40, 0);
  expect((await player.claimRebate()).amount).toBe('0.20');
});

test('an excluded player earns nothing, sees no rates and cannot claim', async () => {
  const { site, player } = await start();
  await player.play('before', 10, 0);
  await player.bet('open', 5_000_000, { round: 'open' });
  await player.exclude();
  await player.win('late', 'open', 0, { round: 'open', round_closed: true });

  expect(await player.rebate()).toMatchObject({ isBlocked: true, claimable: '0.10', tiers: [] });
  expect(await player.vip()).toMatchObject({ isBlocked: true, validBet: '10.00', levels: [] });
  expect((await site.refusal('claimRebate', {}, player.keyed())).errorCode).toBe('play-blocked');
  expect((await site.call('rebateClaims', {}, player.auth)).rows).toEqual([]);
});

test('staff’s rates are checked, logged, and refused after a colleague’s change', async () => {
  const { site, staff, setRates } = await start();
  const { revision } = await staff.call('rebateRates');
  const refusal = (fields: object) => staff.refusal('setRebateRates', { revision, rates: {}, ...fields });
  expect((await refusal({ rates: { RNG: '10.01' } })).value.sentences).toEqual({
    'rates.RNG': 'Enter a percentage from 0 to 10.',
  });
  for (const RNG of ['-1', '1,5', '0.00001'])
    expect((await refusal({ rates: { RNG } })).errorCode).toBe('invalid-request');
  expect((await refusal({ level: 'tin' })).errorCode).toBe('not-found');

  await setRates({ SPORTS: '0' }, 'silver');
  expect((await staff.call('rebateRates')).rows[2]).toMatchObject({ inForce: { RNG: '3', SPORTS: '0' } });
  expect((await refusal({})).errorCode).toBe('already-decided');
  expect(await site.auditLog()).toMatchObject([
    { action: 'setRebateRates', subject: 'Silver', after: { SPORTS: '0' } },
  ]);
});

test('staff’s change is drift, and db apply is not backdated over rounds that are still queued', async () => {
  const { site, player, setRates } = await start();
  await setRates({ RNG: '2', SPORTS: '0.50' });
  await player.play('queued', 10, 0);
  advance(1000);
  expect((await seedMerchant(services, site.merchant, 'apply')).drift).toEqual([
    { path: 'server.rebate', changes: ['- rates.RNG 2%', '+ rates.RNG 1%'] },
  ]);
  await player.play('after', 10, 0);
  expect((await player.rebate()).claimable).toBe('0.30');
  expect((await seedMerchant(services, site.merchant, 'preview')).drift).toEqual([]);
});

test('a demo starts with sample rates, and production with none', async () => {
  const categoriesOf = async (config: object) => {
    const site = await platform.brand({ ...config, vendors: [{ code: 'ACME', categories: ['LIVE'] }] });
    return (await site.call('rebate', {}, (await site.member()).auth)).categories;
  };
  expect(await categoriesOf({})).toEqual(['LIVE']);
  expect(await categoriesOf(production)).toEqual([]);
});
