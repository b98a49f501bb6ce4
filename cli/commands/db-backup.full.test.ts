import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { getLocal } from '../../tests/support/http.ts';
import { createProject } from '../../tests/support/project.ts';

test('the embedded database is backed up and restored under a server', { timeout: 180_000 }, async () => {
  const project = await createProject({ embedded: true });
  onTestFinished(() => project.dispose());
  const db = (...args: string[]) => project.run('db', ...args, '--data-dir', project.dataDir);
  await project.write('acme', { vendors: [] });
  const { port } = await project.start('serve', '--api-only');
  const status = async () =>
    JSON.parse((await getLocal(`http://acme.localhost:${port}/wps/system/status`)).body).value;
  const open = await status();

  expect((await db('backup', 'acme.backup')).stdout).toMatch(
    /^Wrote [\d,]+ rows of 1 merchant from the embedded demo database to acme.backup/,
  );
  await project.write('acme', { vendors: [], server: { maintenance: { enabled: true } } });
  await db('apply');
  expect((await status()).status).not.toBe(open.status);

  const unasked = await db('restore', 'acme.backup');
  expect(unasked).toMatchObject({ code: 1, stderr: expect.stringContaining('database-not-empty') });
  expect(JSON.parse((await db('restore', 'acme.backup', '--force', '--json')).stdout)).toMatchObject({
    ok: true,
    file: join(project.root, 'acme.backup'),
    merchants: ['acme'],
  });
  expect((await status()).status).toBe(open.status);
  expect((await db('check')).code).toBe(0);
});
