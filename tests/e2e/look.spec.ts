import type { Page } from '@playwright/test';
import { expect, sampleIds, sampleUrl, test } from '../support/browser.ts';
import { desktop, expectSound, openLobby, part, phone } from '../support/screens.ts';
import { homeScriptBytes, scriptBudgetBytes } from '../support/script-size.ts';

async function settle(page: Page) {
  await expect(page.locator('main li[aria-hidden], [data-part="loader"]')).toHaveCount(0);
}

for (const id of sampleIds) {
  for (const viewport of [desktop, phone]) {
    for (const scheme of ['dark', 'light']) {
      test.describe(`${id} at ${viewport.width} px, ${scheme}`, () => {
        test.use({ viewport, hasTouch: viewport === phone });
        test.beforeEach(({ page }) =>
          page.addInitScript((value) => localStorage.setItem('theme', value), scheme),
        );

        // `npm test` sees each width and each scheme once.
        const isQuick = (viewport === desktop) === (scheme === 'dark');
        test('home is sound', { tag: isQuick ? [] : '@full' }, async ({ page }) => {
          await openLobby(page, sampleUrl(id));
          await settle(page);
          await expect(page.locator('html')).toHaveAttribute('data-theme', scheme);
          await expectSound(page);
        });

        test('every other screen is sound', { tag: '@full' }, async ({ page }) => {
          test.slow();
          for (const path of [
            'rng',
            'lott',
            'sports',
            'search?q=zzzz',
            'promotions',
            'pages/about',
            'nowhere',
          ]) {
            await page.goto(sampleUrl(id) + path);
            await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
            await settle(page);
            await expectSound(page);
          }
          await openLobby(page, `${sampleUrl(id)}rng`);
          await part(page, 'game-tile').first().locator('a > bdi').click();
          await expect(part(page.getByRole('dialog'), 'game-tile').first()).toBeVisible();
          await expectSound(page);
        });
      });
    }
  }

  test(`${id}: home loads at most 140 kB of JavaScript before any input`, async ({ page }, testInfo) => {
    const bytes = await homeScriptBytes(page, sampleUrl(id));
    testInfo.annotations.push({ type: 'JavaScript, brotli', description: `${bytes} bytes` });
    console.log(`${id}: ${bytes} bytes of JavaScript, brotli`);
    expect(bytes).toBeLessThanOrEqual(scriptBudgetBytes);
  });
}

test('text is drawn in the brand’s own fonts', async ({ page }) => {
  await openLobby(page, sampleUrl('aurora'));
  const loaded = () =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  await expect.poll(() => page.evaluate(loaded)).toEqual(expect.arrayContaining(['Inter', 'Outfit']));
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('every control is at least 44 px each way', async ({ page }) => {
    for (const path of ['', 'rng', 'search']) {
      await openLobby(page, sampleUrl('aurora') + path);
      const small = await page.locator('a, button, input, select').evaluateAll((controls) =>
        controls
          .filter((control) => {
            const { width, height } = control.getBoundingClientRect();
            return width > 0 && Math.min(width, height) < 43.9;
          })
          .map((control) => control.outerHTML.slice(0, 120)),
      );
      expect(small).toEqual([]);
      const spilling = await page
        .locator('main button')
        .evaluateAll((buttons) =>
          buttons
            .filter((button) => button.scrollWidth > button.clientWidth + 1)
            .map((button) => button.textContent),
        );
      expect(spilling).toEqual([]);
    }
  });

  test('long names and texts stay inside the screen, and stay text @full', async ({ page, merchant }) => {
    const name = 'A</script>$& "Co" Internationalgamingentertainment';
    const long = 'Unbroken'.repeat(8);
    const brand = await merchant({
      name,
      vendors: [{ code: 'LONG', name: `<b>${long.slice(0, 40)}`, categories: ['RNG', 'SPORTS'] }],
      menus: { header: ['home', { label: long.slice(0, 40), href: '/rng' }, '@categories'] },
      hero: { text: long },
    });
    for (const path of ['sports', '']) {
      await openLobby(page, brand.url + path);
      await settle(page);
      await expectSound(page);
    }
    await expect(page).toHaveTitle(name);
    await expect(part(part(page, 'header'), 'logo')).toHaveText(name);
    await expect(part(page, 'hero')).toContainText(`Welcome to ${name}`);
    await expect(part(page, 'footer-vendors')).toContainText('<b>Unbroken');
  });
});
