import type { Page } from '@playwright/test';
import { expect, sampleUrl, test } from '../support/browser.ts';
import { editReply, expectSound, openLobby, part } from '../support/screens.ts';

const currentSlide = (page: Page) => part(page, 'hero').locator('[data-part="slide"][aria-hidden="false"]');
const banner = (title: string, more = {}) => ({ group: 'w_home', title, ...more });

test('banners follow the hero every five seconds, loop, go on after a press, and can be paused', async ({
  page,
  merchant,
}) => {
  const banners = [
    banner('First', { link: '/live' }),
    banner('Second'),
    banner('At the side', { group: 'w_leftmenu' }),
  ];
  const brand = await merchant({ server: { content: { banners } } });
  await page.clock.install();
  await openLobby(page, brand.url);
  await expect(part(page, 'side-banner')).toHaveText('At the side');
  await expect(part(part(page, 'hero'), 'slide')).toHaveCount(3);

  // Pausing and playing again starts the wait from a known moment.
  await page.getByRole('button', { name: 'Pause slides' }).click();
  await page.clock.pauseAt(Date.now() + 60_000);
  while (!(await currentSlide(page).textContent())!.includes('Welcome'))
    await page.getByRole('button', { name: 'Next slide' }).click();
  await page.clock.runFor(6000);
  await expect(currentSlide(page)).toContainText('Welcome to Test Play');
  await page.getByRole('button', { name: 'Play slides' }).click();

  await page.clock.runFor(4900);
  await expect(currentSlide(page)).toContainText('Welcome');
  await page.clock.runFor(200);
  await expect(currentSlide(page).getByRole('link')).toHaveAttribute('href', '/live');
  await expect(part(part(page, 'hero'), 'slide').first()).toHaveCSS('transition-duration', '1s, 0s');

  await page.getByRole('button', { name: 'Next slide' }).click();
  await expect(currentSlide(page)).toHaveText('Second');
  await expect(currentSlide(page).getByRole('link')).toHaveCount(0);
  await page.clock.runFor(5000);
  await expect(currentSlide(page)).toContainText('Welcome');
});

test('one banner stands still, and with none and no hero nothing shows @full', async ({ page, merchant }) => {
  const one = await merchant({ hero: false, server: { content: { banners: [banner('Only')] } } });
  await openLobby(page, one.url);
  await expect(part(page, 'hero')).toHaveText('Only');
  await expect(part(page, 'hero').getByRole('button')).toHaveCount(0);

  const none = await merchant({ hero: false, server: { content: {} } });
  await openLobby(page, none.url);
  await expect(part(page, 'home').locator('> :visible:not(h1)').first()).toHaveAttribute(
    'data-part',
    'categories',
  );
  await page.goto(`${none.url}promotions`);
  await expect(page.getByText('No promotions right now')).toBeVisible();
});

test('with reduced motion, nothing moves by itself', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLobby(page, sampleUrl('aurora'));
  await expect(part(page, 'marquee')).toBeVisible();
  await expect(part(page, 'hero').getByRole('button', { name: 'Play slides' })).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test.describe('with no policy to fall back on', () => {
  test.use({ bypassCSP: true });

  test('the marquee opens the notices as an accordion, whose HTML is made safe', async ({
    page,
    merchant,
  }) => {
    const notices = [
      { title: 'One <i>', body: '<p>First body</p>' },
      { title: 'Two', body: '<p>Second body</p>' },
    ];
    const brand = await merchant({ server: { content: { notices } } });
    // Our server sanitises on save; another platform may not.
    await editReply(page, 'announcements', ({ playerNotices = [] }) => {
      for (const notice of playerNotices) {
        notice.content +=
          '<img src="x" onerror="document.title=1"><a href="javascript:void 0">Odd</a> <a href="/fish">Go fishing</a>';
      }
    });
    await openLobby(page, brand.url);
    await page.getByRole('button', { name: 'Pause notices' }).click();
    await part(page, 'marquee').getByText('Two').first().click();

    const dialog = page.getByRole('dialog', { name: 'Notices' });
    await expect(part(dialog, 'rich-text')).toContainText('Second body');
    await dialog.getByRole('button', { name: 'One <i>' }).click();
    await expect(part(dialog, 'rich-text')).toContainText('First body');
    await expect(dialog.locator('img, [href^="javascript"]')).toHaveCount(0);
    await expectSound(page);
    await expect(page).toHaveTitle('Test Play');

    await dialog.getByRole('link', { name: 'Go fishing' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fishing');
    await expect(dialog).toHaveCount(0);
  });
});

test('promotions are filtered by type, and a banner leads to one @full', async ({ page, merchant }) => {
  const promotions = [
    { key: 'reels', type: 'slots', title: 'Reel week', body: '<p>All about reels</p>' },
    { key: 'cup', type: 'sports', title: 'Cup week', body: '<p>All about the cup</p>' },
  ];
  const banners = [banner('See the cup', { link: 'promotion:cup' })];
  const brand = await merchant({ hero: false, server: { content: { promotions, banners } } });
  await page.goto(brand.url);
  await part(page, 'hero').getByRole('link').click();
  await expect(page.getByRole('dialog', { name: 'Cup week' })).toContainText('All about the cup');
  await page.mouse.click(5, 450);
  await expect(page).toHaveURL(`${brand.url}promotions`);

  await page
    .getByRole('navigation', { name: 'Type of promotion' })
    .getByRole('link', { name: 'Slots' })
    .click();
  await expect(part(page, 'promotion')).toHaveText([/Reel week/]);

  await page.goto(`${brand.url}promotions?promotion=0`);
  await page.getByRole('button', { name: 'See current promotions' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('an operator’s pages show from a file and from a frame', async ({ page, merchant, guard }) => {
  guard.allow('https://rules.example/');
  const pages = [
    { slug: 'about', title: 'About us', html: 'about.html' },
    { slug: 'rules', title: 'House rules', frame: 'https://rules.example/' },
  ];
  const brand = await merchant(
    { pages, origins: { frames: ['https://rules.example'] } },
    { 'about.html': '<h1>Who we are</h1><script>document.title = "ran"</script>' },
  );
  await page.route('https://rules.example/', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Be kind' }),
  );
  await page.goto(`${brand.url}pages/about`);
  await expect(part(page, 'rich-text')).toHaveText('Who we are');
  await expect(part(page, 'rich-text').getByRole('heading', { level: 2 })).toBeVisible();
  await expect(page).toHaveTitle('About us · Test Play');

  await part(page, 'footer').getByRole('link', { name: 'House rules' }).click();
  await expect(page.frameLocator('iframe[title="House rules"]').getByText('Be kind')).toBeVisible();
});
