import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { codeSentTo, fill, press, slide } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { expect, sampleUrl, test } from '../support/browser.ts';
import { openConsole } from '../support/console.ts';
import { everyKind, playButton, playTile } from '../support/play.ts';
import { editReply, expectSound, hold, openLobby, part, phone, recordCalls } from '../support/screens.ts';

const row = (page: Page, name: string) => part(page, 'member-page').getByRole('link', { name });
const said = (page: Page) => part(page, 'member-page').getByRole('status').first();
const save = (page: Page) => page.getByRole('button', { name: 'Save' }).click();

async function arrive(page: Page, path: string, site = sampleUrl('aurora')) {
  const member = await registerMember(site);
  await logIn(page, site, member);
  await page.goto(site + path);
  return { site, ...member };
}

async function sendAndTypeCode(page: Page, site: string, address: string) {
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(page.getByRole('button', { name: /^Resend in/ })).toBeVisible();
  await page.getByLabel('Verification code').fill(await codeSentTo({ url: site }, address));
}

test('a player confirms an email, and finds the notice through the badge @full', async ({ page, guard }) => {
  guard.allow('/wps/member/contact/code');
  const { site, password } = await arrive(page, 'member');
  const email = `${randomUUID()}@example.com`;
  await row(page, 'Email').click();
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  const proof = page.getByLabel('Login password');
  await proof.fill('not-my-password');
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(proof).toHaveAccessibleDescription('This password is not correct');
  await proof.fill(password);
  await sendAndTypeCode(page, site, email);
  await save(page);
  await expect(row(page, 'Email')).toHaveText(`Email ${email} Confirmed`);
  await expect(row(page, 'Email')).toBeFocused();

  await part(page, 'member-menu').getByRole('link', { name: 'Messages 1 unread message' }).click();
  await page.getByRole('button', { name: 'Unread: Email confirmed' }).click();
  await expect(part(page, 'message')).toContainText(`${email[0]}•••@example.com`);
  await expect(part(page, 'badge').filter({ hasText: 'unread' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No messages')).toBeVisible();
});

test('a bad picture is refused with its reason, and a slow one becomes the avatar @full', async ({
  page,
  guard,
}) => {
  guard.allow('/wps/member/uploads');
  await page.clock.install();
  await arrive(page, 'member/securityCenter?edit=avatar');
  const png = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const field = page.getByLabel('Or use your own picture');
  const pick = (buffer: Buffer) => field.setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  for (const [file, reason] of [
    [Buffer.alloc(5 * 1024 * 1024 + 1), 'The image maximum size is 5MB'],
    [Buffer.from('<html>'), 'Only acceptable PNG or JPG'],
    [Buffer.alloc(0), 'This file is empty'],
    [png.subarray(0, 70), 'This image is damaged or incomplete'],
  ] as const) {
    await pick(file);
    await expect(field).toHaveAccessibleDescription(reason);
  }

  const release = await hold(page, '**/wps/member/uploads');
  await pick(png);
  await expect(page.getByRole('progressbar', { name: 'Uploading me.png' })).toBeVisible();
  await page.clock.fastForward(60_000);
  await save(page);
  await expect(field).toHaveAccessibleDescription('Please wait until the upload has finished');
  release();
  await page.getByRole('button', { name: 'Remove image 1' }).press('Enter');
  await expect(field).toBeFocused();
  await pick(png);
  await expect(page.getByRole('img', { name: 'Image 1' })).toBeVisible();
  await expectSound(page);
  await save(page);
  await expect(said(page)).toHaveText('Your avatar has been saved.');
  await page.reload();
  const inHeader = part(part(page, 'header'), 'avatar');
  await expect(inHeader.locator('img')).toHaveAttribute('src', /^data:image\/jpeg/);

  await row(page, 'Change avatar').click();
  await page.getByRole('radio', { name: 'Rocket' }).check();
  await save(page);
  await expect(inHeader).toHaveAttribute('data-avatar', 'rocket');
});

test('a withdraw password is set on the way to a withdrawal, and recovered by mail @full', async ({
  page,
}) => {
  const site = sampleUrl('aurora');
  const email = `${randomUUID()}@example.com`;
  const member = await registerMember(site, { email });
  await logIn(page, site, member);
  const choose = async (secret: string) => {
    await page.getByLabel('New withdraw password').fill(secret);
    await page.getByLabel('Confirm withdraw password').fill(secret);
    await save(page);
  };
  await page.goto(`${site}member/securityCenter?edit=withdrawPassword&then=withdraw`);
  await page.getByLabel('Login password').fill(member.password);
  await choose('135791');
  await expect(page).toHaveURL(`${site}member/withdraw`);

  await part(page, 'member-menu').getByRole('link', { name: 'My account' }).click();
  await row(page, 'Withdraw password For taking money out').click();
  await page.getByRole('link', { name: 'Forgot your withdraw password?' }).click();
  await page.getByLabel('Login password').fill(member.password);
  await sendAndTypeCode(page, site, email);
  await expectSound(page);
  await choose('246802');
  await expect(said(page)).toHaveText('Your withdraw password is set.');
  await callApi(
    site,
    'setWithdrawPassword',
    { paymentPassword: '246802', newPaymentPassword: '999111' },
    member.token,
  );
});

test('what staff write reaches the internal inbox, as text @full', async ({ page }) => {
  const site = sampleUrl('aurora');
  const member = await registerMember(site);
  await openConsole(page, site, `/players/aurora/${member.id}?tab=message`);
  await page.getByLabel('Subject').fill('<b>Hello</b>');
  await page.getByLabel('Message text').fill('<img src=x>\nSecond line');
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.getByText('The message has been sent.')).toBeVisible();

  await logIn(page, site, member);
  await page.goto(site);
  const avatar = page.getByRole('button', { name: /^Account:/ });
  await expect(avatar).toHaveAccessibleDescription('1 unread message');
  await avatar.click();
  await part(page, 'account').getByRole('link', { name: 'Messages' }).click();
  await page.getByRole('tab', { name: 'Internal (1)' }).click();
  await expect(part(page, 'message')).toContainText('<b>Hello</b><img src=x> Second line');
  await expectSound(page);
  await page.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(part(page, 'badge').filter({ hasText: 'unread' })).toHaveCount(0);
});

test('the config orders the menus, and links a page that another platform keeps elsewhere @full', async ({
  page,
  merchant,
}) => {
  const pay = 'https://pay.example/deposit';
  const brand = await merchant({
    menus: {
      member: ['securityCenter', { label: 'Tax', href: 'https://tax.example/' }, '@memberPages'],
      avatar: ['limits', 'transferFund'],
    },
    api: { links: { depositv2: pay } },
  });
  await editReply(page, 'systemStatus', ({ info }) => (info.extensions = []));
  await arrive(page, 'member/depositv2', brand.url);
  await expect(part(page, 'member-menu').getByRole('link')).toHaveText([
    'My account',
    'Tax',
    'Questions and feedback',
    'Deposit',
    'Wallet',
  ]);
  await expect(row(page, 'Open')).toHaveAttribute('href', pay);
  await page.keyboard.press('Escape');
  await expect(part(page, 'header').getByRole('link', { name: 'Deposit' })).toHaveAttribute('href', pay);
  await expect(page.getByRole('link', { name: 'Withdraw' })).toHaveCount(0);
  await page.getByRole('button', { name: /^Account:/ }).click();
  await expect(part(page, 'account').getByRole('listitem')).toHaveText(['Wallet', 'Sign out']);
});

test('a player’s header keeps its links on one line, from 1024 px up @full', async ({ page }) => {
  await arrive(page, '');
  for (const name of ['Deposit', 'Withdraw'])
    await expect(part(page, 'header').getByRole('link', { name })).toBeVisible();
  await expect(part(page, 'balance')).toContainText(/\d/);
  for (const width of [1024, 1280, 1440, 1600, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    const tops = await part(page, 'header-nav')
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
    expect.soft(new Set(tops).size, `lines at ${width} px`).toBe(1);
  }
});

test('on a phone, Deposit is in the tab bar, the hub leads to every page, and Back closes it @full', async ({
  page,
}) => {
  await page.setViewportSize(phone);
  const { site } = await arrive(page, 'rng');
  await part(page, 'tab-bar').getByRole('link', { name: 'Deposit' }).click();
  const menu = part(page, 'member-menu');
  await expect(menu.getByRole('link', { name: 'Withdraw' })).toBeVisible();
  await expect(menu.getByRole('link', { name: 'Limits' })).toBeHidden();
  await menu.getByRole('link', { name: 'Member centre' }).click();
  await expect(part(page, 'member-page')).toBeHidden();
  await expectSound(page);
  await menu.getByRole('link', { name: 'My account' }).click();
  await row(page, 'Nickname').click();
  await page.getByRole('textbox', { name: 'Nickname' }).fill('W'.repeat(30));
  await save(page);
  await expect(said(page)).toHaveText('Your nickname has been saved.');
  await expectSound(page);
  await page.goBack();
  await expect(page).toHaveURL(`${site}rng`);
  await expect(page.getByRole('button', { name: `Account: ${'W'.repeat(30)}` })).toBeVisible();
});

test('a trial player who wants to play registers, and arrives at the deposit page @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(everyKind);
  await logIn(page, brand, await callApi(brand, 'freePlayLogin'));
  const calls = recordCalls(page);
  await openLobby(page, brand.url);
  await playButton(page, everyKind.vendors[0].name).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Register' }).click();
  await fill(page, { Username: 'newplayer', Password: 'Long-enough-1', 'Confirm password': 'Long-enough-1' });
  expect(calls.filter(({ path }) => /unread|icon/.test(path))).toEqual([]);
  await page.getByRole('checkbox').check();
  await slide(page);
  await press(page, 'Create account');
  await expect(page.getByRole('dialog', { name: 'Deposit' })).toBeVisible();
  await expect(page).toHaveURL(`${brand.url}member/depositv2`);
});

test('a game that has nothing to stake leads to the deposit page @full', async ({ page }) => {
  await editReply(page, 'balance', (balance) => Object.assign(balance, { balance: '0.00', cash: '0.00' }));
  await arrive(page, 'rng');
  await playTile(page);
  await part(page, 'empty-wallet').getByRole('link', { name: 'Deposit' }).click();
  await expect(page.getByRole('dialog', { name: 'Deposit' })).toBeVisible();
});
