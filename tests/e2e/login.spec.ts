import { demoPassword, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import {
  dropOnce,
  failedCalls,
  latestInOutbox,
  loginDialog,
  smsBrand,
  watchForSecrets,
} from '../support/login.ts';
import { expectSound, phone, part, recordCalls } from '../support/screens.ts';

test.beforeEach(({ guard }) => guard.allow(failedCalls));

test('by mouse: a login survives mistakes and outages, and keeps no secret', async ({
  page,
  merchant,
  flows,
}) => {
  const brand = await merchant({ basePath: '/brands/one/' });
  const { password } = await registerMember(brand, { username: 'VIPIrmak7' });
  const { dialog, field, button, slider, failure, welcomed } = loginDialog(page);
  const secrets = await watchForSecrets(page);
  const calls = recordCalls(page);
  const logins = () => calls.filter(({ path }) => path === '/wps/session/login').length;
  await page.goto(`${brand.url}promotions`);
  await expect(part(page, 'promotion').first()).toBeVisible();
  await page.getByRole('link', { name: 'Login' }).click();

  await button('Login').click();
  await expect(field('Username')).toHaveAccessibleDescription('Input cannot be empty');
  await expect(dialog.getByRole('tab').or(button('Google'))).toHaveCount(0);
  await field('Username').fill(' vipirmak7 ');
  await field('Password').fill('Not-the-password');
  await button('Login').click();
  await expect(slider).toHaveAccessibleDescription('Please complete verification first');

  const { x, y, width } = (await slider.boundingBox())!;
  for (const [share, text] of [
    [0.5, /Slide/],
    [0.99, 'Verified'],
  ] as const) {
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width * share, y + 20, { steps: 3 });
    await page.mouse.up();
    await expect(slider).toHaveAttribute('aria-valuetext', text);
  }
  await dialog.locator('form').evaluate((form: HTMLFormElement) => {
    form.requestSubmit();
    form.requestSubmit();
  });
  await expect(failure).toHaveText('Those login details are not correct');
  expect(logins()).toBe(1);

  await field('Password').fill(`${password} `);
  await field('Remember me').check();
  await dropOnce(page, '/wps/session/login');
  await dropOnce(page, '/wps/member/info');
  await button('Login').click();
  await expect(failure).toContainText('Network link is abnormal');
  await button('Retry').click();
  await expect.poll(async () => (await flows.states('login')).at(-1)).toBe('memberUnreachable');
  await button('Retry').click();
  await welcomed();
  await expect(page).toHaveURL(`${brand.url}promotions`);
  expect(logins()).toBe(3);

  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ value: 'username=vipirmak7', path: '/brands/one/' });
  expect(Math.round((cookie.expires - Date.now() / 1000) / 3600)).toBe(24);
  const { stored, passed } = await secrets();
  expect(passed).toContain('"admission":{"role":"member"');
  for (const secret of [password, 'Not-the-password']) expect(stored + passed).not.toContain(secret);
  expect(passed).not.toContain(await page.evaluate(() => sessionStorage.getItem('/brands/one/token')));

  await page.evaluate(() => sessionStorage.clear());
  await page.goto(`${brand.url}login`);
  await expect(field('Username')).toHaveValue('vipirmak7');
  await expect(field('Password')).toBeFocused();
  await field('Remember me').uncheck();
  await loginDialog(page).submit('player', demoPassword);
  await welcomed(/^Welcome/);
  expect(await page.context().cookies()).toEqual([]);
});

