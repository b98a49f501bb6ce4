import { expect, test } from 'vitest';
import { usualBonusTerms } from '../../../schemas/rewards.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Games, hub88Secrets } from '../../../tests/support/hub88.ts';
import { loyalPlayer, loyaltyBrand, loyaltyConfig, twoLevels } from '../../../tests/support/loyalty.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { seedMerchant } from '../../seeding/seed.ts';

const platform = await openPlatform(hub88Secrets);
const { services } = platform;
const tin = { name: { en: 'Tin' }, badge: 'bronze', validBet: '10', deposits: '0' };

async function start() {
  const site = await loyaltyBrand(platform, { vip: twoLevels }, { languages: { supported: ['en', 'bn'] } });
  const player = await loyalPlayer(platform, site);
  const claim = (level: string, revision?: number) =>
    site.request('claimVipGift', { level, revision }, player.auth);
  const refusal = async (level: string, revision?: number) => (await claim(level, revision)).json().errorCode;
  return { site, player, claim, refusal, admin: await site.staff() };
}

test('a level takes both its thresholds, and member info names it only while VIP is on', async () => {
  const { site, player, admin } = await start();
  const info = (language = 'EN') =>
    site.call('memberInfo', {}, { headers: { ...player.auth.headers, language } });
  await player.play('first', 99.99999, 0);
  expect(await player.vip()).toMatchObject({ rank: 0, validBet: '99.99' });
  expect(await info()).toMatchObject({ isVip: false, vipRank: 0 });

  await player.play('second', 900.00001, 0);
  expect((await player.vip()).rank).toBe(1);
  expect(await info('BN')).toMatchObject({ isVip: true, vipRank: 1, vipLabel: 'সিলভার', vipBadge: 'silver' });
  await player.deposit('50');
  expect(await info('BN')).toMatchObject({ vipRank: 2, vipLabel: 'Gold' });
  expect(await admin.call('playerVip', { memberId: player.id })).toMatchObject({
    rank: 2,
    deposits: '50.00',
  });

  await admin.call('setFlag', { name: 'vip', on: false });
  expect(Object.keys(await info()).filter((key) => /vip/i.test(key))).toEqual([]);
  expect((await site.refusal('vip', {}, player.auth)).errorCode).toBe('module-disabled');
});

test('a gift is paid once: in parallel, after a fall and a rise, and after its level is added again', async () => {
  const { player, claim, refusal, admin } = await start();
  expect([await refusal('silver'), await refusal('tin')]).toEqual(['offer-changed', 'not-found']);
  await player.play('first', 100, 100);
  const replies = await Promise.all(Array.from({ length: 5 }, () => claim('silver')));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual(Array(5).fill(200));
  expect(await player.cash()).toBe(10_005);

  await player.rollback('undo-win', 'first-win', { round: 'first' });
  await player.rollback('undo', 'first', { round: 'first' });
  expect((await player.vip()).rank).toBe(0);
  await player.play('second', 100, 100);
  await admin.call('deleteVipLevel', { key: 'silver' });
  await admin.call('saveVipLevel', { ...tin, name: { en: 'Silver' }, gift: { kind: 'cash', amount: '9' } });
  await claim('silver');
  expect(await player.cash()).toBe(10_005);
  expect((await player.vip()).levels[0]).toMatchObject({
    gift: { amount: '5' },
    claimedAt: expect.any(String),
  });
  await expectSoundBooks(services.db);
});

test('a gift that changed since the player saw it is refused, and so is any to an excluded player', async () => {
  const { player, claim, refusal, admin } = await start();
  await player.play('first', 1000, 1000);
  await player.deposit('50');
  const { revision } = await player.vip();
  const [silver] = await admin.call('vipLevels');
  await admin.call('saveVipLevel', {
    ...silver,
    gift: { kind: 'bonus', amount: '7', terms: usualBonusTerms },
  });
  expect(await refusal('silver', revision)).toBe('offer-changed');
  await claim('silver', revision + 1);
  expect((await player.balances()).bonus).toBe(700_000n);

  await player.exclude();
  expect(await refusal('gold')).toBe('play-blocked');
});

test('a level takes the place that its thresholds give it, or is refused at the field to mend', async () => {
  const { site, admin } = await start();
  const sentences = async (change: object) =>
    (await admin.refusal('saveVipLevel', { ...tin, ...change })).value.sentences;
  expect(await sentences({ validBet: '2000' })).toEqual({
    deposits: 'Its valid bet puts it above Gold, so enter at least 50.',
  });
  expect(await sentences({ deposits: '1' })).toEqual({
    deposits: 'Its valid bet puts it below Silver, so enter at most 0.',
  });
  expect(await sentences({ validBet: '100.00' })).toHaveProperty('validBet');
  expect(await sentences({ name: { en: 'Gold' } })).toHaveProperty('name');
  expect(await sentences({ name: { bn: 'টিন' } })).toHaveProperty('name');
  expect(await sentences({ gift: { kind: 'cash', amount: '0' } })).toHaveProperty(['gift.amount']);

  const [silver] = await admin.call('vipLevels');
  await admin.call('saveVipLevel', { ...tin, validBet: '500' });
  expect((await admin.call('vipLevels')).map(({ key }) => key)).toEqual(['silver', 'tin', 'gold']);
  expect((await admin.refusal('saveVipLevel', silver)).errorCode).toBe('already-decided');
  expect(await site.auditLog()).toMatchObject([{ action: 'saveVipLevel', subject: 'Tin' }]);
});

test('the config replaces samples, staff’s change is drift, and db apply undoes it', async () => {
  const keysOf = async (site: Awaited<ReturnType<typeof platform.brand>>) =>
    (await (await site.staff()).call('vipLevels')).map(({ key }) => key);
  expect(await keysOf(await platform.brand(production))).toEqual([]);
  const demo = await loyaltyBrand(platform, {});
  expect(await keysOf(demo)).toHaveLength(6);

  const restart = () => demo.restart(loyaltyConfig({ vip: twoLevels }), hub88Games);
  const site = await restart();
  const admin = await site.staff();
  await admin.call('saveVipLevel', (await admin.call('vipLevels'))[1]);
  expect((await restart()).warnings).toEqual([]);
  await admin.call('deleteVipLevel', { key: 'gold' });
  expect((await restart()).warnings).toMatchObject([{ code: 'drift', path: 'server.vip' }]);
  expect(await keysOf(site)).toEqual(['silver']);

  expect((await seedMerchant(services, site.merchant, 'apply')).drift).toEqual([
    {
      path: 'server.vip',
      changes: ['+ gold {"en":"Gold"}: badge gold, validBet 1000, deposits 50, gift 20'],
    },
  ]);
  expect(await keysOf(site)).toEqual(['silver', 'gold']);
});
