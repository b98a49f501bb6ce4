import type { Page, Request } from '@playwright/test';
import { promotionTypes } from '../../schemas/categories.ts';
import { callApi, demoPassword, logIn, registerMember } from '../support/accounts.ts';
import { type Brand, expect, test } from '../support/browser.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { loginDialog } from '../support/login.ts';
import { expectSound, hold, openLobby, part, phone } from '../support/screens.ts';

const small = { vendors: [{ code: 'ACME', name: 'Acme Games', categories: ['RNG'] }] };
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

function publish(brand: Brand, kind: string, place: string, title: string, more = {}) {
  const blank = { key: '', summary: {}, image: '', motif: '', link: '', promotionType: '' };
  const live = { schedule: { from: null, until: null }, published: true };
  const words = { title: { en: title }, body: { en: `<p>About ${title}</p>` } };
  return callStaff(brand, 'saveContent', { kind, place, ...blank, ...live, ...words, ...more });
}

const traffic = new WeakMap<Page, { open: Set<Request>; sent: number }>();

function watchTraffic(page: Page) {
  const own = { open: new Set<Request>(), sent: 0 };
  traffic.set(page, own);
  page.on('request', (request) => {
    if (request.isNavigationRequest()) own.open.clear();
    own.open.add(request);
    own.sent++;
  });
  page.on('requestfinished', (request) => own.open.delete(request));
  page.on('requestfailed', (request) => own.open.delete(request));
}

