import { expect, test } from 'vitest';
import { loadAcme } from '../../../tests/support/scratch-root.ts';

const silver = { key: 'silver', name: 'Silver', validBet: 100, deposits: 10 };
const gold = { key: 'gold', name: 'Gold', validBet: 500, deposits: 50 };
const withLevels = (...levels: object[]) => ({ server: { vip: { levels } } });
const withRebate = (rebate: object) => ({ server: { vip: { levels: [silver, gold] }, rebate } });

test.each([
  ['vip.levels[1].validBet out-of-order', withLevels(gold, silver)],
  ['vip.levels[1].deposits out-of-order', withLevels(silver, { ...gold, deposits: undefined })],
  ['vip.levels[1] out-of-order', withLevels(silver, { ...silver, key: 'gold' })],
  ['vip.levels[1].key duplicate-level', withLevels(silver, { ...gold, key: 'silver' })],
  ['vip.levels[0].name out-of-range', withLevels({ ...silver, name: 'S'.repeat(41) })],
  ['vip.levels[0].gift out-of-range', withLevels({ ...silver, gift: 0 })],
  ['vip.levels[0].gift invalid-value', { ...withLevels({ ...silver, gift: 0.5 }), currency: 'JPY' }],
  ['vip.levels[1].validBet invalid-value', withLevels(silver, { ...gold, validBet: '1,000' })],
  ['rebate.rates.RNG out-of-range', withRebate({ rates: { RNG: 50 } })],
  ['rebate.rates.RNG invalid-value', withRebate({ rates: { RNG: -1 } })],
  ['rebate.rates.SLOTS unknown-key', withRebate({ rates: { SLOTS: 1 } })],
  ['rebate.levels.gold.LIVE out-of-range', withRebate({ levels: { gold: { LIVE: '10.0001' } } })],
  ['rebate.levels.glod unknown-key', withRebate({ levels: { glod: { RNG: 1 } } })],
])('an error at %s', async (expected, config) => {
  const { diagnostics } = await loadAcme(config);
  expect(diagnostics.map(({ severity, path, code }) => `${severity} ${path} ${code}`)).toEqual([
    `error server.${expected}`,
  ]);
});

test('thresholds out of order are quoted, with what to write', async () => {
  const [{ message, hint }] = (await loadAcme(withLevels(gold, silver))).diagnostics;
  expect(message).toBe('"silver" asks for a "validBet" of 100, less than the 500 of "gold" before it.');
  expect(hint).toBe('Write at least 500, or list the levels from the lowest up.');
});

test('numbers are read as amounts and rates, and a level’s key picks its badge', async () => {
  const { merchant, diagnostics } = await loadAcme(
    withRebate({ rates: { RNG: 0.5 }, levels: { gold: { RNG: 10 } } }),
  );
  expect(diagnostics).toEqual([]);
  expect(merchant?.server.vip?.levels[1]).toMatchObject({ badge: 'gold', validBet: '500' });
  expect(merchant?.server.rebate).toEqual({ rates: { RNG: '0.5' }, levels: { gold: { RNG: '10' } } });
});
