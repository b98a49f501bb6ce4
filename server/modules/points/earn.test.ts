import { afterEach, expect, test } from 'vitest';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from '../../../tests/support/hub88.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { openDeposit } from '../deposits/open-deposit.ts';
import { receiveDeposit } from '../deposits/settle.ts';
import { convertPoints } from './redeem.ts';

const { app, brand, services, advance } = await openPlatform(hub88Secrets);
afterEach(() => expectSoundBooks(services.db));

const major = 100_000;
const exchange = [{ points: 10, amount: '1' }];

function configWith(points: object | undefined, pointsMall = true) {
  const { server, ...rest } = hub88Config();
  const methods = [
    {
      id: 'card',
      name: 'Card',
      provider: 'sandbox',
      deposit: { min: '2', fee: { fixed: '1' } },
      withdrawal: {},
    },
  ];
  return { ...rest, flags: { pointsMall }, server: { ...server, points, cashier: { methods } } };
}

async function start(points: object) {
  const site = await brand(configWith(points), hub88Games);
  const player = await seatPlayer(app, site, BigInt(1000 * major));
  return {
    site,
    player,
    balance: async () => (await site.call('pointsBalance', {}, player.auth)).points,
    lose: async (round: string, stake: number) => {
      advance(1000);
      expect((await player.bet(round, stake * major, { round, round_closed: true })).status).toBe('RS_OK');
    },
    rollBack: async (round: string) => {
      advance(1000);
      await player.rollback(`${round}-back`, round, { round });
    },
    deposit: (whole: number) =>
      services.db.transaction().execute(async (db) => {
        const scope = { ...site.scope, db };
        const order = {
          memberId: player.id,
          key: `d${whole}`,
          methodId: 'card',
          amount: BigInt(whole * major),
        };
        await receiveDeposit(scope, await openDeposit(scope, site.merchant.server.cashier.methods, order));
      }),
  };
}

test('deposits and play are each rounded down, on their running totals', async () => {
  const { site, player, balance, lose, deposit } = await start({ depositRatio: '0.1', playRatio: '0.3' });
  await deposit(20);
  await lose('a', 3);
  expect(await balance()).toBe(1);
  await lose('b', 1);
  expect(await balance()).toBe(2);
  await deposit(2);
  expect((await site.call('pointChanges', {}, player.auth)).rows).toMatchObject([
    { kind: 'deposit', amount: '1.00', pointsRatio: '0.1', changedPoints: 1, pointsBalance: 3 },
    { kind: 'play', amount: '1.00', pointsRatio: '0.3', changedPoints: 1, pointsBalance: 2 },
    { kind: 'deposit', amount: '19.00', changedPoints: 1, pointsBalance: 1 },
  ]);
});

test('a new ratio is never backdated, and a rollback takes back what its bet earned, even once spent', async () => {
  const { site, player, balance, lose, rollBack } = await start({ playRatio: '1', exchange });
  const staff = await site.staff('finance');
  await lose('early', 40);
  const rules = await staff.call('pointRules');
  await staff.call('savePointRules', { ...rules, playRatio: '5' });
  expect(await outcome(staff.request('savePointRules', rules))).toBe('409 already-decided');
  await lose('late', 2);
  expect(await balance()).toBe(50);

  const convert = (key: string, quantity: number) =>
    services.db
      .transaction()
      .execute((db) =>
        convertPoints({ ...site.scope, db }, { key, memberId: player.id, quantity, ...exchange[0] }),
      );
  await convert('all', 5);
  await rollBack('early');
  expect(await balance()).toBe(-40);
  await expect(convert('more', 1)).rejects.toMatchObject({ errorCode: 'not-enough-points' });
  await lose('again', 9);
  expect((await site.call('pointChanges', {}, player.auth)).rows.slice(0, 2)).toMatchObject([
    { kind: 'play', changedPoints: 45, pointsBalance: 5 },
    { kind: 'correction', changedPoints: -40, amount: '-40.00', pointsRatio: '1' },
  ]);
});

test('a bet from while the flag was off earns nothing, and its rollback takes nothing', async () => {
  const { site, balance, lose, rollBack } = await start({ playRatio: '1' });
  await lose('on', 7);
  await site.restart(configWith({ playRatio: '1' }, false), hub88Games);
  expect(await outcome(site.request('mallItems'))).toBe('403 module-disabled');
  await lose('off', 100);
  advance(1000);
  await site.restart(configWith({ playRatio: '1' }), hub88Games);
  expect(await balance()).toBe(7);
  await rollBack('off');
  expect(await balance()).toBe(7);
});

test('a round that settles during a break earns nothing', async () => {
  const { site, player, balance } = await start({ playRatio: '1' });
  await player.bet('open', 10 * major);
  await site.call('takeBreak', { length: '1-day' }, player.auth);
  expect((await player.win('end', 'open', 0, { round_closed: true })).status).toBe('RS_OK');
  expect(await balance()).toBe(0);
});

test('the config replaces a demo’s sample ratios, and after that staff’s change is drift', async () => {
  const demo = await brand(configWith(undefined), hub88Games);
  expect(await demo.call('pointsConfig')).toMatchObject({ depositRatio: '1', playRatio: '2' });
  expect(new Set((await demo.call('mallItems')).map(({ type }) => type)).size).toBe(3);

  const config = configWith({ playRatio: '0.50', exchange });
  const site = await demo.restart(config, hub88Games);
  expect(await site.call('pointsConfig')).toEqual({ depositRatio: '0', playRatio: '0.5', exchange });
  const staff = await site.staff();
  const rules = await staff.call('pointRules');
  const twice = await staff.refusal('savePointRules', { ...rules, exchange: [...exchange, ...exchange] });
  expect(twice.value.sentences).toEqual({ 'exchange.1.points': 'Another row costs 10 points too.' });
  await staff.call('savePointRules', { ...rules, playRatio: '3' });
  expect((await site.restart(config, hub88Games)).warnings).toMatchObject([{ path: 'server.points' }]);
  expect((await site.call('pointsConfig')).playRatio).toBe('3');
});
