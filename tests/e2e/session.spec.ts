import type { Page } from '@playwright/test';
import { traceFlows } from 'livery/playwright';
import { callApi, demoPassword, logIn, openSession, registerMember } from '../support/accounts.ts';
import { expect, sampleUrl, test } from '../support/browser.ts';
import { editReply, expectSound, hold, openLobby, part, recordCalls } from '../support/screens.ts';

const site = () => sampleUrl('aurora');
const infoPath = '/wps/member/info';
const avatar = (page: Page, name = '') => page.getByRole('button', { name: `Account: ${name}` });
const loginLink = (page: Page) => part(page, 'header').getByRole('link', { name: 'Login' });
const stored = (page: Page) => page.evaluate(() => Object.fromEntries(Object.entries(sessionStorage)));
const handOffCode = async (token: string) => (await callApi(site(), 'createHandoff', {}, token)).code;

test('a session resumes with no flash of Login, tells its language, and signs out', async ({ page }) => {
  const { username, token } = await registerMember(site());
  await logIn(page, site(), { token });
  await page.addInitScript(() => {
    requestAnimationFrame(function look() {
      if (document.querySelector('header [href="/login"]')?.checkVisibility({ visibilityProperty: true }))
        document.documentElement.dataset.sawLogin = '';
      requestAnimationFrame(look);
    });
  });
  const calls = recordCalls(page);
  const release = await hold(page, `**${infoPath}`);
  await openLobby(page, site());
  release();
  await expect(avatar(page, username)).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-saw-login');
  const tokenOf = (path: string) => calls.find((call) => call.path === path)!.headers.authorization;
  expect([infoPath, '/wps/system/status', '/wps/relay/announcements'].map(tokenOf)).toEqual([
    `Bearer ${token}`,
    undefined,
    undefined,
  ]);

  for (const [tag, language] of [
    ['bn', 'BN'],
    ['en', 'EN'],
  ]) {
    const updating = page.waitForResponse('**/wps/member/language');
    await part(page, 'language').getByRole('combobox').selectOption(tag);
    const update = await updating;
    expect([update.status(), update.request().postDataJSON()]).toEqual([200, { language }]);
  }

  await part(page, 'side-menu').getByRole('link', { name: 'Slots', exact: true }).click();
  await expect(page.locator('main h1')).toHaveText('Slots');
  await avatar(page).press('Enter');
  await part(page, 'account').getByRole('button', { name: 'Sign out' }).press('Enter');
  await page.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(avatar(page)).toBeFocused();
  await callApi(site(), 'memberInfo', {}, token);

  await part(page, 'side-menu').getByRole('button', { name: 'Sign out' }).click();
  const leaving = page.waitForResponse('**/wps/session/logout');
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(site());
  await expect(loginLink(page)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-saw-login');
  expect(await stored(page)).toMatchObject({ merchant: 'aurora', merchantCode: 'aurora' });
  expect(JSON.stringify(await stored(page))).not.toMatch(new RegExp(`"token"|isAgent|${username}`));
  await leaving;
  await expect(callApi(site(), 'memberInfo', {}, token)).rejects.toThrow('refused');
});

test('a visitor is led through login to the wanted address, and Back skips the dialog @full', async ({
  page,
}) => {
  const flows = await traceFlows(page);
  await openLobby(page, `${site()}rng`);
  await loginLink(page).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Login' }).click();
  await expect.poll(() => flows.states('login')).toEqual(['editing', 'validating', 'editing']);
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(`${site()}rng`);
  await expect(loginLink(page)).toBeFocused();

  await page.goto(`${site()}member/securityCenter?from=mail`);
  const dialog = page.getByRole('dialog', { name: 'Login' });
  await expect(dialog).toContainText('You are not logged in, please login');
  await expect(page).toHaveURL(`${site()}login`);
  await expect(part(page, 'hero')).toBeVisible();
  await dialog.getByLabel('Username').fill('player');
  await dialog.getByLabel('Password', { exact: true }).fill(demoPassword);
  await dialog.getByRole('slider').press('End');
  const request = page.waitForRequest('**/wps/session/login');
  await dialog.getByRole('button', { name: 'Login' }).click();
  expect(Object.keys((await request).postDataJSON())).toEqual(['jwe']);
  await expect(page.getByRole('dialog', { name: 'My account' })).toBeVisible();
  await expect(page).toHaveURL(`${site()}member/securityCenter?from=mail`);
  await page.goBack();
  await expect(page).toHaveURL(`${site()}rng`);

  await page.goto(`${site()}register`);
  await expect(page).toHaveURL(site());
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a guarded address waits for the server, and says so when the session has ended @full', async ({
  page,
  guard,
}) => {
  guard.allow(infoPath);
  const { username, password, token } = await registerMember(site());
  await logIn(page, site(), { token });
  await page.clock.install();
  await page.route(`**${infoPath}`, (route) => route.abort());
  await page.goto(`${site()}member/securityCenter?edit=sessions`);
  const unreachable = page.getByRole('dialog', { name: 'We could not load your account' });
  await expect(unreachable).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.unrouteAll();
  await unreachable.getByRole('button', { name: 'Retry' }).click();
  const sheet = page.getByRole('dialog', { name: 'My account' });
  await expect(sheet).toContainText('This device');

  // Only a player's own tap or key counts as activity, and at most once a minute.
  const calls = recordCalls(page);
  const reports = () => calls.filter(({ path }) => path === infoPath).length;
  await page.clock.fastForward('05:00');
  expect(reports()).toBe(0);
  const reported = page.waitForResponse(`**${infoPath}`);
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  await reported;
  expect(reports()).toBe(1);

  await callApi(site(), 'endSession', {}, (await openSession(site(), username, password)).token);
  // The page's own polls may be the first to meet the ended session.
  guard.allow('/wps/member/messages/unread', '/wps/protection/play');
  await page.clock.fastForward('01:01');
  await page.keyboard.press('Shift');
  const ended = page.getByRole('dialog', { name: 'Your session has ended' });
  await expect(ended).toContainText('You are not logged in, please login');
  await expect(sheet).toHaveCount(0);
  expect(await stored(page)).not.toHaveProperty('token');
  await expectSound(page);
  await ended.getByRole('button', { name: 'Login' }).click();
  await expect(page).toHaveURL(`${site()}login`);
});

