import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Locator, chromium } from '@playwright/test';
import { encode } from 'uqr';
import { logIn } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { launchOptions } from '../support/launch-options.ts';
import { expectSound, openLobby, part, phone, recordCalls } from '../support/screens.ts';

const small = { vendors: [{ code: 'ACME', name: 'Acme Games', categories: ['RNG'] }] };

async function expectCode(image: Locator, text: string) {
  const svg = decodeURIComponent((await image.getAttribute('src'))!);
  const drawn = [...svg.matchAll(/M(\d+) (\d+)h1v1/g)].map(([, x, y]) => `${x},${y}`);
  const { data } = encode(text, { ecc: 'M', border: 4 });
  expect(drawn).toEqual(data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `${x},${y}` : []))));
}

test('staff set the app links, which the download page and the side menu show @full', async ({
  page,
  context,
  merchant,
  guard,
}) => {
  guard.allow(/400.*setAppLinks/);
  const brand = await merchant(small);
  await page.goto(`${brand.url}down`);
  await expect(page.getByRole('tab')).toHaveText(['iOS lite', 'Android']);
  await expectCode(page.getByRole('img', { name: 'QR code for iOS lite' }), `${brand.url}down?device=lite`);
  await expect(part(page, 'install-guide').getByRole('listitem').nth(1)).toContainText('Add to Home Screen');

  const [ios, android] = ['https://apps.acme.example/ios', 'https://apps.acme.example/acme.apk'];
  const desk = await context.newPage();
  await openConsole(desk, brand, '/apps');
  await desk.getByLabel('iOS app').fill(ios);
  await desk.getByLabel('Android app').fill('acme.apk');
  await desk.getByRole('button', { name: 'Save' }).click();
  await expect(desk.getByText('Write a full address')).toBeVisible();
  await desk.getByLabel('Android app').fill(android);
  await desk.getByRole('button', { name: 'Save' }).click();
  await expect(desk.getByText('Saved')).toBeVisible();
  await desk.close();

  await page.goto(`${brand.url}down?device=android`);
  await expect(page.getByRole('tab')).toHaveText(['iOS', 'iOS lite', 'Android']);
  await expect(page.getByRole('link', { name: 'Download the app' })).toHaveAttribute('href', android);
  await expect(part(page, 'install-guide')).toHaveCount(2);
  const unfold = page.getByRole('button', { name: 'QR codes for the app' });
  await unfold.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await unfold.click();
  await expect(part(page, 'app-codes')).toBeInViewport({ ratio: 0.9 });
  await expectCode(part(page, 'app-codes').getByRole('img', { name: 'iOS' }), ios);
  await expectCode(part(page, 'app-codes').getByRole('img', { name: 'Android' }), android);
  await page.getByRole('tab', { name: 'iOS', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Get the app' })).toHaveAttribute('href', ios);
  await page.setViewportSize(phone);
  await expectSound(page);
});

test('Chromium offers to install the site, also under a base path @full', async ({ merchant }) => {
  // A private window, as the other tests have, installs nothing.
  const context = await chromium.launchPersistentContext('', launchOptions);
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    for (const basePath of ['/', '/play/']) {
      const { url } = await merchant({ ...small, basePath });
      await page.goto(`${url}down`);
      expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
      const { errors, manifest } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ id: url, scope: url, startUrl: url });

      const install = page.getByRole('button', { name: 'Install on this device' });
      await expect(install).toBeVisible();
      // The browser's own question is beyond a test's reach.
      await page.evaluate(() => {
        window.liveryInstallOffer!.prompt = async () => dispatchEvent(new Event('appinstalled'));
      });
      await install.click();
      await expect(page.getByText('Test Play is installed on this device.')).toBeVisible();
      await expect(install).toHaveCount(0);
    }
  } finally {
    await context.close();
  }
});

test('the side menu lists member pages where the config puts them, and each goes with its flag @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(small);
  const links = part(page, 'side-menu').getByRole('navigation').getByRole('link');
  const hrefs = () => links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  const rewards = ['/member/rewardCenter', '/member/manualRebate'];
  await logIn(page, brand);
  await openLobby(page, brand.url);
  await expect
    .poll(hrefs)
    .toEqual(
      expect.arrayContaining([
        '/member/depositv2',
        '/member/withdraw',
        '/promotions',
        '/member',
        '/rng',
        '/down',
      ]),
    );
  expect(await hrefs()).toEqual(expect.arrayContaining(rewards));
  await callStaff(brand, 'setFlag', { name: 'rebate', on: false });
  await page.reload();
  await expect.poll(hrefs).toContain(rewards[0]);
  expect(await hrefs()).not.toContain(rewards[1]);

  const side = ['limits', 'home', 'withdraw', 'member'];
  const own = await merchant({ ...small, menus: { side }, flags: { popups: false, appDownload: false } });
  const calls = recordCalls(page);
  await logIn(page, own);
  await openLobby(page, own.url);
  await expect(links).toHaveText(['Deposit', 'Limits', 'Home', 'Withdraw', 'Member centre', /^Messages/]);
  expect(calls.filter(({ query }) => query.types === 'PU')).toEqual([]);
  const filesOf = (dir: string) =>
    readdirSync(join(dir, 'assets')).filter((file) => /^(popup-|download-(page|en)-|app-codes-)/.test(file));
  expect(filesOf(brand.dir)).not.toEqual([]);
  expect(filesOf(own.dir)).toEqual([]);
});
