// Each folder holds what a release stored. It is never edited, so a change that cannot open one is wrong.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { demoPassword } from '../support/accounts.ts';
import { prepareDatabase } from '../support/database.ts';
import { livery, startLivery } from '../support/livery.ts';
import { readBack } from './read-back.ts';

const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));
const cases = releases.flatMap((release) =>
  ['the embedded store', 'PostgreSQL'].map((store) => ({ release, store })),
);

test.each(cases)(
  'the config and the backup of $release open whole on $store',
  { timeout: 240_000 },
  async ({ release, store }) => {
    const cwd = join(import.meta.dirname, release);
    const { dataDir, databaseUrl, dispose } = await prepareDatabase({ embedded: store !== 'PostgreSQL' });
    onTestFinished(dispose);
    const launch = { cwd, env: { DATABASE_URL: databaseUrl, LIVERY_DEMO_PASSWORD: demoPassword } };
    await livery(['db', 'restore', 'database.backup', '--data-dir', dataDir], launch);

    const server = await startLivery(
      ['serve', '--data-dir', dataDir, '--out-dir', join(dataDir, 'sites')],
      launch,
    );
    onTestFinished(async () => {
      await server.stop();
    });
    expect(server.ok).toBe(true);
    const { days, seen } = JSON.parse(readFileSync(join(cwd, 'seen.json'), 'utf8'));
    expect(seen.bets).toHaveLength(3);
    expect(await readBack(server.merchants[0].url, days)).toMatchObject(seen);
    await livery(['db', 'check', '--data-dir', dataDir], launch);
  },
);
