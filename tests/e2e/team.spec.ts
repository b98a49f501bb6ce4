import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import {
  accountButton,
  codeSentTo,
  field,
  fill,
  press,
  refusals,
  slide,
  watchForSecrets,
} from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { type Brand, expect, test } from '../support/browser.ts';
import { desktop, expectSound, part, phone, withGames } from '../support/screens.ts';
import { spinByApi } from '../support/spin.ts';

test.use({ viewport: desktop, contextOptions: { reducedMotion: 'reduce' } });

const site = () =>
  withGames('code,name,minBet', ['gems,Gems,1'], { currency: 'EUR', flags: { agent: true, popups: false } });
const password = 'Green-river-42';

const rows = (page: Page) => part(page, 'table').locator('tbody tr');
const total = (page: Page, name: string) => part(page, 'totals').locator(`dt:text-is("${name}") + dd`);
const open = (page: Page, name: string) => part(page, 'agent-menu').getByRole('link', { name }).click();
const follow = (page: Page, name: string) =>
  part(page, 'agent-page').getByRole('link', { name, exact: true }).first().click();

/** A new member who has staked €1 on each spin. */
async function playerOf(brand: Brand, spins: number, fields: Record<string, string>) {
  const { token } = await registerMember(brand, fields);
  await spinByApi(brand, token, 'gems', spins);
}

test('an agent drills from the overview to one member’s bets, exports them, and searches the tree @full', async ({
  page,
  merchant,
}) => {
  test.slow();
  const brand = await merchant(...site());
  await playerOf(brand, 3, { username: 'deep', affiliateCode: 'DEMOSUB', email: 'secret@example.com' });
  await playerOf(brand, 2, { username: 'direct', affiliateCode: 'DEMOAGENT' });
  await playerOf(brand, 1, { username: 'stranger' });
  await logIn(page, brand, 'agent');
  await page.goto(`${brand.url}agentHome`);

  await expect(total(page, 'Valid bet')).toHaveText('€5.00');
  await expect(page.getByRole('link', { name: '4 members in your team' })).toBeVisible();
  await expect(part(page, 'chart').locator('canvas')).toHaveCount(4);
  await press(page, 'Previous 30 days');
  await expect(rows(page)).toHaveCount(20);
  await expectSound(page);

  await rows(page).filter({ hasText: '€5.00' }).getByRole('link').click();
  await expect(rows(page)).toHaveText([/^subagentWith their team/, /^directThis member only/]);
  await follow(page, 'subagent');
  await expect(total(page, 'Stake')).toHaveText('€3.00');
  await expect(page.getByRole('link', { name: 'Whole team' })).toBeVisible();
  await expectSound(page);
  await follow(page, 'deep');
  await expect(rows(page)).toHaveText([/^deepGems/, /^deepGems/, /^deepGems/]);
  await expect(page).toHaveURL(/personalHistoryCopy\?.*from=/);

  const download = page.waitForEvent('download');
  await press(page, 'Export as CSV');
  const file = await readFile(await (await download).path());
  const lines: Record<string, string>[] = parse(file, { bom: true, columns: true });
  expect(lines.map((line) => line.Account)).toEqual(['deep', 'deep', 'deep', 'Total']);

  await page.getByRole('searchbox', { name: 'Account' }).fill('stranger');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No settled bets')).toBeVisible();

  await open(page, 'Team members');
  const members = part(page, 'team-member');
  await expect(members).toHaveText([/^subagent/, /^direct/]);
  await press(page, '2 downlines');
  await expect(members).toHaveText([/^subagent/, /^deep.*s•••@example\.com/, /^player/, /^direct/]);
  await page.setViewportSize(phone);
  await expectSound(page);
  await page.getByRole('searchbox').fill('EE');
  await page.keyboard.press('Enter');
  await expect(members).toHaveText([/^deep.*Uplinesubagent/]);
  await follow(page, 'Team transactions');
  await expect(rows(page)).toHaveText([/^deepPlay money/]);
  await expectSound(page);
});

