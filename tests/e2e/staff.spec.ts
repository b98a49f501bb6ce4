import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { demoPassword, openSession, registerMember } from '../support/accounts.ts';
import { expect, sharedServer, test } from '../support/browser.ts';
import { addStaff, callStaff, openConsole } from '../support/console.ts';
import { livery } from '../support/livery.ts';
import { desktop, expectSound, openLobby, phone, shelf } from '../support/screens.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Opens an action's dialog, fills it in, and confirms with the button of the same name. */
async function act(page: Page, name: string, fields: Record<string, string> = {}) {
  await press(page, name);
  const dialog = page.getByRole('dialog', { name, exact: true });
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}

async function typeStaffLogin(page: Page, name: string, password: string) {
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(password);
  await press(page, 'Log in');
}

test('staff turn a flag off and maintenance on, and the server and an open page follow', async ({
  page,
  context,
  merchant,
  guard,
}) => {
  const brand = await merchant({ name: 'Switched', timeZone: 'Asia/Dhaka' });
  // The open page's calls race with each switch.
  guard.allow(/status of (403|503).*\/wps\//);
  await page.clock.install();
  await openLobby(page, brand.url);
  const hotGames = shelf(page, 'Hot games');
  await expect(hotGames).toBeVisible();
  // The page asks for the status once a minute.
  const soon = (check: () => Promise<void>) =>
    expect(() => page.clock.fastForward(61_000).then(check)).toPass();

  const staff = await context.newPage();
  await staff.setViewportSize(desktop);
  await staff.goto(`${brand.url}staff/switches`);
  await typeStaffLogin(staff, 'admin', demoPassword);
  await staff.getByRole('combobox', { name: 'Brand' }).selectOption(brand.id);
  await staff.getByRole('switch', { name: 'Hot games' }).click();
  await expect(staff.getByRole('switch', { name: 'Hot games' })).not.toBeChecked();
  await soon(() => expect(hotGames).toBeHidden({ timeout: 1000 }));

  await act(staff, 'Start maintenance', { 'Expected end': '2099-01-02T09:30' });
  expect((await callStaff(brand, 'switches')).maintenance.until).toBe('2099-01-02T03:30:00.000Z');
  await soon(() => expect(page.getByText(/2099/)).toBeVisible({ timeout: 1000 }));

  await act(staff, 'Reopen the site');
  await soon(() => expect(page.getByRole('main').getByRole('region').first()).toBeVisible({ timeout: 1000 }));
  await expect(page.getByText(/2099/)).toBeHidden();
  await staff.getByRole('link', { name: 'Audit log' }).click();
  await expect(staff.getByRole('row', { name: /Switched feature/ })).toContainText('On: true → false');
});

test('an admin from the command line enrols, adds a colleague, and needs a code next time @full', async ({
  page,
  merchant,
  guard,
}) => {
  const brand = await merchant();
  const { root, dataDir } = sharedServer();
  const name = `maya-${brand.id}`;
  const args = ['staff', 'add', name, '--merchants', brand.id, '--json', '--data-dir', dataDir];
  const { password } = JSON.parse((await livery(args, { cwd: root })).stdout);
  guard.allow(/status of 401.*logIn/);
  await page.setViewportSize(phone);
  await page.goto(`${brand.url}staff/team`);
  await typeStaffLogin(page, name, 'not the password');
  await expect(page.getByRole('alert')).toHaveText('The name or password is wrong.');
  await expectSound(page);
  await typeStaffLogin(page, name, password);

  await field(page, 'One-time password').fill(password);
  for (const label of ['New password', 'New password again']) await field(page, label).fill(demoPassword);
  await press(page, 'Change password');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const totp = new TOTP({ secret: await page.getByRole('code').innerText() });
  await expectSound(page);
  await field(page, 'Code').fill(totp.generate());
  await press(page, 'Finish');

  await press(page, 'Add staff member');
  await page.getByRole('textbox', { name: 'Name' }).fill(`noor-${brand.id}`);
  await page.getByRole('checkbox', { name: 'Support' }).check();
  await expectSound(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Add staff member' }).click();
  await expect(page.getByRole('code')).toHaveText(/^(\w{4}-){3}\w{4}$/);
  await press(page, 'Done');
  await expect(page.getByRole('row', { name: /noor/ })).toContainText('Awaiting first login');
  await expect(page.getByRole('row', { name: /admin \(demo\)/ })).toContainText('All demo brands: Admin');

  await press(page, 'Log out');
  await typeStaffLogin(page, name, demoPassword);
  await expect(field(page, 'Code')).toBeFocused();
  await field(page, 'Code').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
  await press(page, 'Log in');
  await expect(page.getByRole('heading', { name: 'Team' })).toBeVisible();
});

test('staff find, credit and suspend a player, and what was typed stays text @full', async ({
  page,
  merchant,
  guard,
}) => {
  const nickname = '<img src=x>100%';
  const brand = await merchant({
    currency: 'EUR',
    server: { accounts: { fields: { nickname: { enabled: true } } } },
  });
  const player = await registerMember(brand, { nickname });
  await page.setViewportSize(desktop);
  await openConsole(page, brand, '/players');
  await page.getByRole('searchbox').fill('%');
  await page.getByRole('searchbox').press('Enter');
  await expect(page.getByRole('row')).toHaveText([/Account/, new RegExp(nickname)]);
  await page.getByRole('link', { name: player.account }).click();
  await act(page, 'Adjust balance', { Amount: '12.50', Reason: '=1+1' });
  await expect(page.getByRole('region', { name: 'Balances' })).toContainText('€1,012.50');
  await act(page, 'Suspend', { Reason: nickname });
  await expect(page.getByRole('region', { name: 'Access' })).toContainText(nickname);
  await expectSound(page);

  await page.getByRole('tab', { name: 'Audit log' }).click();
  await expect(page.getByRole('row', { name: /Adjusted balance/ })).toContainText('Cash: 1000.00 → 1012.50');
  await expectSound(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /CSV/ }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /cash: 1000\.00.*cash: 1012\.50.*'=1\+1/,
  );

  await openConsole(page, brand, `/players/${brand.id}/${player.id}`, await addStaff(brand, 'finance'));
  await expect(page.getByRole('button', { name: 'Adjust balance' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Lift suspension' })).toBeHidden();
  await expect(page.getByRole('link', { name: 'Switches' })).toBeHidden();

  guard.allow(/status of 403.*login/);
  await page.goto(`${brand.url}login`);
  const dialog = page.getByRole('dialog', { name: 'Login' });
  await dialog.getByRole('textbox', { name: 'Username' }).fill(player.username);
  await dialog.locator('[name="password"]').fill(player.password);
  await dialog.getByRole('slider').press('Enter');
  await expect(dialog.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Verified');
  await dialog.getByRole('button', { name: 'Login' }).click();
  await expect(page.getByText('This account is suspended.')).toBeVisible();
});

test('on a phone, support helps a player back in, and has another role on another brand @full', async ({
  page,
  merchant,
}) => {
  const [brand, other] = [await merchant(), await merchant()];
  const player = await registerMember(brand);
  const staff = await addStaff(brand, 'support');
  const { id } = (await callStaff(brand, 'team')).find(({ name }) => name === staff.name)!;
  const grants = [
    { brand: brand.id, role: 'support' },
    { brand: other.id, role: 'content' },
  ];
  await callStaff(brand, 'changeRoles', { id, grants });
  await page.setViewportSize(phone);
  await openConsole(page, brand, `/players/${brand.id}/${player.id}`, staff);
  await expect(page.getByRole('table', { name: 'Open sessions' })).toBeVisible();
  await expectSound(page);
  await expect(page.getByRole('button', { name: 'Adjust balance' })).toBeHidden();
  await act(page, 'End all sessions');
  await expect(page.getByText('The player is not logged in anywhere.')).toBeVisible();
  await act(page, 'Reset password', { Reason: 'Asked by phone' });
  const password = await page.getByRole('code').innerText();
  await press(page, 'Done');
  await expect(openSession(brand, player.username, player.password)).rejects.toThrow(/refused/);
  expect(await openSession(brand, player.username, password)).toHaveProperty('token');

  await page.getByRole('combobox', { name: 'Brand' }).selectOption(other.id);
  await expect(page.getByRole('heading', { name: 'Inbox messages', level: 1 })).toBeVisible();
});

test('on a phone, staff close a game, and a pattern that could hang is refused at its field @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant();
  await page.setViewportSize(phone);
  await openConsole(page, brand, '/games');
  const closed = page.getByRole('switch', { name: /^In maintenance/ }).first();
  await closed.click();
  await expect(closed).toBeChecked();
  await expectSound(page);

  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Registration' }).click();
  await press(page, 'Edit: Nickname');
  await field(page, 'In the form').selectOption('Required');
  const pattern = page.getByRole('textbox', { name: 'Own pattern' });
  await pattern.fill('(a+)+');
  await press(page, 'Save');
  await expect(pattern).toHaveAccessibleDescription(/could hang the server/);
  await pattern.fill('a+');
  await press(page, 'Save');
  await expect(page.getByRole('row', { name: /Nickname/ })).toContainText(/Required.*a\+/);
  await expectSound(page);
});
