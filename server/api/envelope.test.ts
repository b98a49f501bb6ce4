import { CompactEncrypt, generateKeyPair, importJWK } from 'jose';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '../../schemas/api/calls.ts';
import { demoPassword } from '../../tests/support/accounts.ts';
import { openPlatform, outcome } from '../../tests/support/platform.ts';
import { loadEncryption } from './encryption.ts';

const { app, brand, services, errors } = await openPlatform();
const vendors = [{ code: 'ORBIT', categories: ['RNG', 'LOTT'] }];

test('a refusal names the field', async () => {
  const site = await brand({ vendors: [] });
  expect((await site.request('gameList', { pageSize: 201 })).json().message).toBe('pageSize must be <= 200.');
  expect((await site.request('gameList', { gameName: 'a\0' })).json().message).toMatch(/^gameName holds/);
});

test('what is no call gets the envelope too', async () => {
  const json = { 'content-type': 'application/json' };
  const post = (payload: string) => app.inject({ method: 'POST', url: '/wps/x', headers: json, payload });
  expect(await outcome(app.inject('/wps/nothing'))).toBe('404 not-found');
  expect(await outcome(app.inject('/lgw/nothing'))).toBe('404 not-found');
  expect(await outcome(app.inject('/wps/%zz'))).toBe('400 invalid-request');
  expect(await outcome(app.inject({ method: 'DELETE', url: calls.gameList.path }))).toBe(
    '405 invalid-request',
  );
  expect(await outcome(post('{"a":'))).toBe('400 invalid-request');
  expect(await outcome(post(`"${'x'.repeat(100_000)}"`))).toBe('413 invalid-request');
});

test('a body that is too large is told its route’s limit', async () => {
  const site = await brand({ vendors: [] });
  const text = 'x'.repeat(2 * 1024 * 1024);
  expect((await site.refusal('login', { text })).message).toMatch(/limit of 64 KiB/);
  expect((await (await site.staff()).refusal('publishTerms', { text })).message).toMatch(/limit of 2048 KiB/);
});

test('a crash is logged, tells the caller nothing of its cause, and is not remembered', async () => {
  const site = await brand({ vendors });
  await sql`alter table games rename to mislaid`.execute(services.db);
  const response = await site.request('gameList');
  await sql`alter table mislaid rename to games`.execute(services.db);

  expect(response.statusCode).toBe(500);
  expect(response.json()).toEqual({
    success: false,
    value: null,
    errorCode: 'internal',
    message: 'The server failed. Try again.',
  });
  expect(errors.splice(0)).toHaveLength(1);
  expect((await site.call('gameList')).games).toHaveLength(20);
});

test('a page on any origin can call, and read a refusal', async () => {
  const origin = 'https://elsewhere.example';
  const headers = {
    origin,
    'access-control-request-method': 'GET',
    'access-control-request-headers': 'merchant,language',
  };
  const preflight = await app.inject({ method: 'OPTIONS', url: calls.systemStatus.path, headers });
  expect(preflight.statusCode).toBe(204);
  expect(preflight.headers['access-control-allow-headers']).toBe('merchant,language');

  const refused = await app.inject({ url: '/wps/nothing', headers: { origin } });
  expect(refused.headers).toMatchObject({
    'access-control-allow-origin': '*',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  expect(refused.headers).not.toHaveProperty('access-control-allow-credentials');
});

test('the API’s policy stays off other paths', async () => {
  expect((await app.inject('/healthz')).json()).toEqual({ ok: true });
  expect((await app.inject('/promotions')).headers).not.toHaveProperty('content-security-policy');
});

test('a large reply is compressed', async () => {
  const site = await brand();
  const page = (headers = {}) => site.request('gameList', { pageSize: 200 }, { headers });
  const [plain, small] = [await page(), await page({ 'accept-encoding': 'gzip, deflate, br' })];
  expect(small.headers['content-encoding']).toBe('br');
  expect(small.rawPayload.length).toBeLessThan(plain.rawPayload.length / 5);
});

describe('an encrypted call', () => {
  const seal = (text: string, key: Parameters<CompactEncrypt['encrypt']>[0]) =>
    new CompactEncrypt(Buffer.from(text)).setProtectedHeader({ alg: 'ECDH-ES', enc: 'A256GCM' }).encrypt(key);

  test('is taken sealed for the key in status, which a second server shares', async () => {
    const site = await brand({ vendors: [] });
    const { encryptionKey } = (await site.call('systemStatus')).info;
    expect(Object.keys(encryptionKey!).sort()).toEqual(['alg', 'crv', 'kid', 'kty', 'x', 'y']);
    const fields = { username: 'player', password: demoPassword, ...(await site.human()) };
    const jwe = await seal(JSON.stringify(fields), await importJWK(encryptionKey!));
    expect(await site.call('login', { jwe })).toMatchObject({ account: 'player' });
    expect(await (await loadEncryption(services.db)).open(jwe)).toEqual(fields);
  });

  test('meets the same checks inside, and no refusal quotes it', async () => {
    const site = await brand({ vendors: [] });
    const key = await importJWK((await site.call('systemStatus')).info.encryptionKey!);
    const { publicKey: otherKey } = await generateKeyPair('ECDH-ES');
    for (const jwe of [
      'a.b.c.d.e',
      await seal('{"username":"a","password":"hunter2"}', otherKey),
      await seal('password=hunter2', key),
      await seal('null', key),
      await seal('{"username":"a\\u0000","password":"hunter2"}', key),
    ]) {
      const { errorCode, message } = await site.refusal('login', { jwe });
      expect(errorCode).toBe('invalid-request');
      expect(message).not.toContain('hunter2');
    }
  });
});

test('a form is taken only by a call that declares one', async () => {
  const site = await brand({ vendors: [] });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const form = { headers, payload: 'username=a&email=a%40example.com&password=b' };
  expect(await outcome(site.request('requestResetMail', {}, form))).toBe('200 ok');
  expect(await outcome(site.request('login', {}, form))).toBe('415 invalid-request');
});