test('a hand-off code logs in once, leaves the address, and asks before it replaces a session @full', async ({
  page,
  guard,
}) => {
  guard.allow(infoPath, '/wps/session/handoff/redeem');
  const [first, second] = await Promise.all([registerMember(site()), registerMember(site())]);
  const code = await handOffCode(first.token);
  await logIn(page, site(), { token: 'long-dead' });
  await page.goto(`${site()}member?token=${code}`);
  await expect(page.getByRole('dialog', { name: 'Member centre' })).toContainText(first.username);
  await expect(page).toHaveURL(`${site()}member`);

  const dialog = page.getByRole('dialog', { name: 'Log in with a link' });
  const other = await handOffCode(second.token);
  await page.goto(`${site()}rng?token=${other}&page=2`);
  await expect(page).toHaveURL(`${site()}rng?page=2`);
  await dialog.getByRole('button', { name: 'Stay logged in' }).click();
  await expect(avatar(page, first.username)).toBeVisible();

  await page.goto(`${site()}?token=${code}`);
  await dialog.getByRole('button', { name: 'Switch account' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('This link has been used or has expired.');
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await expect(avatar(page, first.username)).toBeVisible();

  const { token: replaced } = await stored(page);
  await page.goto(`${site()}?token=${other}`);
  await dialog.getByRole('button', { name: 'Switch account' }).click();
  await expect(avatar(page, second.username)).toBeVisible();
  await expect(callApi(site(), 'memberInfo', {}, replaced)).rejects.toThrow('refused');
});

test('a trial player is asked to register, and the terms open over the page', async ({ page }) => {
  await logIn(page, site(), await callApi(site(), 'freePlayLogin'));
  const calls = recordCalls(page);
  await openLobby(page, `${site()}rng`);
  await avatar(page).click();
  await expect(part(page, 'account')).toContainText('Free trial');
  await part(page, 'account').getByRole('link', { name: 'My account' }).click();
  const refusal = page.getByRole('dialog', { name: 'Please Register An Account First' });
  await refusal.getByRole('button', { name: 'Register' }).click();
  await expect(page).toHaveURL(`${site()}register`);
  await expect(page.getByRole('dialog', { name: 'Register' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(`${site()}rng`);
  expect(calls.map(({ path }) => path)).not.toContain('/wps/member/sessions');

  await part(page, 'footer')
    .getByRole('link', { name: /^Terms/ })
    .click();
  await expect(page).toHaveURL(`${site()}help#term`);
  await expect(page.getByRole('dialog', { name: /^Terms/ })).toContainText('Version 1');
  await expect(page.locator('main h1')).toHaveText('Slots');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a stored token is not tried during maintenance, and is kept', async ({ page }) => {
  await editReply(page, 'systemStatus', (status) => Object.assign(status, { status: 1, maintenance: true }));
  await logIn(page, site(), { token: 'kept' });
  const calls = recordCalls(page);
  await page.goto(`${site()}member`);
  await expect(page.getByRole('heading', { name: 'Game maintenance' })).toBeVisible();
  expect(calls.map(({ path }) => path)).toEqual(['/wps/system/status']);
  expect(await stored(page)).toHaveProperty('token', 'kept');
});
