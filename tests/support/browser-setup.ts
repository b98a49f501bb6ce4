// Once per run of the browser tests: compiles, and starts `livery serve` on a copy of the sample brands.
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../cli/package-root.ts';
import { compile } from '../../cli/tasks/compile.js';
import { demoPassword } from './accounts.ts';
import type { SharedServer } from './browser.ts';
import { prepareDatabase } from './database.ts';
import { startLivery } from './livery.ts';
import { startRecord } from './visits.ts';

export default async function setUp() {
  const root = await mkdtemp(join(tmpdir(), 'livery-browser-'));
  const [database] = await Promise.all([
    prepareDatabase({ embedded: true }),
    compile(),
    cp(join(packageRoot, 'merchants'), join(root, 'merchants'), { recursive: true }),
  ]);
  startRecord();
  const server = await startLivery(['serve', '--data-dir', database.dataDir], {
    cwd: root,
    env: { LIVERY_DEMO_PASSWORD: demoPassword },
  });

  async function tearDown() {
    await server.stop();
    await Promise.all([database.dispose(), rm(root, { recursive: true })]);
  }

  if (!server.ok) {
    await tearDown();
    throw new Error(`The sample brands have errors: ${JSON.stringify(server.diagnostics, null, 2)}`);
  }
  const samples = Object.fromEntries(server.merchants.map(({ id, url }) => [id, url]));
  process.env.LIVERY_TEST_SERVER = JSON.stringify({
    root,
    port: server.port,
    samples,
    dataDir: database.dataDir,
  } satisfies SharedServer);
  // Its errors explain a failed test; its warnings and progress would only bury the report.
  server.onStderr((text) => /^error|Error|"level":"error"/m.test(text) && console.error(text));
  return tearDown;
}
