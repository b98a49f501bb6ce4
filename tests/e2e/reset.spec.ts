import {
  accountButton,
  codeSentTo,
  field,
  fill,
  loseNext,
  messageTo,
  outages,
  press,
  refusals,
  slide,
  tabTo,
  watchForSecrets,
} from '../support/account-forms.ts';
import { openSession, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { expectSound } from '../support/screens.ts';

const password = 'Fresh-start-99';
const passwords = { 'New password': password, 'Confirm new password': password };
const number = '+8801812345678';

test('a mailed link sets a password, once @full', async ({ page, merchant, guard }) => {
  guard.allow(refusals, outages);
  const brand = await merchant();
  await registerMember(brand, { username: 'forgetful', email: 'me@example.com' });
  const expectNoSecrets = await watchForSecrets(page);

  await page.goto(`${brand.url}login`);
  await page.getByRole('link', { name: /Forgot/ }).click();
  await expect(field(page, 'Email')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('tab')).toHaveCount(0);
  await fill(page, { Username: 'Forgetful', Email: 'me' });
  await press(page, 'Send email');
  await expect(field(page, 'Email')).toHaveAccessibleDescription('E-mail format is incorrect');
  await field(page, 'Email').fill('me@example.com');
  await loseNext(page, '/wps/member/password/email');
  await press(page, 'Send email');
  await press(page, 'Retry');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Check your email');

  const [link] = /http\S+/.exec(await messageTo(brand, 'me@example.com'))!;
  await press(page, 'Open the demo outbox');
  await page.getByRole('link', { name: link }).click();
  await fill(page, passwords);
  await expect(page).toHaveURL(`${brand.url}resetPassword`);
  await press(page, 'Save password');
  await expect(page.getByRole('alert')).toContainText('Your password is saved');
  expect(await openSession(brand, 'forgetful', password)).toMatchObject({ account: 'forgetful' });
  await page.getByRole('alert').getByRole('link', { name: 'Login' }).click();
  await expect(page).toHaveURL(`${brand.url}login`);

  await page.goto(link);
  await fill(page, passwords);
  await expect(page).toHaveURL(`${brand.url}resetPassword`);
  await press(page, 'Save password');
  await expect(page.getByRole('alert')).toContainText('This link no longer works');
  await press(page, 'Ask for a new link');
  await expect(field(page, 'Username')).toBeFocused();
  await expectNoSecrets(password, new URL(link).hash.slice(1));
});

test('an SMS code sets a password and logs in, with the keyboard alone @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(refusals);
  const brand = await merchant({
    flags: { passwordResetBySms: true, mobileRegistration: true, mobileRegistrationPassword: true },
  });
  const { account } = await registerMember(brand, { mobileNum: number });
  const expectNoSecrets = await watchForSecrets(page);
  const { keyboard } = page;

  await page.goto(`${brand.url}resetPassword`);
  await expect(page.getByRole('tab', { selected: true })).toHaveText('By mobile');
  await tabTo(page, field(page, 'Mobile number'));
  await keyboard.type('+880 1812-345678');
  await tabTo(page, page.getByRole('slider'));
  await keyboard.press('End');
  await tabTo(page, page.getByRole('button', { name: 'Send code' }));
  await keyboard.press('Enter');
  const code = await codeSentTo(brand, number);
  await tabTo(page, field(page, 'Verification code'));
  await keyboard.type(code === '000000' ? '111111' : '000000');
  await tabTo(page, field(page, 'New password'));
  await keyboard.type(`${password}\n`);
  await expect(field(page, 'Verification code')).toHaveAccessibleDescription('This code is not correct');
  await expectSound(page);
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type(`${code}\n`);

  await expect(accountButton(page)).toHaveAccessibleName(`Account: ${account}`);
  await expect(page).toHaveURL(brand.url);
  await expectNoSecrets(password, code);
});

test('a member without a password sets a first one, though reset by SMS is off @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({ flags: { mobileRegistration: true, mobileRegistrationPassword: false } });
  const { account } = await registerMember(brand, { mobileNum: number });
  await page.goto(`${brand.url}resetPassword`);
  await press(page, 'Registered by mobile, with no password?');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Set a password');
  await field(page, 'Mobile number').fill(number);
  await slide(page);
  await press(page, 'Send code');
  await fill(page, { 'Verification code': await codeSentTo(brand, number), 'New password': password });
  await press(page, 'Save and log in');
  await expect(accountButton(page)).toBeVisible();
  expect(await openSession(brand, account, password)).toMatchObject({ account });
});