test('newcomers join by an invitation link, and by an activation link that works once @full', async ({
  page,
  merchant,
  guard,
}) => {
  test.slow();
  guard.allow(refusals);
  const brand = await merchant(...site());
  const [invited, activated] = [await page.context().newPage(), await page.context().newPage()];
  const token = await logIn(page, brand, 'agent');
  await page.goto(`${brand.url}agentHome/invitationLinks`);

  await press(page, 'New link');
  await field(page, 'Link name').fill('<b>Flyer</b>');
  await field(page, 'Joins as').selectOption('Agent');
  await press(page, 'Save');
  const flyer = part(page, 'invitation-link').last();
  await expect(flyer.getByRole('img', { name: 'QR code: <b>Flyer</b>' })).toBeVisible();
  await expectSound(page);
  await invited.goto(await part(flyer, 'shared-link').innerText());
  await fill(invited, { Username: 'asha2030', Password: password, 'Confirm password': password });
  await invited.getByRole('checkbox', { name: /I am 18 or over/ }).check();
  await slide(invited);
  await press(invited, 'Create account');
  await expect(accountButton(invited)).toBeVisible();
  await flyer.getByRole('button', { name: 'Disable' }).click();
  await expect(flyer).toContainText(/Sign-ups1Nobody can register/);
  await flyer.getByRole('button', { name: 'Rename' }).click();
  await field(page, 'Link name').fill('Poster');
  await press(page, 'Save');
  await expect(flyer.getByRole('heading', { name: 'Poster' })).toBeVisible();

  await open(page, 'New account');
  await page.getByLabel('Username').fill('player');
  await press(page, 'Create activation link');
  await expect(page.getByText('This username is taken')).toBeVisible();
  await page.getByLabel('Username').fill('mistyped');
  await press(page, 'Create activation link');
  await press(page, 'Close');
  await press(page, 'Remove');
  await expect(rows(page)).toHaveCount(0);
  await page.getByLabel('Username').fill('bina2030');
  await press(page, 'Create activation link');
  const first = await part(page, 'shared-link').innerText();
  await expectSound(page);
  await press(page, 'Close');
  await press(page, 'New link');
  const link = await part(page, 'shared-link').innerText();

  await activated.setViewportSize(phone);
  const expectKept = await watchForSecrets(activated);
  await activated.goto(first);
  await expect(activated.getByText('This link no longer works')).toBeVisible();
  await activated.goto(link);
  await expect(field(activated, 'Username')).toHaveValue('bina2030');
  await expect(activated).toHaveURL(`${brand.url}activate`);
  await fill(activated, { Password: password, 'Confirm password': password });
  await press(activated, 'Activate your account');
  await expect(activated.getByText('Please agree to the terms')).toBeVisible();
  await expectSound(activated);
  await activated.getByRole('checkbox', { name: /I am 18 or over/ }).check();
  await press(activated, 'Activate your account');
  await expect(accountButton(activated)).toBeVisible();
  await expectKept(password, link.split('#')[1]);

  const team = await callApi(brand, 'teamMembers', {}, token);
  expect(team.rows.map(({ account, role }) => `${account} ${role}`)).toEqual([
    'subagent agent',
    'asha2030 agent',
    'bina2030 member',
  ]);
  expect(await callApi(brand, 'waitingAccounts', {}, token)).toEqual([]);
});

test('an activation link asks before it signs a tab out, and takes an SMS code where the brand asks @full', async ({
  page,
  merchant,
}) => {
  const flags = { agent: true, popups: false, registrationSmsCode: true };
  const brand = await merchant({ currency: 'BDT', flags });
  const token = await logIn(page, brand, 'agent');
  const account = { username: 'bina2030', role: 'member' };
  const { activationToken } = await callApi(brand, 'registerDownline', account, token);
  const link = `${brand.url}activate#${activationToken}`;

  await page.goto(link);
  await press(page, 'Stay logged in');
  await expect(accountButton(page)).toHaveAccessibleName(/agent/);
  await page.goto(link);
  await press(page, 'Switch account');
  await fill(page, { Password: password, 'Confirm password': password, 'Mobile number': '+8801812345678' });
  await slide(page);
  await press(page, 'Send code');
  await field(page, 'Verification code').fill(await codeSentTo(brand, '+8801812345678'));
  await page.getByRole('checkbox', { name: /I am 18 or over/ }).check();
  await press(page, 'Activate your account');
  await expect(accountButton(page)).toHaveAccessibleName(/bina2030/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(callApi(brand, 'teamMembers', {}, token)).rejects.toThrow('was refused');
});
