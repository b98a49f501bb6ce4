// A build is stopped for real, over a site that a static host is serving.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, rmSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../cli/package-root.ts';
import { expect, sharedServer, test } from '../support/browser.ts';
import { livery, runLivery } from '../support/livery.ts';
import { writeMerchant } from '../support/merchant-files.ts';
import { startStaticHost } from '../support/static-host.ts';

const pages = { '': 'index.html', rng: 'app.html', 'bn/': 'bn/index.html' };
const build = `exec "${process.execPath}" "${join(packageRoot, 'dist/cli/livery.js')}" build`;

/** Each returns once a build has been stopped with its work half done. */
const faults: Record<string, (cwd: string, dir: string, reset: () => Promise<void>) => Promise<void>> = {
  async 'is killed as it writes'(cwd, dir, reset) {
    // Writing takes milliseconds, so the signal can come too late.
    for (let tries = 0; tries < 10; tries++) {
      const child = spawn('sh', ['-c', build], { cwd });
      const watcher = watch(join(dir, 'assets'), () => child.kill('SIGKILL'));
      await once(child, 'close').finally(() => watcher.close());
      if (readdirSync(dir).some((name) => name.startsWith('.livery-'))) return;
      await reset();
    }
    throw new Error('No build was killed midway');
  },
  async 'finds the disk full'(cwd, dir) {
    symlinkSync('/dev/full', join(dir, '.livery-draft'));
    const { code, stderr } = await runLivery(['build'], { cwd });
    expect(code).toBe(1);
    expect(stderr).toMatch(/disk is full|no space/i);
    rmSync(join(dir, '.livery-draft'), { force: true });
  },
  async 'dies halfway through a file'(cwd) {
    const [, signal] = await once(
      spawn('sh', ['-c', `ulimit -c 0; ulimit -f 128; ${build}`], { cwd }),
      'close',
    );
    expect(signal).toBe('SIGXFSZ');
  },
};

for (const [fault, strike] of Object.entries(faults)) {
  test(`after a build ${fault}, every page is whole and loads @full`, async ({
    page,
    merchant,
    guard,
  }, info) => {
    test.skip(!existsSync('/dev/full'), 'It needs Linux');
    const apiUrl = `http://api.localhost:${sharedServer().port}/`;
    guard.allow(`request to another host: ${apiUrl}wps/`);
    const shared = { apiUrl, languages: { supported: ['en', 'bn'] } };
    const { id } = await merchant(shared);
    const cwd = info.outputPath('brands');
    const dir = join(cwd, 'sites', id);
    const read = (from: string) => Object.values(pages).map((file) => readFileSync(join(from, file), 'utf8'));
    async function reset() {
      await writeMerchant(cwd, id, { ...shared, name: 'Before', flags: { search: false, vip: false } });
      await livery(['build'], { cwd });
      await writeMerchant(cwd, id, { ...shared, name: 'After', theme: { preset: 'arena' } });
    }
    await reset();
    await livery(['build', '--out-dir', 'clean'], { cwd });
    const [before, after] = [read(dir), read(join(cwd, 'clean', id))];

    await strike(cwd, dir, reset);
    expect(read(dir).map((html, at) => html === before[at] || html === after[at])).toEqual([
      true,
      true,
      true,
    ]);
    const host = await startStaticHost(dir);
    try {
      for (const path of Object.keys(pages)) {
        await page.goto(`http://static.test:${host.port}/${path}`);
        await expect(page.locator('[data-part="game-tile"]').first()).toBeVisible();
      }
    } finally {
      await page.close();
      host.close();
    }

    await livery(['build'], { cwd });
    const { files } = JSON.parse(readFileSync(join(dir, 'livery-manifest.json'), 'utf8'));
    const differs = (file: string) =>
      !readFileSync(join(dir, file)).equals(readFileSync(join(cwd, 'clean', id, file)));
    expect(files.filter(differs)).toEqual([]);
  });
}
