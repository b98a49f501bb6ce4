import { brotliCompressSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { namedLanguageTags } from '../../schemas/languages.ts';
import { logIn } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { expectSound, hold, openLobby, part, recordCalls } from '../support/screens.ts';

const speaking = (...supported: readonly string[]) => ({ languages: { default: 'en', supported } });
const selector = (page: Page) => part(page, 'language').locator('select:visible').first();
const html = (page: Page) => page.locator('html');

/** The names of the files of a kind that the page fetches from now on, without their hashes. */
function recordFiles(page: Page, kind: RegExp) {
  const names = new Set<string>();
  page.on('request', (request) => {
    const name = /assets\/(.*)-[\da-f]{10}(\.\w+)$/.exec(request.url())?.slice(1).join('');
    if (name && kind.test(name)) names.add(name);
  });
  return names;
}

test('the language comes from the address, the stored choice, the browser, then the default @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(speaking('en', 'ar', 'zh', 'zh-Hant', 'tl'));
  const prefer = (...value: string[]) =>
    page.addInitScript(
      (tags) => Object.defineProperty(navigator, 'languages', { value: tags, configurable: true }),
      value,
    );
  await page.goto(brand.url);
  await expect(html(page)).toHaveAttribute('lang', 'en');

  // The direction is right before any of the app has arrived.
  await prefer('de', 'ar-EG', 'en');
  const release = await hold(page, '**/assets/*.js');
  await page.goto(brand.url, { waitUntil: 'domcontentloaded' });
  await expect(html(page)).toHaveAttribute('dir', 'rtl');
  release();
  await expect(part(page, 'game-tile').first()).toBeVisible();
  await expect(selector(page)).toHaveValue('ar');

  await prefer('zh-HK');
  await openLobby(page, brand.url);
  await expect(html(page)).toHaveAttribute('lang', 'zh-Hant');
  await selector(page).selectOption('tl');
  await expect(html(page)).toHaveAttribute('lang', 'tl');
  expect(await page.evaluate(() => [localStorage.lang, localStorage.hisLang])).toEqual(['TL', 'ZH-HANT']);
  await page.reload();
  await expect(html(page)).toHaveAttribute('lang', 'tl');

  // A language's own address keeps its prerendered markup, whatever is stored or preferred.
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () =>
      Object.assign(document.querySelector('main')!, { isFirst: true }),
    ),
  );
  await openLobby(page, `${brand.url}ar/`);
  await expect(html(page)).toHaveAttribute('lang', 'ar');
  await expect(page.locator('main')).toHaveJSProperty('isFirst', true);
  await expectSound(page);
});

test('a link that is followed from a language’s address before the app has started keeps the language @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(speaking('en', 'bn'));
  const release = await hold(page, '**/assets/*.js');
  await page.goto(`${brand.url}bn/`, { waitUntil: 'domcontentloaded' });
  await page.locator('main a[href="/rng"]').first().click({ noWaitAfter: true });
  await page.waitForURL(`${brand.url}rng`, { waitUntil: 'commit' });
  release();
  await expect(part(page, 'game-tile').first()).toBeVisible();
  await expect(html(page)).toHaveAttribute('lang', 'bn');
  expect(await page.evaluate(() => [localStorage.lang, localStorage.hisLang])).toEqual(['BN', 'EN']);
});

test('with 29 languages a visitor loads the script of 2, and only their own texts and fonts @full', async ({
  page,
  merchant,
}) => {
  test.slow();
  const look = { name: 'Acme', currency: 'BDT', theme: { font: { body: 'inter', display: 'outfit' } } };
  const [two, all] = [
    await merchant({ ...look, ...speaking('en', 'bn') }),
    await merchant({ ...look, ...speaking(...namedLanguageTags) }),
  ];
  let scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  async function scriptBytes(url: string) {
    scripts = [];
    await openLobby(page, url);
    await page.waitForLoadState('networkidle');
    const inline = await page.locator('script:not([src])').allTextContents();
    return [...(await Promise.all(scripts)), ...inline].reduce(
      (sum, body) => sum + brotliCompressSync(body).length,
      0,
    );
  }
  const few = await scriptBytes(two.url);
  const files = recordFiles(page, /woff2|json|noto/);
  const many = await scriptBytes(all.url);
  console.log(`Script and boot data, brotli: ${few} bytes with 2 languages, ${many} with 29`);
  expect(many - few).toBeLessThanOrEqual(2000);
  // The one exception is the taka sign, in a font of its own.
  const foreign = (own: RegExp) =>
    [...files].filter((name) => !/-latin\.|-9f3\.|-en\.json/.test(name) && !own.test(name));
  expect(foreign(/^$/)).toEqual([]);
  await expect(selector(page).locator('[value="th"]')).toHaveText('ไทย · Thai');

  // A late row may still fetch for a language that was on screen before.
  const chosen: string[] = [];
  for (const [tag, font] of [
    ['ru', /inter-cyrillic|-ru\.json/],
    ['my', /noto-sans-myanmar|-my\.json/],
    ['ja', /noto-sans-jp|-ja\.json/],
  ] as const) {
    chosen.push(font.source);
    await selector(page).selectOption(tag);
    await expect(html(page)).toHaveAttribute('lang', tag);
    await page.evaluate(() => document.fonts.ready);
    await expect.poll(() => [...files].some((name) => font.test(name) && !name.endsWith('.json'))).toBe(true);
    expect.soft(foreign(new RegExp(chosen.join('|')))).toEqual([]);
  }
});

test('a thirtieth language needs only files, and shows English in its gaps @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(
    { languages: { supported: ['en', 'he'], overrides: { he: 'he.json' } } },
    { 'he.json': JSON.stringify({ 'common.menu.home': 'בית' }) },
  );
  await openLobby(page, `${brand.url}he/`);
  await expect(html(page)).toHaveAttribute('dir', 'rtl');
  await expect(page.getByRole('link', { name: 'בית' }).first()).toBeVisible();
  await page.getByRole('link', { name: 'Slots', exact: true }).first().click();
  await expect(page.getByText(/^\d+ games$/).first()).toBeVisible();
});

test('a phone number and a code read left to right in Urdu @full', async ({ page, merchant }) => {
  const brand = await merchant({
    languages: { supported: ['ur'], overrides: { ur: { 'login.mobile': 'SMS' } } },
    flags: { smsLogin: true },
  });
  await page.goto(`${brand.url}login`);
  await page.getByRole('tab', { name: 'SMS' }).click();
  await expect(page.getByRole('dialog')).toHaveCSS('direction', 'rtl');
  await expect(page.locator('input[type="tel"]')).toHaveCSS('direction', 'ltr');
  await expect(page.locator('input[autocomplete="one-time-code"]')).toHaveCSS('direction', 'ltr');
});

for (const [tag, locale] of [
  ['th', 'th-TH'],
  ['fa', 'fa-IR'],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a date picked in ${tag} is sent as Gregorian @full`, async ({ page, merchant }) => {
      const brand = await merchant(speaking('en', tag));
      await logIn(page, brand);
      await page.goto(`${brand.url}member/personalHistoryCopy`);
      await expect(html(page)).toHaveAttribute('lang', tag);
      const filter = part(page, 'date-filter');
      await filter.getByRole('button').last().click();
      await filter.locator('input').first().fill('2025-03-10');
      await filter.locator('input').last().fill('2025-03-11');
      const calls = recordCalls(page);
      await filter.locator('[type="submit"]').click();
      await expect
        .poll(() => JSON.stringify(calls.map(({ query }) => query)))
        .toMatch(/2025-03-10.*2025-03-11/);
    });
  });
}
