import { expect, sampleUrl, test } from '../support/browser.ts';
import { expectSound, openLobby, part, phone, recordCalls } from '../support/screens.ts';

test('each address of home shows home, and an unknown one says so', async ({ page }) => {
  for (const path of ['index', 'index.html', 'home']) {
    await page.goto(sampleUrl('aurora') + path);
    await expect(part(page, 'hero')).toBeVisible();
    await expect(part(page, 'header').getByRole('link', { name: 'Home' })).toHaveAttribute(
      'aria-current',
      'page',
    );
  }
  await page.goto(`${sampleUrl('aurora')}no/such/page`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await expect(part(page, 'hero')).toBeVisible();
});

test('the frame shows only what is configured', async ({ page, merchant }) => {
  const brand = await merchant({
    vendors: [{ code: 'ACME', name: 'Acme Games', categories: ['RNG', 'LOTT'] }],
  });
  await openLobby(page, brand.url);
  await expect(part(page, 'header-nav').getByRole('link')).toHaveText([
    'Home',
    'Promotions',
    'Slots',
    'Lottery',
  ]);
  await expect(part(page, 'footer-vendors').getByRole('listitem')).toHaveText(['Acme Games']);
  await expect(part(page, 'floating-bar')).toHaveCount(0);
  await expect(part(page, 'legal')).toContainText(`© 2020–${new Date().getFullYear()} Test Play`);
});

test('the footer and the floating bar carry the licence, the channels and customer service @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({
    legal: {
      company: 'Test Play Ltd',
      licence: { authority: 'Example Gaming Board', number: 'X/123', url: 'https://board.example/123' },
      copyrightFrom: 2018,
      copyrightTo: 2025,
    },
    server: {
      support: [{ type: 'HELPDESK', title: 'Talk to us', url: 'https://chat.example/' }],
      resources: ['telegram', 'messaging', 'android'].map((type) => ({
        type,
        url: `https://${type}.example/`,
      })),
    },
  });
  await openLobby(page, brand.url);
  await expect(part(page, 'footer-vendors').getByRole('listitem')).toHaveCount(18);
  await expect(part(page, 'legal')).toContainText(
    'Test Play is operated by Test Play Ltd · Licensed by Example Gaming Board · Licence number X/123',
  );
  await expect(part(page, 'legal')).toContainText('© 2018–2025 Test Play Ltd');
  await expect(page.getByRole('navigation', { name: 'Stay in touch' }).getByRole('link')).toHaveText([
    'Telegram',
    'Message us',
    'Android app',
  ]);
  await expect(part(page, 'floating-bar').getByRole('link', { name: 'Telegram' })).toHaveAttribute(
    'href',
    'https://telegram.example/',
  );

  await part(page, 'floating-bar').getByRole('button', { name: 'Customer service' }).click();
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Talk to us' })).toHaveAttribute(
    'target',
    '_blank',
  );
  await expectSound(page);
});

