import type { Locator, Page } from '@playwright/test';
import { describeLanguage } from '../../schemas/languages.ts';
import { logIn } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { brandWithOffer, contractPages } from '../support/contracts.ts';
import { cutTexts, englishFinder, unshippedTexts, visibleTexts } from '../support/legibility.ts';
import { desktop, openLobby, part, phone } from '../support/screens.ts';

const config = { name: 'Confetti', currency: 'GBP', lobby: { simulatedJackpot: true } };
/** The names of games are data, and a long one ends in an ellipsis. The marquee's notices pass through its edges. */
const names = '[data-part="game-tile"], [data-part="winner"], [data-part="marquee"]';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function faultsOf(page: Page, findEnglish: ReturnType<typeof englishFinder>) {
  await page.evaluate(() => document.fonts.ready);
  const texts = await visibleTexts(page);
  return {
    cut: await cutTexts(texts, names),
    unshipped: await unshippedTexts(page, texts),
    english: await findEnglish(texts, names),
  };
}

async function expectOrder(dir: string, first: Locator, second: Locator) {
  const [one, other] = await Promise.all([first.boundingBox(), second.boundingBox()]);
  expect(one!.x < other!.x ? 'ltr' : 'rtl').toBe(dir);
}

async function expectDirection(page: Page, dir: string) {
  await expectOrder(dir, part(page, 'side-bar'), part(page, 'main'));
  const controls = part(page, 'hero').getByRole('button');
  await expectOrder(dir, controls.first(), controls.last());
  await expect(controls.last().locator('svg')).toHaveCSS('transform', dir === 'rtl' ? /^matrix\(-1/ : 'none');

  const row = part(page, 'shelf').first();
  const tiles = part(row, 'game-tile');
  await expectOrder(dir, tiles.nth(0), tiles.nth(1));
  await row.getByRole('button').nth(1).click();
  await expect
    .poll(() => row.locator('ul').evaluate(({ scrollLeft }) => Math.sign(Math.trunc(scrollLeft / 100))))
    .toBe(dir === 'rtl' ? -1 : 1);
}

for (const tag of ['ar', 'ur', 'bn', 'th', 'my', 'ta', 'ru', 'ja']) {
  test(`home, registration, the cashier and a contract can be read in ${tag} @full`, async ({
    page,
    merchant,
  }) => {
    test.slow();
    const languages = { default: tag, supported: [tag, 'en'] };
    const { brand, agent } = await brandWithOffer(merchant, { ...config, languages }, 'dividend');
    const findEnglish = englishFinder(tag);
    async function expectLegible(screen: string, ready: Locator) {
      await expect(ready.first()).toBeVisible();
      for (const size of [phone, desktop]) {
        await page.setViewportSize(size);
        expect
          .soft(await faultsOf(page, findEnglish), `${screen} at ${size.width} px`)
          .toEqual({ cut: [], unshipped: [], english: [] });
      }
    }

    await openLobby(page, brand.url);
    await expectLegible('home', part(page, 'jackpot'));
    await expectDirection(page, describeLanguage(tag).dir);
    await part(page, 'account').getByRole('link').last().click();
    await expectLegible('registration', page.locator('dialog [type="password"]'));

    await logIn(page, brand, agent);
    await page.goto(`${brand.url}member/depositv2`);
    await expectLegible('deposit', part(part(page, 'deposit'), 'field'));
    await page.locator('dialog a[href$="/withdraw"]').first().click();
    await expectLegible('withdrawal', part(part(page, 'withdraw'), 'field'));

    await page.goto(`${brand.url}agentHome/${contractPages.dividend}`);
    await expectLegible('offer', part(page.getByRole('dialog'), 'terms'));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectLegible('contract', part(page, 'contract'));
    // It holds a date, and none of an operator's words.
    await expect(part(page, 'contract')).not.toContainText(/[a-z]{3}/i);
  });
}

test('the checks notice cut text, a stray font and English @full', async ({ page, merchant }) => {
  const overrides = {
    ru: { 'common.menu.home': 'Hot games', 'common.frame.demo': 'Демо \u2603 '.repeat(40) },
  };
  const brand = await merchant({ languages: { supported: ['ru'], overrides } });
  await openLobby(page, brand.url);
  const { cut, unshipped, english } = await faultsOf(page, englishFinder('ru'));
  expect(cut).toContainEqual(expect.stringContaining('Демо'));
  expect(unshipped).toContainEqual(expect.stringContaining('Демо'));
  expect(english).toContain('Hot games');
});
