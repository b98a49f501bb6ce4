import { cpSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../cli/tasks/postgres.js';
import { expect, sharedServer, test } from '../support/browser.ts';
import { getLocal } from '../support/http.ts';
import { startNginx } from '../support/nginx.ts';

for (const basePath of ['/', '/brands/acme/']) {
  test(`nginx serves a site at ${basePath} with the site’s own file @full`, async ({
    page,
    merchant,
  }, info) => {
    const brand = await merchant({ basePath, languages: { supported: ['en', 'bn'] } });
    const root = info.outputPath('root');
    mkdirSync(root, { recursive: true });
    cpSync(brand.dir, join(root, basePath), { recursive: true });
    const port = await freePort();
    const nginx = await startNginx(`server {
      listen 127.0.0.1:${port}; root "${root}"; include ${brand.dir}/_nginx.conf;
      location /wps/ { proxy_pass http://127.0.0.1:${sharedServer().port}; proxy_set_header Host $host; }
    }`);
    const site = `http://${brand.id}.localhost:${port}${basePath}`;
    try {
      for (const path of ['', 'rng', 'bn/']) {
        const response = await page.goto(site + path);
        expect(response!.headers()).toMatchObject({
          'cache-control': 'no-cache',
          'content-security-policy': expect.stringContaining('frame-ancestors'),
        });
        await expect(page.locator('[data-part="game-tile"]').first()).toBeVisible();
      }
      await expect(page.locator('html')).toHaveAttribute('lang', 'bn');
      await page.close();

      const script = readdirSync(join(brand.dir, 'assets')).find((name) => name.endsWith('.js'));
      expect(
        (await getLocal(`${site}assets/${script}`, { 'accept-encoding': 'gzip' })).headers,
      ).toMatchObject({
        'cache-control': expect.stringContaining('immutable'),
        'content-encoding': 'gzip',
      });
      for (const path of ['assets/gone.js', 'gone.js', 'livery-manifest.json', '_nginx.conf'])
        expect((await getLocal(site + path)).status, path).toBe(404);
    } finally {
      await nginx.stop();
    }
  });
}