test('a category’s dropdown lists its vendors, by mouse and by keyboard', async ({ page }) => {
  await openLobby(page, sampleUrl('aurora'));
  const nav = part(page, 'header-nav');
  const dropdown = part(page, 'vendor-dropdown');

  await nav.getByRole('link', { name: 'Slots' }).hover();
  await expect(dropdown).toHaveAttribute('data-size', 'large');
  await dropdown.getByRole('link', { name: 'Orbit Studio' }).click();
  await expect(page).toHaveURL(/\/rng\?vassalage=ORBIT$/);
  await expect(dropdown).toHaveCount(0);

  await nav.getByRole('link', { name: 'Fishing' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(dropdown).toHaveAttribute('data-size', 'small');
  await expect(dropdown).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(dropdown.getByRole('link').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(dropdown).toHaveCount(0);
  await expect(nav.getByRole('button', { name: 'Fishing providers' })).toBeFocused();
});

test('the side menu collapses and the theme switches, and both are remembered', async ({ page }) => {
  await openLobby(page, `${sampleUrl('aurora')}fish`);
  const width = async () => (await part(page, 'side-bar').boundingBox())!.width;
  await page.getByRole('button', { name: 'Collapse menu' }).click();
  await page.getByRole('button', { name: 'Switch to light theme' }).click();
  await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute('content', '#ffffff');
  await page.reload();

  // The app replaces the prerendered frame, whose elements would have no size by the time that they are measured.
  await expect(part(page, 'game-tile').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Switch to dark theme' })).toBeVisible();
  expect(await width()).toBeLessThan(80);
  await expect(part(page, 'side-bar').getByRole('link', { name: 'Fishing' })).toBeVisible();
  await page.getByRole('button', { name: 'Expand menu' }).click();
  expect(await width()).toBeGreaterThan(200);
});

test('a default of "system" follows the system', async ({ page, merchant }) => {
  const brand = await merchant({ theme: { default: 'system' } });
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto(brand.url);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a new page starts at its top, and a repeated link adds no history', async ({ page }) => {
  await openLobby(page, sampleUrl('aurora'));
  const link = part(page, 'footer').getByRole('link', { name: 'Live casino' });
  await link.click();
  await expect(page).toHaveTitle('Live casino · Aurora');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(page.getByRole('main')).toBeFocused();
  await expect(part(page, 'loader')).toHaveCount(0);

  await link.click();
  await page.goBack();
  await expect(part(page, 'hero')).toBeVisible();
});

test('a link that changes only the filter goes to the top too, and a dialog leaves the page where it is', async ({
  page,
}) => {
  await openLobby(page, `${sampleUrl('aurora')}rng`);
  await part(page, 'game-tile').last().locator('a > bdi').click();
  // Until the game's own dialog has loaded, another stands in for it, with another button.
  await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();
  await page
    .getByRole('button', { name: 'Close' })
    .evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(page).toHaveURL(`${sampleUrl('aurora')}rng`);
  await expect(part(page, 'game-tile').last()).toBeInViewport();

  await part(page, 'side-menu').getByRole('link', { name: 'Studio of the week' }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('on a small laptop, the header shows every entry whole', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openLobby(page, `${sampleUrl('aurora')}hot`);
  for (const link of await part(page, 'header-nav').getByRole('link').all())
    await expect(link).toBeInViewport({ ratio: 0.99 });
});

test('the language is switched, remembered, sent with calls, and named by the address', async ({ page }) => {
  const stored = () => page.evaluate(() => [localStorage.getItem('lang'), localStorage.getItem('hisLang')]);
  const calls = recordCalls(page);
  await openLobby(page, sampleUrl('aurora'));
  await part(page, 'side-menu').getByRole('combobox').selectOption('bn');
  await expect(page.locator('html')).toHaveAttribute('lang', 'bn');
  await expect(page.getByRole('searchbox')).toHaveAttribute('placeholder', /^[০-৯]+টি গেমের/);
  expect(await stored()).toEqual(['BN', 'EN']);
  for (const path of ['/wps/relay/hotGames', '/wps/relay/gameList']) {
    await expect
      .poll(() => calls.findLast((call) => call.path === path))
      .toMatchObject({ query: { language: 'BN' }, headers: { language: 'BN' } });
  }

  await page.goto(`${sampleUrl('aurora')}promotions`);
  await expect(page.getByText(/টি প্রমোশন$/)).toBeVisible();
  await part(page, 'side-menu').getByRole('combobox').selectOption('en');
  await expect(page.getByText(/^\d+ promotions$/)).toBeVisible();
  expect(await stored()).toEqual(['EN', 'BN']);

  await openLobby(page, `${sampleUrl('aurora')}bn/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'bn');
  await part(page, 'side-menu').getByRole('combobox').selectOption('en');
  await expect(page).toHaveURL(sampleUrl('aurora'));
  await page.reload();
  await expect(part(page, 'hero')).toContainText('Light up the night');
});

test('a brand’s default language holds until the player chooses', async ({ page }) => {
  await page.goto(`${sampleUrl('maidan')}sports`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('খেলাধুলা');
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('the tab bar and the drawer lead everywhere, and a dialog fills the screen', async ({ page }) => {
    await openLobby(page, sampleUrl('aurora'));
    await part(page, 'tab-bar').getByRole('link', { name: 'Slots' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Slots');

    await part(page, 'tab-bar').getByRole('button', { name: 'Menu' }).tap();
    await expectSound(page);
    await page.getByRole('dialog').getByRole('link', { name: 'Fishing' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fishing');
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await part(page, 'game-tile').first().tap();
    await expect.poll(() => page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...phone });
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fishing');
  });
});