/** A popup takes a call, two scripts and a timer. So this runs the page's timers until it asks for nothing more. */
async function expectNoPopup(page: Page) {
  await expect(part(page, 'game-tile').first()).toBeVisible();
  const own = traffic.get(page)!;
  let quietRounds = 0;
  async function round() {
    const [wasIdle, sent] = [own.open.size === 0, own.sent];
    await page.clock.runFor(1000);
    return (quietRounds = wasIdle && own.sent === sent ? quietRounds + 1 : 0);
  }
  await expect.poll(round, { intervals: [50] }).toBe(3);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test.beforeEach(async ({ page, context }) => {
  await context.clock.install();
  watchTraffic(page);
  context.on('page', watchTraffic);
});

async function dismiss(page: Page, title: string, forToday = false) {
  await expect(dialog(page, title)).toContainText(`About ${title}`);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.getByLabel('Don’t remind me today').setChecked(forToday);
  await page.getByRole('button', { name: 'Got it' }).click();
}

test('each audience gets its popups, one at a time, and closed ones stay closed @full', async ({
  page,
  context,
  merchant,
}) => {
  const brand = await merchant(small);
  await publish(brand, 'popup', 'A', 'members', { promotionType: 'deposit' });
  await publish(brand, 'popup', 'F', 'newcomers');
  const desk = await context.newPage();
  await openConsole(desk, brand, '/content?kind=popup');
  await desk.getByRole('button', { name: 'New popup' }).first().click();
  await desk.getByRole('textbox', { name: /^Title/ }).fill('visitors');
  await desk.getByRole('textbox', { name: /^Text/ }).fill('<p>About visitors</p>');
  await desk.getByLabel('Shown to').selectOption('Visitors');
  await desk.getByRole('checkbox', { name: 'Published' }).check();
  await desk.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(desk.getByRole('dialog')).toHaveCount(0);
  await desk.close();

  await page.goto(brand.url);
  await dismiss(page, 'visitors');
  await page.reload();
  await expectNoPopup(page);

  await page.getByRole('link', { name: 'Login' }).click();
  await loginDialog(page).submit('player', demoPassword);
  await dismiss(page, 'newcomers');
  await expect(dialog(page, 'members')).toBeVisible();
  await expectSound(page);
  await dismiss(page, 'members', true);
  await part(page, 'side-menu').getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  await expectNoPopup(page);

  const tab = await context.newPage();
  await tab.goto(brand.url);
  await dismiss(tab, 'visitors');
  await logIn(tab, brand);
  await tab.goto(brand.url);
  await expectNoPopup(tab);
  await tab.clock.setSystemTime(new Date().setUTCHours(24, 0, 1));
  await tab.reload();
  await expect(dialog(tab, 'members')).toBeVisible();
  await expect(dialog(tab, 'newcomers')).toHaveCount(0);
  await tab.getByRole('link', { name: 'Open the reward centre' }).click();
  await expect(tab).toHaveURL(`${brand.url}member/rewardCenter`);
  await expect(dialog(tab, 'members')).toHaveCount(0);
});

test('announcements come nine to a page beside a pane, and promotions by every type @full', async ({
  page,
  merchant,
}) => {
  const notices = Array.from({ length: 80 }, (_, index) => ({
    title: `Notice ${index + 1}`,
    body: `<p>Body ${index + 1}</p>`,
  }));
  const promotions = promotionTypes.map((type) => ({
    key: type.toLowerCase(),
    type,
    title: `For ${type}`,
    body: 'Terms',
  }));
  const config = { ...small, server: { content: { notices, promotions } } };
  const brand = await merchant(config);
  await publish(brand, 'notice', '', 'a reward', { promotionType: 'deposit' });
  const reader = part(page, 'announcements');
  const entries = reader.getByRole('list').first().getByRole('button');
  const toCentre = reader.getByRole('link', { name: 'Open the reward centre' });
  const openReader = () => part(page, 'side-menu').getByRole('button', { name: 'Announcements' }).click();

  await page.goto(`${brand.url}promotions`);
  const types = page.getByRole('navigation', { name: 'Type of promotion' }).getByRole('link');
  await expect(types).toHaveCount(14);
  await types.getByText('Points mall').click();
  await expect(part(page, 'promotion')).toHaveText([/For pointsMall/]);

  await openReader();
  await expect(entries).toHaveCount(9);
  await expect(reader.getByRole('article')).toContainText('About a reward');
  await expect(toCentre).toHaveAttribute('href', '/member/rewardCenter');
  await reader.getByRole('button', { name: 'Page 5' }).click();
  await expect(part(reader, 'pager').getByRole('listitem')).toHaveText(['1', '3', '4', '5', '6', '7', '9']);
  await entries.getByText('Notice 40').click();
  await expect(reader.getByRole('article')).toContainText('Body 40');
  await expect(toCentre).toHaveCount(0);
  await expectSound(page);

  await page.setViewportSize(phone);
  await reader.getByRole('button', { name: 'All announcements' }).click();
  await expect(entries.filter({ hasText: 'Notice 40' })).toBeFocused();
  await expect(reader.getByRole('article')).toBeHidden();

  await callStaff(brand, 'setFlag', { name: 'rewardCenter', on: false });
  await page.goto(`${brand.url}promotions`);
  await part(page, 'tab-bar').getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Announcements' }).click();
  await expect(reader.getByRole('article', { includeHidden: true })).toContainText('About a reward');
  await expect(reader.locator('a')).toHaveCount(0);
});

test('a player on a break sees no marketing and no way to deposit, not even while the page loads @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(small);
  const member = await registerMember(brand);
  await logIn(page, brand, member);
  const marketing = page.locator(
    [
      ...['hero', 'marquee', 'side-banner', 'promotion', 'jackpot', 'winners'].map(
        (name) => `[data-part="${name}"]`,
      ),
      ...['/depositv2', '/promotions', '/down', '/leaderboard', '/rewardCenter', '/manualRebate'].map(
        (end) => `a[href$="${end}"]`,
      ),
    ].join(),
  );
  await openLobby(page, brand.url);
  await expect(part(page, 'header').getByRole('link', { name: 'Deposit' })).toBeVisible();
  await expect(part(page, 'marquee')).toBeVisible();

  await callApi(brand, 'takeBreak', { length: '1-day' }, member.token);
  await publish(brand, 'popup', 'A', 'members');
  await publish(brand, 'notice', '', 'a reward', { promotionType: 'deposit' });
  await page.reload();
  await expect(part(page, 'header').getByRole('link', { name: 'Withdraw' })).toBeVisible();
  await expectNoPopup(page);
  await expect(marketing).toHaveCount(0);
  await part(page, 'side-menu').getByRole('button', { name: 'Announcements' }).click();
  await expect(part(page, 'announcements')).not.toContainText('a reward');

  const release = await hold(page, '**/assets/*.js');
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(part(page, 'hero')).toHaveCount(1);
  await expect(marketing.filter({ visible: true })).toHaveCount(0);
  release();
});
