import { describe, expect, test } from 'vitest';
import { openPlatform, outcome, proxyAddress } from '../../tests/support/platform.ts';
import { createLog } from './log.ts';
import { readOperationSettings } from './settings.ts';

const token = 'a-token-for-the-monitor';
const { app, brand, advance } = await openPlatform({ LIVERY_RATE_LIMIT: '5', LIVERY_METRICS_TOKEN: token });
const from = (ip: string) => ({ headers: { 'x-forwarded-for': ip } });

describe('the limit on requests', () => {
  test('refuses an address until its minute ends, on every route, and no other address', async () => {
    const site = await brand({ vendors: [] });
    advance(20_000);
    for (let sent = 0; sent < 5; sent++) await site.call('systemStatus', {}, from('192.0.2.9'));
    const refused = await site.request('systemStatus', {}, from('192.0.2.9'));
    expect(refused.json()).toMatchObject({ errorCode: 'rate-limited', value: { retryAfterSeconds: 40 } });
    expect(refused.headers).toMatchObject({ 'retry-after': '40', 'access-control-allow-origin': '*' });
    for (const url of ['/no-such-page', '/staff/api/players', '/wps/nothing'])
      expect((await app.inject({ url, remoteAddress: '192.0.2.9' })).statusCode).toBe(429);
    const page = await app.inject({
      url: '/',
      remoteAddress: '192.0.2.9',
      headers: { accept: 'text/html,*/*' },
    });
    expect(page).toMatchObject({ statusCode: 429, body: expect.stringContaining('Try again in 40 s.</p>') });
    expect(page.headers).toMatchObject({ 'content-type': 'text/html; charset=utf-8', 'retry-after': '40' });
    await site.call('systemStatus', {}, from('192.0.2.10'));
    advance(40_000);
    await site.call('systemStatus', {}, from('192.0.2.9'));
  });

  test('counts an IPv6 network as one, gives vendors more, and leaves this machine out', async () => {
    const site = await brand({ vendors: [] });
    const answers = [];
    for (let host = 1; host <= 6; host++) {
      answers.push(await outcome(site.request('systemStatus', {}, from(`2001:db8::${host}`))));
      await site.call('systemStatus', {}, { remoteAddress: '127.0.0.1' });
      const bet = {
        method: 'POST',
        url: '/vendor/hub88/transaction/bet',
        remoteAddress: '192.0.2.7',
      } as const;
      expect((await app.inject(bet)).statusCode).toBe(200);
    }
    expect(answers.slice(4)).toEqual(['200 ok', '429 rate-limited']);
  });
});

test('metrics need their token, and name routes, not paths', async () => {
  await app.inject('/wps/a-players-text');
  await app.inject('/readyz');
  expect((await app.inject({ url: '/metrics', headers: { authorization: 'Bearer wrong' } })).statusCode).toBe(
    401,
  );
  const { body } = await app.inject({ url: '/metrics', headers: { authorization: `Bearer ${token}` } });
  expect(body).toContain('livery_request_duration_seconds_count{method="GET",route="/wps/*",status="404"} 1');
  expect(body).toContain('route="/readyz",status="200"');
  expect(body).toMatch(/^livery_job_last_success_timestamp_seconds\{task="uploads"\} \d{10}/m);
  expect(body).not.toContain('a-players-text');
});

test('a request keeps the id of a trusted proxy only', async () => {
  const idOf = async (remoteAddress: string, id: string) =>
    (await app.inject({ url: '/livez', remoteAddress, headers: { 'x-request-id': id } })).headers[
      'x-request-id'
    ];
  expect(await idOf(proxyAddress, 'from-the-proxy')).toBe('from-the-proxy');
  expect(await idOf(proxyAddress, '"}{ not an id')).toMatch(/^[\da-f-]{36}$/);
  expect((await app.inject('/%zz')).headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);
  expect(await idOf('192.0.2.3', 'from-a-visitor')).toMatch(/^[\da-f-]{36}$/);
});

test('a failure’s line has no secret of the environment, and no row of the database', () => {
  const lines: string[] = [];
  const environment = {
    DATABASE_URL: 'postgres://a:db-password@h/d',
    LIVERY_SMTP_URL: 'smtp://me@a.example:mail%23password@h',
    LIVERY_ACME_TWILIO_AUTH_TOKEN: 'sms-token-1',
  };
  const error = Object.assign(new Error('No entry with db-password, mail#password or sms-token-1'), {
    detail: 'Row (hash)',
  });
  createLog(environment, { write: (line) => void lines.push(line) }).failure(error, { job: 'settlement' });
  expect(JSON.parse(lines[0])).toMatchObject({
    level: 'error',
    job: 'settlement',
    msg: 'No entry with ***, *** or ***',
  });
  expect(lines[0]).not.toMatch(/db-password|sms-token|hash/);
});

test.each([
  ['LIVERY_LOG', 'verbose'],
  ['LIVERY_RATE_LIMIT', '1e3'],
  ['LIVERY_DRAIN_SECONDS', '301'],
  ['LIVERY_METRICS_TOKEN', 'short'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readOperationSettings({ [name]: value })).toThrow(name);
});