test('by keyboard: a login by SMS code, read in the outbox', async ({ page, merchant, flows }) => {
  const brand = await merchant(smsBrand);
  await registerMember(brand, { mobileNum: '+8801812345678' });
  const { field, button, slider, welcomed } = loginDialog(page);
  const secrets = await watchForSecrets(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target: typeof slider, key = 'Tab') => {
    for (
      let stops = 0;
      stops < 15 && !(await target.evaluate((node) => node === document.activeElement));
      stops++
    )
      await press(key);
    await expect(target).toBeFocused();
  };
  await page.setViewportSize(phone);
  await dropOnce(page, '/wps/verification/sms/noLogin');
  await page.goto(`${brand.url}login`);
  await expect(field('Username')).toBeFocused();
  await expect(button('Try it free')).toHaveCount(0);

  await press('Shift+Tab', 'ArrowRight');
  await tabTo(field('Country code'));
  await press('B', 'Tab');
  await page.keyboard.type('০১৮১২৩৪৫৬৭৮');
  await press('Tab', 'End');
  await tabTo(button('Send code'));
  await press('Enter');
  await expect(page.getByRole('dialog', { name: 'The code was not sent' })).toContainText('Network link');
  await press('Escape');
  await expect(button('Send code')).toBeEnabled();
  await press('Enter');
  await expect(button(/^Resend in \d\d s$/)).toBeDisabled();
  await expectSound(page);

  const code = await latestInOutbox(brand, 'sms');
  await tabTo(button('Open the demo outbox'));
  await press('Enter');
  await expect(page.getByRole('dialog', { name: 'Demo outbox' })).toContainText(code);
  await press('Escape');
  await tabTo(field('Verification code'), 'Shift+Tab');
  await page.keyboard.type(`${code.slice(0, 3)} ${code.slice(3)}`);

  await flows.clear();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.imeSetComposition', { text: ' ', selectionStart: 1, selectionEnd: 1 });
  await press('Enter');
  expect(await flows.states('login')).toEqual([]);
  await cdp.send('Input.insertText', { text: ' ' });
  await press('Enter');
  await welcomed();
  expect(await flows.states('login')).not.toContain('verifying');
  const { stored, passed } = await secrets();
  expect(stored + passed).not.toMatch(new RegExp(`\\b${code}\\b`));
});

test('free play, and then a first social visit that needs the terms @full', async ({
  page,
  merchant,
  flows,
}) => {
  const brand = await merchant({ name: 'Acme', flags: { socialLogin: true } });
  const { field, button, failure, welcomed } = loginDialog(page);
  await page.goto(`${brand.url}login`);
  const trial = page.waitForRequest('**/freeplay');
  await button('Try it free').click();
  expect((await trial).headers()).toMatchObject({ encryption: 'none', 'x-gateway-version': '3' });
  expect((await trial).postDataJSON()).toEqual({ os: expect.any(String), platform: 'W' });
  await welcomed('Your free trial is open');

  await page.goto(`${brand.url}login`);
  await button('Facebook').click();
  await expect(field('Name')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(failure).toHaveText('Login failed, please try again');
  await button('Google').click();
  await field('Name').fill('Rumi');
  await button('Continue').click();
  await button('Open my account').click();
  await expect(page.getByRole('checkbox')).toHaveAccessibleDescription('Please agree to the terms');
  await page.getByRole('checkbox').check();
  await button('Open my account').click();
  await welcomed('Welcome to Acme');
  await expect(page.getByRole('button', { name: 'Account: Rumi' })).toBeVisible();
  expect((await flows.states('login')).slice(-6)).toEqual([
    'social.joining',
    'answered',
    'loadingMember',
    'firstLogin',
    'afterLogin',
    'done',
  ]);
});

test('a new device needs a second factor, once @full', async ({ page, merchant }) => {
  const brand = await merchant({ server: { accounts: { secondFactor: true } } });
  const { username, password } = await registerMember(brand, { email: 'rumi@mail.example' });
  const { field, button, submit, welcomed } = loginDialog(page);
  await page.goto(`${brand.url}login`);
  await submit(username, password);
  await expect(page.getByRole('dialog', { name: 'Confirm it’s you' })).toContainText('r•••@mail.example');
  await button('Send code').click();
  await expect(button(/^Resend/)).toBeVisible();
  await field('Verification code').fill('12');
  await button('Confirm').click();
  await expect(field('Verification code')).toHaveAccessibleDescription('This code is not correct');
  await field('Verification code').fill(await latestInOutbox(brand, 'mail'));
  await button('Confirm').click();
  await welcomed();

  await page.evaluate(() => sessionStorage.clear());
  await page.goto(`${brand.url}login`);
  await submit(username, password);
  await welcomed();
});
