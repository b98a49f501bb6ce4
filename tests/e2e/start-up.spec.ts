import type { Status } from '../../schemas/api/system.ts';
import { expect, sampleUrl, test } from '../support/browser.ts';
import { editReply, expectSound, hold, openLobby, part, recordCalls } from '../support/screens.ts';

const statusPath = '/wps/system/status';
const support = [{ type: 'LIVECHAT', title: 'Live chat', url: 'https://chat.example/room' }];

test('the frame paints first, and nothing live shows or is asked for until the status is known', async ({
  page,
}) => {
  // A first visit fills session storage, which must wait for the status too.
  await openLobby(page, sampleUrl('aurora'));
  await page.goto('about:blank');
  const release = await hold(page, `**${statusPath}`);
  const calls = recordCalls(page);
  await page.goto(sampleUrl('aurora'));

  await expect.poll(() => calls.map(({ path }) => path)).toEqual([statusPath]);
  await expect(part(page, 'hero')).toContainText('Light up the night');
  await expect(part(page, 'game-tile')).toHaveCount(0);
  await expect(part(page, 'marquee')).toHaveCount(0);
  expect(calls).toHaveLength(1);
  expect(calls[0].headers).toMatchObject({ merchant: 'aurora', language: 'EN' });
  expect(calls[0].headers).not.toHaveProperty('authorization');

  release();
  await expect(part(page, 'game-tile').first()).toBeVisible();
});

for (const path of ['', 'bn/', 'index.html']) {
  test(`the prerendered nodes of /${path} survive hydration, with what was typed`, async ({ page }) => {
    const release = await hold(page, '**/assets/*.js');
    await page.goto(sampleUrl('aurora') + path, { waitUntil: 'domcontentloaded' });
    await page.getByRole('searchbox').fill('gem');
    const nodes = await page
      .locator('[data-part="header"], [data-part="slide"], [data-part="shelf"], footer')
      .elementHandles();
    expect(nodes.length).toBeGreaterThan(5);

    release();
    await expect(part(page, 'game-tile').first()).toBeVisible();
    for (const node of nodes) expect(await node.evaluate((element) => element.isConnected)).toBe(true);
    await expect(page.getByRole('searchbox')).toHaveValue('gem');
  });
}

test('fonts wait for the app’s script on a first visit, and not on the next', async ({ page }) => {
  const fonts = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status !== 'unloaded').length);
  async function openWithoutApp() {
    const release = await hold(page, '**/assets/*.js');
    const asked = page.waitForRequest('**/assets/main-*.js');
    await page.goto(sampleUrl('aurora'), { waitUntil: 'domcontentloaded' });
    await asked;
    await expect(part(page, 'hero')).toBeVisible();
    return release;
  }

  const start = await openWithoutApp();
  expect(await fonts()).toBe(0);
  start();
  await expect.poll(fonts).toBeGreaterThan(0);
  await expect(part(page, 'game-tile').first()).toBeVisible();

  const startAgain = await openWithoutApp();
  expect(await fonts()).toBeGreaterThan(0);
  startAgain();
});

test('Login takes no more files than a browser fetches in two turns', async ({ page }) => {
  await page.goto(sampleUrl('aurora'));
  const { login } = JSON.parse((await page.locator('#livery-boot').textContent())!);
  expect(login.files).toContainEqual(expect.stringContaining('login-dialog'));
  expect(login.files.length).toBeLessThanOrEqual(12);
});

test('a stored dark theme is in the first frame, on a light system, with scripts late', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.addInitScript(() => {
    localStorage.setItem('theme', 'dark');
    requestAnimationFrame(function note() {
      if (!document.body) return void requestAnimationFrame(note);
      document.body.dataset.firstBackground = getComputedStyle(document.documentElement).backgroundColor;
    });
  });
  const release = await hold(page, '**/assets/*.js');
  await page.goto(sampleUrl('confetti'), { waitUntil: 'domcontentloaded' });

  await expect(page.locator('body')).toHaveAttribute('data-first-background', /rgb/);
  const channels = (await page.locator('body').getAttribute('data-first-background'))!
    .match(/\d+/g)!
    .map(Number);
  expect(Math.max(...channels)).toBeLessThan(80);
  release();
});

test.describe('maintenance', () => {
  test.use({ timezoneId: 'Asia/Dhaka' });

  test('replaces the site, with its end in local time and a way to customer service', async ({
    page,
    merchant,
  }) => {
    const maintenance = { enabled: true, until: '2099-03-01T10:30:00Z' };
    const brand = await merchant({ server: { maintenance, support } });
    const calls = recordCalls(page);
    await page.goto(`${brand.url}rng`);

    await expect(page.getByRole('heading', { name: 'Game maintenance' })).toBeVisible();
    await expect(page.getByText(/March.*2099.*(16:30|4:30.PM)/)).toBeVisible();
    await expect(part(page, 'header')).toHaveCount(0);
    expect(calls.map(({ path }) => path)).toEqual([statusPath]);
    await expectSound(page);

    const path = await page.getByRole('link', { name: 'Customer service' }).getAttribute('href');
    const reply = await page.request.get(`http://127.0.0.1:${new URL(brand.url).port}${path}`, {
      maxRedirects: 0,
    });
    expect(reply.headers().location).toBe(support[0].url);
  });
});

