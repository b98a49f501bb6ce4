import type { Page } from '@playwright/test';
import { field, fill, loseNext, outages, press, refusals } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { decide, expectSoundBooks, review } from '../support/cashier-steps.ts';
import { openConsole } from '../support/console.ts';
import { balanceIn, gameFrame } from '../support/play.ts';
import { desktop, expectSound, part, phone, withGames } from '../support/screens.ts';

const secret = 'Second-word-7';
const bank = {
  id: 'bank',
  name: 'Bank',
  deposit: { details: [{ label: 'IBAN', value: 'XX00' }] },
  withdrawal: {},
};
const item = (page: Page, name: string) => part(page, 'mall-item').filter({ hasText: name });
const points = (page: Page) => part(page, 'points-balance').locator('output');

test.use({ viewport: phone, contextOptions: { reducedMotion: 'reduce' } });

test('staff stock the mall, and a player earns points and spends them in every way @full', async ({
  page,
  merchant,
  guard,
}) => {
  test.slow();
  guard.allow(refusals, outages);
  const brand = await merchant(
    ...withGames('code,name,category,minBet', ['gems,Gems,RNG,1'], {
      currency: 'EUR',
      flags: { pointsMall: true },
      server: { wallet: { openingGrant: '0' }, cashier: { methods: [bank] }, points: {} },
    }),
  );
  const desk = await page.context().newPage();
  await desk.setViewportSize(desktop);
  await openConsole(desk, brand, '/points');
  await press(desk, 'Edit ratios');
  await press(desk, 'Add an exchange row');
  await decide(desk, 'Save', {
    'Points per 1 EUR deposited': '10',
    'Points per 1 EUR of valid bet': '7',
    Points: '100',
    'Convert to (EUR)': '1.50',
  });
  await press(desk, 'New item');
  await decide(desk, 'Save', { Name: '<b>Kettle</b>', Points: '200', 'Cash on top (EUR)': '5', Stock: '1' });

  await page.goto(`${brand.url}pointMall`);
  await expect(part(page, 'points-hero')).toContainText('10 points per €1.00 deposited');
  await expect(item(page, '<b>Kettle</b>')).toContainText('200 points+ €5.00');
  await expect(page.getByRole('button', { name: 'Log in to use your points' })).toBeVisible();

  const member = await registerMember(brand);
  const token = await logIn(page, brand, member);
  await page.goto(`${brand.url}member/depositv2`);
  await fill(page, { Amount: '100' });
  await press(page, 'Continue');
  await press(page, 'I have paid');
  await expect(page.getByRole('heading', { name: 'We are checking your transfer' })).toBeVisible();
  await review(desk, 'Deposits');
  await decide(desk, 'Approve');
  const [{ nodeId }] = (await callApi(brand, 'gameList', { gameType: 'RNG' })).games;
  await page.goto(`${brand.url}seamless?vassalage=ACME&gameType=RNG&nodeId=${nodeId}`);
  await gameFrame(page).getByRole('radio', { name: '€1', exact: true }).check();
  await gameFrame(page).getByRole('button', { name: 'Spin' }).click();
  await expect(gameFrame(page).getByRole('status')).toHaveText(/No prize|You win|comes back/);
  const cash = Number((await callApi(brand, 'balance', {}, token)).cash);
  const euros = (change: number) =>
    (cash + change).toLocaleString('en', { style: 'currency', currency: 'EUR' });

  await page.goto(`${brand.url}pointMall`);
  await expect(points(page)).toHaveText('1,007');
  await item(page, 'Kettle').click();
  await page.getByRole('link', { name: 'Set withdraw password' }).click();
  await page.locator('[name="password"]').fill(member.password);
  await fill(page, { 'New withdraw password': secret, 'Confirm withdraw password': secret });
  await press(page, 'Save');
  await expect(field(page, 'New withdraw password')).toHaveCount(0);
  await expect(page).toHaveURL(/pointMall\?item=/);

  await press(page, 'Redeem');
  await expect(field(page, 'Receiving address')).toHaveAccessibleDescription(
    'Please enter receiving address',
  );
  await expect(field(page, 'Withdraw password')).toHaveAccessibleDescription(
    'Please enter withdraw password',
  );
  await expectSound(page);
  const order = { 'Receiving address': '7 River Road', 'Withdraw password': secret };
  await fill(page, order);
  const sent = page.waitForRequest('**/wps/points/redeem');
  await loseNext(page, '/wps/points/redeem', { afterServer: true });
  await press(page, 'Redeem');
  expect(Object.keys((await sent).postDataJSON())).toEqual(['jwe']);
  await expect(item(page, 'Kettle')).toContainText('Sold out');
  await part(page, 'form-failure').getByRole('button', { name: 'Retry' }).click();
  await expect(part(page, 'redeemed')).toContainText('is in process');
  await expect(points(page)).toHaveText('807');

  await review(desk, 'Redemptions');
  await press(desk, 'Reject…');
  await decide(desk, 'Reject', { Reason: 'Which town?' });
  await page.reload();
  await expect(points(page)).toHaveText('1,007');
  await fill(page, order);
  await press(page, 'Redeem');
  await expect(part(page, 'redeemed')).toBeVisible();
  await desk.reload();
  await expect(await review(desk, 'Redemptions')).toContainText('7 River Road');
  await decide(desk, 'Approve', { Remark: 'Parcel 17' });

  await page.goto(`${brand.url}pointMall`);
  await item(page, 'Handful of chips').click();
  await fill(page, { 'Withdraw password': secret });
  await press(page, 'Redeem');
  await expect(part(page, 'redeemed')).toContainText('€1.00 has been added');
  await press(page, 'Close');
  await page.getByRole('tab', { name: 'Exchange' }).click();
  await part(page, 'exchange-row').click();
  await fill(page, { Units: '6', 'Withdraw password': secret });
  await press(page, 'Convert');
  await expect(field(page, 'Units')).toHaveAccessibleDescription('This needs 43 more points');
  await fill(page, { Units: '২' });
  await press(page, 'Convert');
  await expect(part(page, 'redeemed')).toContainText('€3.00 has been added');
  await expect(balanceIn(page).first()).toHaveText(euros(-5 + 1 + 3));

  await desk.goto(`${new URL(brand.url).origin}/staff/points`);
  await press(desk, 'Edit Cinema for two');
  await decide(desk, 'Save', { Points: '50' });
  await page.goto(`${brand.url}pointMall?type=gift`);
  await item(page, 'Cinema for two').click();
  await fill(page, { 'Withdraw password': secret });
  await press(page, 'Redeem');
  await page.getByRole('link', { name: 'Redeem history' }).click();
  const rows = part(page, 'report').locator('tbody tr');
  await expect(rows).toHaveText([
    /Cinema.*-50.*In Process/,
    /Conversion.*-200.*Approved/,
    /Chips.*-250.*Approved/,
    /Kettle.*-200.*Approved/,
    /Kettle.*Rejected/,
  ]);
  await rows.nth(3).getByRole('button').click();
  await expect(part(page, 'redemption')).toContainText(/Paid amount-€5\.00.*7 River Road.*Parcel 17/);

  await page.goto(`${brand.url}member/myPoints?view=details`);
  await expect(rows.first()).toContainText(/Redemption.*-50307/);
  await expect(rows.last()).toContainText(/Deposit.*€100\.00\+1,0001,000/);
  await expectSound(page);
  await expectSoundBooks();
});
