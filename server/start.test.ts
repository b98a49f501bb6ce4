import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { postgresUrl, prepareDatabase } from '../tests/support/database.ts';
import { production, resolveMerchant } from '../tests/support/resolve-merchant.ts';
import { startServer } from './start.ts';
import { withTasks } from './store.ts';

const database = await prepareDatabase();
const vendors = [{ code: 'ACME', categories: ['RNG'] }];
const merchant = await resolveMerchant('acme', { vendors });
const options = { ...database, merchants: [merchant], host: '127.0.0.1', port: 0, environment: {} };
let server = await startServer({ ...options, extend: (app) => app.get('/*', () => 'a page') });
afterAll(async () => {
  await server.close();
  await database.dispose();
});

const get = (path: string) =>
  fetch(`http://127.0.0.1:${server.port}${path}`, { headers: { Merchant: 'acme' } });
const gameNames = async () =>
  (await (await get('/wps/relay/gameList')).json()).value.games.map(
    (game: { nodeName: string }) => game.nodeName,
  );

test('paths outside the API are left to the sites', async () => {
  expect(await (await get('/promotions')).text()).toBe('a page');
  expect(await (await get('/wps/promotions')).json()).toMatchObject({ errorCode: 'not-found' });
});

test.skipIf(postgresUrl)('a second server on the data folder is refused', async () => {
  await expect(startServer(options)).rejects.toMatchObject({ problems: [{ code: 'data-folder-in-use' }] });
  expect((await get('/healthz')).status).toBe(200);
});

test('the embedded store is refused for production', async () => {
  const merchants = [await resolveMerchant('live', { ...production })];
  await expect(startServer({ ...options, databaseUrl: undefined, merchants })).rejects.toMatchObject({
    problems: [{ code: 'production-needs-postgres', merchantId: 'live', path: 'mode' }],
  });
});

test('a refused reload changes nothing, and the last of several stands', async () => {
  const bad = {
    ...merchant,
    server: { ...merchant.server, cdns: { images: ['https://far.example/'], launch: [] } },
  };
  await expect(server.reload([bad])).rejects.toThrow(/origins\.images/);
  expect((await get('/wps/system/status')).status).toBe(200);

  await Promise.all([server.reload([merchant]), server.reload([])]);
  expect((await get('/wps/system/status')).status).toBe(404);
  await server.reload([merchant]);
});

test('a command works while the server runs, shows at once, and outlasts a restart', async () => {
  const input = { merchant, columns: [], replace: false, dryRun: false };
  const bring = (image?: string) =>
    withTasks(database, (perform) =>
      perform({
        name: 'importGames',
        input: { ...input, games: [{ code: '007', name: 'Real', vendorCode: 'ACME', image }] },
      }),
    );
  expect(await gameNames()).toHaveLength(20);
  await expect(bring('https://far.example/a.png')).rejects.toMatchObject({
    problems: [{ code: 'origin-not-allowed' }],
  });
  expect(await bring()).toMatchObject({ added: 1 });
  expect(await gameNames()).toEqual(['Real']);

  await server.close();
  server = await startServer(options);
  expect([await gameNames(), server.warnings]).toEqual([['Real'], []]);
});

test('a stopping server finishes an open request, and one more on a kept connection', async () => {
  await server.close();
  let closed: Promise<void> | undefined;
  const stopMidway = async () => {
    closed = server.close();
    await new Promise((resolve) => setTimeout(resolve, 50));
    return 'finished';
  };
  server = await startServer({ ...options, extend: (app) => app.get('/slow', stopMidway) });
  const kept = connect(server.port, '127.0.0.1');
  const askOnKept = async () => {
    kept.write('GET /livez HTTP/1.1\r\nHost: a\r\n\r\n');
    return String(await once(kept, 'data'));
  };
  expect(await askOnKept()).toMatch(/connection: keep-alive/i);
  const response = await get('/slow');
  expect(await askOnKept()).toMatch(/^HTTP\/1.1 200 .*connection: close/is);
  expect([await response.text(), response.headers.get('connection')]).toEqual(['finished', 'close']);
  await closed;
});
