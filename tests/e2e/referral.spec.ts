import { toUnits } from '../../schemas/rules/money.ts';
import { accountButton, fill, outages, press, slide } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { decide, expectSoundBooks, review } from '../support/cashier-steps.ts';
import { openConsole } from '../support/console.ts';
import { balanceIn } from '../support/play.ts';
import { desktop, expectSound, part, phone } from '../support/screens.ts';
import { spinOnce, withOneSlot } from '../support/spin.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('staff set the offer, a friend joins by the link, deposits and plays, and both claim @full', async ({
  page,
  merchant,
  guard,
}) => {
  test.slow();
  guard.allow(outages);
  const brand = await merchant(...withOneSlot());
  const [desk, friend] = [await page.context().newPage(), await page.context().newPage()];
  await desk.setViewportSize(desktop);
  await openConsole(desk, brand, '/referral');
  await press(desk, 'Change the offer');
  await desk.getByRole('group', { name: 'Referrer’s reward' }).getByLabel('Amount (EUR)').fill('15');
  await decide(desk, 'Save', { 'Deposits needed (EUR)': '25', 'Valid bet needed (EUR)': '1' });

  await page.setViewportSize(phone);
  await logIn(page, brand, await registerMember(brand));
  await page.goto(`${brand.url}member/referral`);
  await expect(page.getByRole('heading', { name: '€15.00 cash for each friend' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Your link as a QR code' })).toBeVisible();

  await friend.goto(await part(page, 'referral-link').innerText());
  await fill(friend, {
    Username: 'asha2030',
    Password: 'Green-river-42',
    'Confirm password': 'Green-river-42',
  });
  await friend.getByRole('checkbox', { name: /I am 18 or over/ }).check();
  await slide(friend);
  await press(friend, 'Create account');
  await expect(accountButton(friend)).toBeVisible();
  const token = await friend.evaluate(() => sessionStorage.getItem('token') ?? '');
  const profit = await spinOnce(friend, brand, token);
  await page.reload();
  await expect(part(page, 'friend')).toContainText(/as\*\*\*0In progress.*0%.*100%/);
  await expectSound(page);

  await friend.goto(`${brand.url}member/depositv2`);
  await friend.getByRole('radio', { name: /Bank/ }).check();
  await fill(friend, { Amount: '25' });
  await press(friend, 'Continue');
  await press(friend, 'I have paid');
  await expect(friend.getByRole('heading', { name: 'We are checking your transfer' })).toBeVisible();
  await review(desk, 'Deposits');
  await decide(desk, 'Approve');

  await page.reload();
  await page.route('**/wps/member/referral/claim', (route) => route.abort(), { times: 1 });
  await press(page, 'Claim');
  await expect(part(page, 'friend').getByRole('alert')).toBeVisible();
  await press(page, 'Retry');
  await expect(part(page, 'friend')).toContainText('Claimed');
  await expect(balanceIn(page).first()).toHaveText('€115.00');
  await friend.goto(`${brand.url}member/referral`);
  await press(friend, 'Claim');
  await expect(part(friend, 'invitation')).toContainText('Claimed');
  const { cash, bonus } = await callApi(brand, 'balance', {}, token);
  expect([toUnits(cash!), bonus]).toEqual([toUnits('125')! + profit, '10.00']);

  await desk.getByRole('navigation').getByRole('link', { name: 'Referral' }).click();
  await expect(desk.getByRole('table', { name: 'Invited friends' })).toContainText(/asha2030.*Claimed/);
  await expectSound(desk);
  await expectSoundBooks();
});