test('a restricted visitor sees their address; maintenance comes first; the page checks again by itself', async ({
  page,
}) => {
  let change: Partial<Status> = { status: 2, regionRestriction: true };
  await editReply(page, 'systemStatus', (status) => Object.assign(status, change));
  await page.clock.install();
  await page.goto(sampleUrl('aurora'));
  await expect(page.getByRole('heading', { name: 'Access restricted' })).toBeVisible();
  await expect(page.getByText('Your IP address: 127.0.0.1')).toBeVisible();
  await expect(page.getByText(/We are sorry/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Customer service' })).toBeVisible();

  change = { ...change, maintenance: true };
  await page.clock.fastForward(16_000);
  await expect(page.getByRole('heading', { name: 'Game maintenance' })).toBeVisible();

  change = {};
  await page.clock.fastForward(16_000);
  await expect(part(page, 'game-tile').first()).toBeVisible();
});

test('a failed status call says why, and Retry opens the site', async ({ page, guard }) => {
  guard.allow(statusPath);
  await page.route(`**${statusPath}`, (route) => route.abort());
  await page.goto(sampleUrl('aurora'));
  await expect(page.getByRole('alert')).toHaveText('Network link is abnormal, please try again');

  await page.route(`**${statusPath}`, (route) =>
    route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
  );
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('alert')).toHaveText('Unknown error');
  await expect(page.getByText(`No API serves "aurora" at ${sampleUrl('aurora')}`)).toBeVisible();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(part(page, 'game-tile').first()).toBeVisible();
});

test('a call that never answers is reported as slow', async ({ page }) => {
  await page.clock.install();
  await page.route(`**${statusPath}`, () => {});
  const asked = page.waitForRequest(`**${statusPath}`);
  await page.goto(sampleUrl('aurora'));
  await asked;
  // The head script made the call, and the wait begins when the app takes it over.
  await page.waitForFunction(() => Object.keys(window.liveryAnswers ?? {}).length === 0);
  await page.clock.fastForward(16_000);
  await expect(page.getByRole('alert')).toHaveText(
    'The page took longer time to load, please check your network connectivity',
  );
});

test('a module that the server switches off goes from menus and routes', async ({ page }) => {
  await editReply(page, 'systemStatus', ({ info }) => {
    info.whitelabel!.find(({ modId }) => modId === 'CONTENT')!.enabled = '0';
  });
  const calls = recordCalls(page);
  await openLobby(page, sampleUrl('aurora'));
  await expect(page.getByRole('link', { name: 'Promotions' })).toHaveCount(0);
  expect(calls.map(({ path }) => path)).not.toContain('/wps/relay/announcements');

  await page.goto(`${sampleUrl('aurora')}promotions`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('the site works where the browser refuses storage', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await openLobby(page, `${sampleUrl('aurora')}search`);
  await page.getByRole('searchbox').fill('cafe');
  await expect(part(page, 'game-tile').first()).toContainText('Café Royale');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('bn');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('গেম খোঁজ');
});

for (const [name, locale] of [
  ['its own language', 'en-GB'],
  ['another language', 'bn-BD'],
]) {
  test.describe(`before the app starts, in ${name}`, () => {
    test.use({ locale });

    test('the first games are asked for once, and a tap on Login is not lost @full', async ({
      page,
      merchant,
    }) => {
      const brand = await merchant({ languages: { supported: ['en', 'bn'] } });
      const calls = recordCalls(page);
      const countOf = (call: string) => calls.filter(({ path }) => path.endsWith(call)).length;
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
      await page.goto(brand.url, { waitUntil: 'commit' });
      await expect.poll(() => countOf('/hotGames')).toBe(1);
      await part(page, 'account').getByRole('link').first().click();
      release();

      await expect(page.getByRole('dialog').locator('input[type="password"]')).toBeVisible();
      await expect(part(page, 'game-tile').first()).toBeVisible();
      expect(['/status', '/gameVendors', '/hotGames'].map(countOf)).toEqual([1, 1, 1]);
      expect(new Set(calls.map(({ headers }) => headers.language))).toEqual(
        new Set([locale.slice(0, 2).toUpperCase()]),
      );
    });
  });
}

for (const way of ['Back', 'Escape']) {
  test(`${way} leads home from a dialog that was tapped before the app started @full`, async ({
    page,
    merchant,
  }) => {
    const brand = await merchant({});
    const release = await hold(page, '**/assets/*.js');
    await page.goto(brand.url, { waitUntil: 'commit' });
    await part(page, 'account').getByRole('link', { name: 'Register' }).click();
    await part(page, 'account').getByRole('link', { name: 'Login' }).click();
    release();
    await expect(page.getByRole('dialog').locator('input[type="password"]')).toBeVisible();

    await (way === 'Back' ? page.goBack() : page.keyboard.press('Escape'));
    await expect(page).toHaveURL(brand.url);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(part(page, 'game-tile').first()).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}
