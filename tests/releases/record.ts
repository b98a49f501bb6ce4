// `npx tsx tests/releases/record.ts`: keeps a brand of this release, its database, and what its players see of it.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageRoot, packageVersion } from '../../cli/package-root.ts';
import { withPostgres } from '../../cli/tasks/postgres.js';
import { sittingCount } from '../../server/demo/history.ts';
import { drainEveryMs } from '../../server/modules/roll-ups/drain.ts';
import { openStore } from '../../server/store.ts';
import { demoPassword, registerMember } from '../support/accounts.ts';
import { prepareDatabase } from '../support/database.ts';
import { livery, startLivery } from '../support/livery.ts';
import { member, readBack } from './read-back.ts';

const cwd = join(import.meta.dirname, packageVersion);
if (existsSync(cwd)) throw new Error(`${packageVersion} is recorded already, and a record never changes.`);
for (const name of ['aurora', 'base.json'])
  cpSync(join(packageRoot, 'merchants', name), join(cwd, 'merchants', name), { recursive: true });

// The member's password must still open years from now.
const config = join(cwd, 'merchants/aurora/merchant.json');
writeFileSync(
  config,
  readFileSync(config, 'utf8').replace('"passwordExpiry": true', '"passwordExpiry": false'),
);

const daysAgo = (count: number) => new Date(Date.now() - count * 86_400_000).toISOString().slice(0, 10);

await withPostgres(async (postgres) => {
  const database = await prepareDatabase({ server: postgres });
  const launch = { cwd, env: { DATABASE_URL: database.databaseUrl, LIVERY_DEMO_PASSWORD: demoPassword } };
  const server = await startLivery(['serve', '--api-only'], launch);
  const store = await openStore(database);
  try {
    const history = store.db.selectFrom('sample_histories').selectAll().where('sittings', '=', sittingCount);
    while (!(await history.executeTakeFirst())) await sleep(1000);
    await sleep(2 * drainEveryMs);

    const site = `http://aurora.localhost:${server.port}/`;
    await registerMember(site, { ...member, email: 'keeper@example.com', birthday: '1990-01-01' });
    const days = { from: daysAgo(30), to: daysAgo(2) };
    writeFileSync(
      join(cwd, 'seen.json'),
      `${JSON.stringify({ days, seen: await readBack(site, days) }, null, 2)}\n`,
    );
    await livery(['db', 'backup', 'database.backup'], launch);
  } finally {
    await Promise.all([server.stop(), store.close()]);
    await database.dispose();
  }
});
