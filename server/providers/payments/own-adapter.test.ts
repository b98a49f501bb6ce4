// Runs the example of docs/payments.md, as it is printed, against a stand-in for its provider.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { depositor, expectSoundBooks } from '../../../tests/support/deposits.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { saveSettings } from '../../modules/merchants/store.ts';
import { platformOn } from '../../../tests/support/second-platform.ts';
import { Payments } from './payments.ts';

const folder = await mkdtemp(join(tmpdir(), 'livery-adapter-'));
const manual = await readFile(new URL('../../../docs/payments.md', import.meta.url), 'utf8');
await writeFile(join(folder, 'acme-pay.mjs'), /```js\n(.*?)```/s.exec(manual)![1]);

let mood: 'well' | 'down' | 'silent' | 'unsafe' = 'well';
const orders: Record<string, string>[] = [];
async function answer(request: IncomingMessage, response: ServerResponse) {
  orders.push((await json(request)) as Record<string, string>);
  if (mood === 'silent') return;
  response.statusCode = mood === 'down' ? 503 : 200;
  response.end(
    JSON.stringify({ page: mood === 'unsafe' ? 'http://pay.example/1' : 'https://pay.example/1' }),
  );
}
const provider = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1');
await once(provider, 'listening');

const environment = {
  LIVERY_PAYMENT_ADAPTER_ACME_PAY: join(folder, 'acme-pay.mjs'),
  LIVERY_ACME_PAY_URL: `http://127.0.0.1:${(provider.address() as AddressInfo).port}`,
  LIVERY_ACME_PAY_SECRET: 'shared secret',
};
const { app, brand, services, errors, advance } = await openPlatform(environment);

afterEach(async () => {
  mood = 'well';
  vi.restoreAllMocks();
  await expectSoundBooks(services.db);
});
afterAll(async () => {
  provider.closeAllConnections();
  provider.close();
  await rm(folder, { recursive: true });
});

const methods = [
  { id: 'card', name: 'Card', provider: 'acme-pay', deposit: {}, withdrawal: {} },
  { id: 'bank', name: 'Bank', deposit: { details: [{ label: 'IBAN', value: '1' }] } },
];
const config = { ...production, vendors: [], server: { cashier: { methods } } };

/** With spacing that parsing and writing it again would lose. */
function callback(brandId: string, fields: object, secret = 'shared secret') {
  const payload = JSON.stringify(
    { id: 'p1', state: 'settled', amount: '50.00', currency: 'EUR', ...fields },
    null,
    3,
  );
  const signature = createHmac('sha256', secret).update(payload).digest('hex');
  const headers = { 'content-type': 'application/json', 'x-acme-signature': signature };
  return { method: 'POST', url: `/wps/payments/callback/${brandId}/acme-pay`, payload, headers } as const;
}

async function started() {
  const site = await brand(config);
  const player = await depositor(site);
  const deposit = await player.start('50', 'card');
  return { site, player, deposit, order: deposit.reference };
}

test('a callback twice at once and again after a restart credits once, in maintenance and from no country', async () => {
  const { site, player, deposit, order } = await started();
  expect(deposit.paymentUrl).toBe('https://pay.example/1');
  expect(orders.at(-1)).toEqual({
    order,
    amount: '50.00',
    currency: 'EUR',
    returnUrl: `https://live.example/member/depositv2?deposit=${order}`,
    callbackUrl: `https://live.example/wps/payments/callback/${site.id}/acme-pay`,
  });
  await saveSettings(services, site.merchant, { maintenance: { enabled: true } });
  expect((await site.refusal('depositMethods', {}, player.auth)).errorCode).toBe('maintenance');
  const paid = callback(site.id, { order });
  const answers = await Promise.all([app.inject(paid), app.inject(paid)]);

  const restarted = await platformOn(services, (error) => errors.push(error), environment);
  await restarted.load([site.merchant]);
  answers.push(await restarted.app.inject(paid));
  await restarted.app.close();
  expect(answers.map(({ statusCode, body }) => `${statusCode} ${body}`)).toEqual([
    '200 OK',
    '200 OK',
    '200 OK',
  ]);
  expect(await player.money()).toEqual({ cash: 50, hold: 0 });
  expect(await player.notices()).toHaveLength(1);
});

