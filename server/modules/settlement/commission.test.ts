import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { flat, openAgentPlatform } from '../../../tests/support/agents.ts';
import { outcome } from '../../../tests/support/platform.ts';
import { balanceOf } from '../ledger/balances.ts';
import { checkLedger } from '../ledger/check.ts';

const { services, agency, advance } = await openAgentPlatform();

/** An agent with 10.005 of commission, from a real bet. */
async function earner() {
  const team = await agency();
  const agent = await team.agent();
  await team.sign(agent, 'realtime', flat('realtime', '10.005'));
  advance(5 * 60_000);
  await team.play(agent, '100');
  advance(5 * 60_000);
  await team.runJob();
  const { auth } = await team.site.sessionFor(agent.id);
  const keyed = (key: string) => ({ headers: { ...auth.headers, 'idempotency-key': key } });
  return {
    read: () => team.site.call('commission', {}, auth),
    cash: async () => (await balanceOf(services.db, agent.id)).cash,
    move: async (amount: string, key: string = randomUUID()) =>
      (await outcome(team.site.request('moveCommission', { amount }, keyed(key)))).slice(4),
  };
}

test('commission moves to cash once for each key, in whole minor units', async () => {
  const { read, cash, move } = await earner();
  expect(await read()).toEqual({ balance: '10.005', movable: '10.00' });
  for (const amount of ['0', '-1', '10.005']) expect(await move(amount)).toBe('invalid-request');
  expect(await move('10.01')).toBe('insufficient-funds');
  expect([await move('10', 'a'), await move('10', 'a'), await move('9', 'a')]).toEqual([
    'ok',
    'ok',
    'key-reused',
  ]);
  expect(await read()).toEqual({ balance: '0.005', movable: '0.00' });
  expect(await cash()).toBe(1_000_000n);
});

test('parallel moves take no more than is there', async () => {
  const { cash, move } = await earner();
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => move('3')));
  expect(outcomes.toSorted()).toEqual([...Array(5).fill('insufficient-funds'), 'ok', 'ok', 'ok']);
  expect(await cash()).toBe(900_000n);
  expect((await checkLedger(services.db)).problems).toEqual([]);
});
