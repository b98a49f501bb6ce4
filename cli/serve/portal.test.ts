import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareDatabase } from '../../tests/support/database.ts';
import { getLocal } from '../../tests/support/http.ts';
import { runHere, scratchRoot } from '../../tests/support/scratch-root.ts';
import type { Outcome } from '../command.ts';
import { openPortal } from './portal.ts';
import { settingsOf } from './settings.ts';

async function project() {
  const root = await scratchRoot({
    'merchants/acme/merchant.json': { name: 'Plain' },
    'merchants/acme/merchant.staging.json': { name: 'Staged' },
  });
  const reports: Outcome[] = [];
  const open = (overrides = {}, progress = () => {}) =>
    openPortal(
      { ...settingsOf({ ids: [], host: '127.0.0.1', port: 0 }, root), databaseUrl: undefined, ...overrides },
      {
        root,
        env: 'staging',
        json: false,
        signal: new AbortController().signal,
        progress,
        report: (outcome) => reports.push(outcome),
      },
    );
  return { root, reports, open, build: (...args: string[]) => runHere(['build', '--root', root, ...args]) };
}

test('a site of another env is rebuilt at the start; later, it or a deleted one gives 503 until a build', async () => {
  const { root, reports, open, build } = await project();
  const { dataDir, databaseUrl, dispose } = await prepareDatabase();
  await build();
  const portal = await open({ dataDir, databaseUrl });
  onTestFinished(() => portal.close().then(dispose));
  const page = () => getLocal(`http://acme.localhost:${Number(reports[0].data.port)}/`);
  const notBuilt = { status: 503, body: expect.stringContaining('This site is not built') };
  expect(reports[0].diagnostics.map(({ code }) => code)).toContain('env-replaced');
  expect((await page()).body).toContain('<title>Staged');

  await build();
  expect(await page()).toMatchObject(notBuilt);
  expect(reports.at(-1).diagnostics).toMatchObject([{ code: 'site-of-other-env' }]);
  await build('--env', 'staging');
  expect((await page()).body).toContain('<title>Staged');

  rmSync(join(root, 'sites'), { recursive: true });
  expect(await page()).toMatchObject(notBuilt);
  expect(reports.at(-1).text).toBe('No site to serve for acme');
}, 90_000);

test('a port that is taken during the build is reported before a database is made', async () => {
  const { root, open } = await project();
  const rival = createServer();
  await once(rival.listen(0, '127.0.0.1'), 'listening');
  const { port } = rival.address();
  await once(rival.close(), 'close');
  onTestFinished(() => void rival.close());
  const opening = open({ port }, () => rival.listen(port, '127.0.0.1'));
  await expect(opening).rejects.toMatchObject({ diagnostics: [{ code: 'port-in-use' }] });
  expect(existsSync(join(root, '.livery'))).toBe(false);
}, 60_000);

test.each([4190, 6000])(
  'port %i, which browsers and fetch block, is refused before any work',
  async (port) => {
    const { root, open } = await project();
    await expect(open({ port })).rejects.toMatchObject({
      diagnostics: [{ code: 'port-blocked', message: expect.stringContaining(`port ${port}`) }],
    });
    expect(existsSync(join(root, 'sites'))).toBe(false);
  },
);

test('a wrong LIVERY_STAFF_HOST is the operator’s mistake, not a crash', async () => {
  const { root } = await project();
  vi.stubEnv('LIVERY_STAFF_HOST', 'https://staff.example');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { code, stdout } = await runHere(['serve', '--root', root, '--port', '0', '--json']);
  expect([code, JSON.parse(stdout).diagnostics]).toMatchObject([1, [{ code: 'setting-invalid' }]]);
});