test('a wrong signature, amount, currency, merchant or provider credits nothing', async () => {
  const { site, player, deposit, order } = await started();
  const other = await brand(config);
  const wrong = [
    callback(site.id, { order }, 'another secret'),
    { ...callback(site.id, { order }), payload: callback(site.id, { order, id: 'p2' }).payload },
    callback(site.id, { order, amount: '500.00' }),
    callback(site.id, { order, currency: 'GBP' }),
    callback(other.id, { order }),
    callback(site.id, { order: (await player.start('50', 'bank')).reference }),
    callback('nobody', { order }),
  ];
  const statuses = [];
  for (const request of wrong) statuses.push((await app.inject(request)).statusCode);
  expect(statuses).toEqual([401, 401, 422, 422, 404, 404, 404]);
  expect(errors.splice(0)).toHaveLength(4);
  expect([(await player.see(deposit)).status, await player.money()]).toEqual([
    'pending',
    { cash: 0, hold: 0 },
  ]);
});

test('money after a failure or after expiry is held, and no later callback undoes it', async () => {
  const { site, player, order } = await started();
  const { reference: expiring } = await player.start('50', 'card');
  await app.inject(callback(site.id, { order, state: 'processing' }));
  await app.inject(callback(site.id, { order, state: 'declined' }));
  advance(30 * 60_000);
  for (const state of ['settled', 'declined', 'settled']) {
    for (const one of [order, expiring])
      expect((await app.inject(callback(site.id, { order: one, state }))).body).toBe('OK');
  }
  expect(await player.money()).toEqual({ cash: 0, hold: 100 });
  expect((await player.notices()).map(({ kind }) => kind)).toEqual([
    'deposit-failed',
    'deposit-held',
    'deposit-expired',
    'deposit-held',
  ]);
});

test.each(['down', 'silent', 'unsafe'] as const)(
  'a provider that is %s fails the deposit, and a retry makes a new one',
  async (how) => {
    const site = await brand(config);
    const player = await depositor(site);
    const patience = new AbortController();
    vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(patience.signal);
    mood = how;
    const asked = orders.length;
    const refusal = player.refusal('50', 'card', 'key');
    await vi.waitUntil(() => orders.length > asked, { timeout: 10_000 });
    // The embedded store has one connection, so this would wait for ever behind an open transaction.
    await player.money();
    if (how === 'silent') patience.abort();
    expect(await refusal).toBe('provider-unavailable');
    expect(errors.splice(0)).toHaveLength(1);

    mood = 'well';
    await player.start('50', 'card', 'key');
    expect((await site.call('deposits', {}, player.auth)).rows.map(({ status }) => status)).toEqual([
      'pending',
      'failed',
    ]);
    expect(await player.money()).toEqual({ cash: 0, hold: 0 });
  },
);

test.each([
  [{ outcome: 'settled' }, `'settled' as "outcome"`],
  [{ amount: 50 }, '50 as "amount"'],
  [{ reference: undefined }, 'undefined as "reference"'],
])('a callback that the adapter reads as %o is not acknowledged, and the log says why', async (slip, why) => {
  const { site, player, order } = await started();
  const result = { reference: order, outcome: 'paid', amount: '50.00', currency: 'EUR', ...slip };
  vi.spyOn(Payments.prototype, 'of').mockReturnValue({ readCallback: () => result } as never);
  expect((await app.inject(callback(site.id, { order }))).statusCode).toBe(500);
  expect(errors.splice(0).map(String)).toEqual([expect.stringContaining(why)]);
  expect(await player.money()).toEqual({ cash: 0, hold: 0 });
});

test.each([{ url: null }, { url: '' }, 'https://pay.example/1'])(
  'a deposit started with %o fails, and sends the player nowhere',
  async (slip) => {
    const player = await depositor(await brand(config));
    vi.spyOn(Payments.prototype, 'of').mockReturnValue({ startDeposit: async () => slip } as never);
    expect(await player.refusal('50', 'card')).toBe('provider-unavailable');
    expect(errors.splice(0).map(String)).toEqual([expect.stringContaining('Its startDeposit gave')]);
  },
);

test('a method without its adapter is not offered, and the warning names the variable', async () => {
  const site = await brand({ vendors: [], server: config.server }, undefined, 'demo');
  expect(site.warnings).toContainEqual(
    expect.objectContaining({
      path: 'server.cashier.methods[0].provider',
      hint: expect.stringContaining('LIVERY_DEMO_PAYMENT_ADAPTER_ACME_PAY'),
    }),
  );
  expect(await site.call('depositMethods', {}, (await site.member()).auth)).toMatchObject([{ id: 'bank' }]);
});
