import type { Page } from '@playwright/test';
import { field, press } from '../support/account-forms.ts';
import { callApi, logIn } from '../support/accounts.ts';
import { type Brand, expect, test } from '../support/browser.ts';
import { decide, expectSoundBooks } from '../support/cashier-steps.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { balanceIn, gameFrame } from '../support/play.ts';
import { expectSound, part, phone, withGames } from '../support/screens.ts';

const [config, files] = withGames('code,name,category,minBet', ['gems,Gems,RNG,1'], { currency: 'EUR' });
const site = {
  ...config,
  vendors: [...config.vendors, { code: 'DRAW', name: 'Draw Co', categories: ['LOTT'] }],
};

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Stakes 1, and gives the balance after it, since the reels are really random. */
async function spin(page: Page, brand: Brand) {
  const [{ nodeId }] = (await callApi(brand, 'gameList', { gameType: 'RNG' })).games;
  await page.goto(`${brand.url}seamless?vassalage=ACME&gameType=RNG&nodeId=${nodeId}`);
  await gameFrame(page).getByRole('radio', { name: '€1', exact: true }).check();
  await gameFrame(page).getByRole('button', { name: 'Spin' }).click();
  await expect(gameFrame(page).getByRole('status')).toHaveText(/No prize|You win|comes back/);
  return Number(
    (await gameFrame(page).locator('dt:text-is("Balance") + dd').innerText()).replace(/[€,]/g, ''),
  );
}

const euros = (amount: number) => amount.toLocaleString('en', { style: 'currency', currency: 'EUR' });

test('staff add a mission, and a player finishes and claims it @full', async ({ page, merchant, guard }) => {
  guard.allow(/ERR_INTERNET_DISCONNECTED/);
  const brand = await merchant(site, files);
  const desk = await page.context().newPage();
  await openConsole(desk, brand, '/missions');
  await press(desk, 'New mission');
  await field(desk, 'Repeats').selectOption('One-off');
  await field(desk, 'Counts').selectOption('Rounds');
  await decide(desk, 'Save', { Title: '<b>First</b> spin', 'Goal (rounds)': '1', 'Amount (EUR)': '7' });
  await expect(desk.getByRole('row', { name: /First<\/b> spin/ })).toContainText('Rounds: 1€7.00 cash0');

  await logIn(page, brand);
  const balance = await spin(page, brand);
  await page.goto(`${brand.url}lottery`);
  await expect(part(page, 'lottery-missions')).toContainText('<b>First</b> spin100%');
  await expect(part(page, 'lottery-leaders')).toContainText('***');
  await page.getByRole('link', { name: '1 reward to claim' }).click();
  const entry = part(page, 'member-menu').getByRole('link', { name: /^Missions/ });
  await expect(part(entry, 'badge')).toContainText('1 reward to claim');

  await page.setViewportSize(phone);
  await page.goto(`${brand.url}member/missionLeaderboard`);
  const card = part(page, 'mission').filter({ hasText: '<b>First</b> spin' });
  await expect(card).toContainText('1 of 1');
  await expectSound(page);
  await page.context().setOffline(true);
  await card.getByRole('button', { name: 'Claim' }).click();
  await expect(card.getByRole('alert')).toBeVisible();
  await page.context().setOffline(false);
  await card.getByRole('button', { name: 'Claim' }).click();
  await expect(card.getByRole('status')).toHaveText('Claimed');
  await expect(part(entry, 'badge')).toHaveCount(0);
  await expect(balanceIn(page).first()).toHaveText(euros(balance + 7));
  await expectSoundBooks();
});

test('staff add a leaderboard, a player tops it, and its close pays the prize @full', async ({
  page,
  merchant,
}) => {
  test.slow();
  const brand = await merchant(site, files);
  const desk = await page.context().newPage();
  await openConsole(desk, brand, '/leaderboards');
  await press(desk, 'New leaderboard');
  await field(desk, 'Repeats').selectOption('Monthly');
  await decide(desk, 'Save', { Title: 'Autumn cup', 'Amount (EUR)': '40' });

  await page.goto(`${brand.url}leaderboard`);
  await page.getByRole('link', { name: 'Autumn cup' }).click();
  await expect(part(page, 'podium')).toContainText('Vacant1€40.00 cash');
  await expect(part(page, 'own-place')).toContainText('Log in to see your own place');
  const address = page.url();

  await logIn(page, brand);
  const balance = await spin(page, brand);
  await page.setViewportSize(phone);
  await page.goto(address);
  await expect(part(page, 'own-place')).toHaveText('Your place1Your valid bet€1.00');
  await expectSound(page);

  const board = (await callStaff(brand, 'leaderboardList')).at(-1)!;
  const schedule = { ...board.schedule, until: new Date().toISOString() };
  await callStaff(brand, 'saveLeaderboard', { ...board, replaces: board, schedule });
  const places = () => callStaff(brand, 'leaderboardPlaces', { id: board.id });
  await expect
    .poll(async () => (await places()).closed, { timeout: 45_000, intervals: [1000] })
    .toHaveLength(1);
  await press(desk, 'Places in Autumn cup');
  await field(desk, 'Period').selectOption({ index: 1 });
  await expect(desk.getByRole('dialog').locator('tbody tr')).toHaveText('1player€1.00€40.00 cashPaid');

  await page.reload();
  await expect(page.getByText('This board has ended.')).toBeVisible();
  await expect(part(page, 'podium')).toContainText(/\*\*\*.*You€1.001€40.00 cash/);
  await expect(balanceIn(page).first()).toHaveText(euros(balance + 40));
  await expectSoundBooks();
});
