import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { decodeProtectedHeader } from 'jose';
import { TOTP } from 'otpauth';
import { callApi, codeIn, logIn, openSession, registerMember } from '../support/accounts.ts';
import { expect, sampleUrl, test } from '../support/browser.ts';
import { expectSound, part, phone } from '../support/screens.ts';

const section = (page: Page, name: string) => page.getByRole('dialog').getByRole('region', { name });
const open = (page: Page, row: string) => part(page, 'member-page').getByRole('link', { name: row }).click();

test('a member sets up an authenticator, removes it, and ends another session @full', async ({
  page,
  guard,
}) => {
  guard.allow('/wps/member/authenticator');
  const site = sampleUrl('aurora');
  const { username, password, token } = await registerMember(site);
  const elsewhere = await openSession(site, username, password);
  await logIn(page, site, { token });
  const bodies: string[] = [];
  page.on('request', (request) => bodies.push(request.postData() ?? ''));
  await page.goto(`${site}member/securityCenter`);
  await expect(section(page, 'Profile')).toContainText(username);
  await expect(section(page, 'Your invitation link')).toHaveCount(0);

  await open(page, 'Authenticator app');
  const authenticator = section(page, 'Authenticator app');
  await authenticator.getByRole('button', { name: 'Set up authenticator' }).press('Enter');
  const field = authenticator.getByLabel('Your password');
  await expect(field).toBeFocused();
  await field.fill('not-my-password');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription('This password is not correct');
  await field.fill(password);
  await field.press('Enter');
  await expect(authenticator.getByRole('img', { name: /QR code/ })).toHaveJSProperty('complete', true);
  const totp = new TOTP({
    secret: (await authenticator.getByRole('definition').innerText()).replace(/ /g, ''),
  });
  await expectSound(page);
  const code = authenticator.getByLabel('Code from the app');
  const first = totp.generate();
  await code.fill(first);
  await code.press('Enter');
  await expect(authenticator.getByRole('status')).toHaveText('The authenticator is on.');
  expect(await callApi(site, 'memberInfo', {}, token)).toMatchObject({ hasAuthenticator: true });

  await authenticator.getByRole('button', { name: 'Remove authenticator' }).click();
  await code.fill(first);
  await code.press('Enter');
  await expect(code).toHaveAccessibleDescription('This code is not correct');
  await code.fill(totp.generate({ timestamp: Date.now() + 30_000 }));
  await code.press('Enter');
  await expect(authenticator.getByRole('status')).toHaveText('The authenticator has been removed.');
  expect(bodies.filter(Boolean)).toEqual(Array(5).fill(expect.stringMatching(/^\{"jwe":"[\w.-]+"\}$/)));

  await open(page, 'Back');
  await open(page, 'Where you are logged in');
  const sessions = section(page, 'Where you are logged in');
  await sessions.getByRole('button', { name: /^End session/ }).click();
  await expect(sessions.getByRole('listitem')).toHaveText([/This device/]);
  await expect(callApi(site, 'memberInfo', {}, elsewhere.token)).rejects.toThrow('refused');
});

test('a change of password goes out sealed, ends the other sessions and leads home @full', async ({
  page,
  guard,
}) => {
  guard.allow('/wps/member/password');
  const site = sampleUrl('aurora');
  const { username, password, token } = await registerMember(site);
  const elsewhere = await openSession(site, username, password);
  await logIn(page, site, { token });
  await page.goto(`${site}member`);
  await open(page, 'Password For logging in');
  const old = page.getByLabel('Current password');
  await old.fill('not-my-password');
  for (const label of ['New password', 'Confirm new password'])
    await page.getByLabel(label, { exact: true }).fill('Another-one-2');
  await old.press('Enter');
  await expect(old).toHaveAccessibleDescription('This password is not correct');
  await old.fill(password);
  const request = page.waitForRequest('**/wps/member/password');
  await old.press('Enter');
  expect(decodeProtectedHeader((await request).postDataJSON().jwe)).toMatchObject({ enc: 'A256GCM' });
  expect(Object.keys((await request).postDataJSON())).toEqual(['jwe']);

  await page
    .getByRole('dialog', { name: 'Your new password is set' })
    .getByRole('button', { name: 'OK' })
    .click();
  await expect(page).toHaveURL(site);
  await page.reload();
  await expect(page.getByRole('button', { name: `Account: ${username}` })).toBeVisible();
  await expect(callApi(site, 'memberInfo', {}, elsewhere.token)).rejects.toThrow('refused');
  await openSession(site, username, 'Another-one-2');
});

test('an account opened by mobile number sets its first password with a code @full', async ({ page }) => {
  const site = sampleUrl('confetti');
  const mobileNum = `+88018${randomInt(10_000_000, 100_000_000)}`;
  const { username, token } = await registerMember(site, { mobileNum });
  await logIn(page, site, { token });
  await page.goto(`${site}member`);
  await open(page, 'Authenticator app');
  await expect(section(page, 'Authenticator app')).toContainText('once the account has a password');
  await open(page, 'Back');
  await open(page, 'Password For logging in');
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(page.getByRole('button', { name: /^Resend in/ })).toBeVisible();
  const sms = async () => (await callApi(site, 'demoOutbox')).find(({ to }) => to === mobileNum)?.text ?? '';
  await expect.poll(sms).not.toBe('');
  await page.getByLabel('Verification code').fill(codeIn(await sms()));
  await page.getByLabel('New password').fill('My-first-one-3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Your new password is set' })).toBeVisible();
  await openSession(site, username, 'My-first-one-3');
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });

  test('an agent reaches the sheet from the avatar, and copies their invitation link @full', async ({
    page,
  }) => {
    const site = sampleUrl('confetti');
    await logIn(page, site, 'agent');
    await page.goto(site);
    await page.getByRole('button', { name: /^Account:/ }).tap();
    await expect(part(page, 'account')).toContainText('Agent');
    await expectSound(page);
    await part(page, 'account').getByRole('link', { name: 'My account' }).tap();
    await page.getByRole('button', { name: 'Copy link' }).tap();
    await expect(section(page, 'Your invitation link').getByRole('status')).toHaveText('Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${site}register?affiliateCode=DEMOAGENT`,
    );
    await expectSound(page);
  });
});
