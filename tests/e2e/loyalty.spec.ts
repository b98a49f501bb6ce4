import type { Page } from '@playwright/test';
import { toUnits } from '../../schemas/rules/money.ts';
import { accountButton, fill, press, refusals } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { decide, expectSoundBooks } from '../support/cashier-steps.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { gameFrame } from '../support/play.ts';
import { desktop, expectSound, part, phone, withGames } from '../support/screens.ts';

const brandWith = (config: object) =>
  withGames('code,name,category,minBet', ['gems,Gems,RNG,1'], { currency: 'EUR', ...config });

async function openDesk(page: Page, brand: { url: string }, path: string) {
  const desk = await page.context().newPage();
  await desk.setViewportSize(desktop);
  await openConsole(desk, brand, path);
  return desk;
}

/** A new player stakes €1 on the real reels. It gives their token, and what has come into their cash since. */
async function spinOnce(page: Page, brand: { url: string }) {
  await page.setViewportSize(phone);
  const token = await logIn(page, brand, await registerMember(brand));
  const [{ nodeId }] = (await callApi(brand, 'gameList', { gameType: 'RNG' })).games;
  await page.goto(`${brand.url}seamless?vassalage=ACME&gameType=RNG&nodeId=${nodeId}`);
  await gameFrame(page).getByRole('radio', { name: '€1', exact: true }).check();
  await gameFrame(page).getByRole('button', { name: 'Spin' }).click();
  await expect(gameFrame(page).getByRole('status')).toHaveText(/No prize|You win|comes back/);
  await expect.poll(async () => (await callApi(brand, 'betRecord', {}, token)).rows).toHaveLength(1);
  const cash = async () => toUnits(String((await callApi(brand, 'balance', {}, token)).balance))!;
  const afterPlay = await cash();
  return { token, received: async () => (await cash()) - afterPlay };
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('staff add a VIP level, and a player reaches it and claims its gift @full', async ({
  page,
  merchant,
  guard,
}) => {
  const brand = await merchant(...brandWith({}));
  const desk = await openDesk(page, brand, '/vip');
  guard.allow(refusals);
  await press(desk, 'New level');
  await fill(desk, {
    Name: '<b>Tin</b>',
    'Least valid bet (EUR)': '1',
    'Least deposits (EUR)': '5',
    'Amount (EUR)': '2.50',
  });
  await press(desk, 'Save');
  await expect(desk.getByText('Its valid bet puts it below Bronze, so enter at most 0.')).toBeVisible();
  await decide(desk, 'Save', { 'Least deposits (EUR)': '0' });
  await expect(desk.locator('tbody tr').first()).toContainText('<b>Tin</b>');
  await expectSound(desk);

  const { token, received } = await spinOnce(page, brand);
  await page.goto(`${brand.url}member/vip`);
  await expect(part(page, 'vip-standing')).toContainText(
    /<b>Tin<\/b>.*Next level: Bronze.*€1\.00 of €25\.00/,
  );
  await expectSound(page);
  await press(page, 'Claim the gift of <b>Tin</b>');
  await expect(part(page, 'vip-level').first()).toContainText('Claimed');
  await expect(page.getByRole('button', { name: /^Claim/ })).toHaveCount(0);
  expect(await received()).toBe(toUnits('2.50'));

  await page.goto(`${brand.url}member`);
  await expect(part(page, 'member-card')).toContainText('VIP 1 · <b>Tin</b>');
  await page.goto(brand.url);
  await accountButton(page).click();
  await expect(part(page, 'vip-label')).toHaveText('VIP 1 · <b>Tin</b>');

  const { id } = await callApi(brand, 'memberInfo', {}, token);
  await openConsole(desk, brand, `/players/${brand.id}/${id}?tab=vip`);
  await expect(part(desk, 'totals')).toContainText('<b>Tin</b>');

  await callStaff(brand, 'setFlag', { name: 'vip', on: false });
  await page.goto(`${brand.url}member`);
  await expect(part(page, 'member-menu')).toContainText('Rebate');
  await expect(part(page, 'member-menu')).not.toContainText('VIP');
  await expectSoundBooks();
});

test('staff set a rebate rate, and a player earns at it and claims @full', async ({ page, merchant }) => {
  const brand = await merchant(...brandWith({ flags: { vip: false } }));
  const desk = await openDesk(page, brand, '/rebate');
  await press(desk, 'Edit All players');
  await fill(desk, { 'Slots (%)': '55' });
  await press(desk, 'Save');
  await expect(desk.getByText('Enter 0 to 10, with at most four decimals.')).toBeVisible();
  await decide(desk, 'Save', { 'Slots (%)': '5,5 %' });
  await expect(desk.getByRole('table', { name: 'Rebate rates' })).toContainText('5.5%');

  const { received } = await spinOnce(page, brand);
  await page.goto(`${brand.url}member/manualRebate`);
  await expect(part(page, 'rebate-category')).toHaveText('Slots€0.055Valid bets €1.00Now 5.5%');
  await expectSound(page);
  await press(page, 'Claim rebate');
  await expect(page.getByText('€0.05 was added to your cash.')).toBeVisible();
  await expect(page.getByText('€0.005 is left from the last one.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Claim rebate' })).toBeDisabled();
  expect(await received()).toBe(toUnits('0.05'));

  await page.getByRole('tab', { name: 'Rates' }).click();
  await expect(part(page, 'rebate-rates').getByRole('row')).toHaveText(['GamesRate', 'Slots5.5%']);
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/€0\.05$/]);
  await desk.reload();
  await expect(part(desk, 'totals')).toContainText('€0.055');
  await expectSound(desk);
  await expectSoundBooks();
});
