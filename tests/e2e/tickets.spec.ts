import type { Page } from '@playwright/test';
import { formatMoney } from '../../schemas/rules/money-format.ts';
import { toUnits } from '../../schemas/rules/money.ts';
import { outages, press, refusals } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { expectSoundBooks } from '../support/cashier-steps.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { balanceIn } from '../support/play.ts';
import { expectSound, part, phone } from '../support/screens.ts';
import { spinOnce, withOneSlot } from '../support/spin.ts';

const games = [
  ['red-envelope', 'Red envelope', 'Open an envelope'],
  ['golden-egg', 'Golden egg', 'Crack an egg'],
  ['prize-wheel', 'Prize wheel', 'Spin the wheel'],
] as const;

const verdictOf = (page: Page) => part(page, 'draw').getByRole('status').last();

/** A mission of one round for each draw's ticket. */
async function addMissions(brand: { url: string }, count: number) {
  for (const [game, name] of games) {
    const terms = { period: 'once', measure: 'rounds', goal: '1', schedule: { from: null, until: null } };
    await callStaff(brand, 'saveMission', {
      ...terms,
      title: { en: name },
      text: {},
      reward: { kind: 'ticket', game, count },
    });
  }
}

async function earnTickets(page: Page, brand: { url: string }) {
  const token = await logIn(page, brand, await registerMember(brand));
  const profit = await spinOnce(page, brand, token);
  for (const { id, periodStart, reward } of (await callApi(brand, 'missions', {}, token)).missions)
    if (reward.kind === 'ticket') await callApi(brand, 'claimMission', { id, periodStart }, token);
  await page.goto(`${brand.url}member/tickets`);
  return { token, balance: toUnits('100')! + profit };
}

test('staff set odds, and a player earns tickets and sees each drawn result @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(refusals);
  const brand = await merchant(...withOneSlot());
  await addMissions(brand, 1);
  await openConsole(page, brand, '/tickets');
  await press(page, 'Edit odds: Golden egg');
  for (const number of [4, 3]) await press(page, `Remove result ${number}`);
  const result = (number: number) => page.getByRole('group', { name: `Result ${number}` });
  await result(2).getByLabel('Kind of reward', { exact: true }).selectOption('Cash');
  await result(2).getByLabel('Amount (EUR)', { exact: true }).fill('7');
  await press(page, 'Save');
  await expect(result(2).getByLabel('Chance (%)', { exact: true })).toHaveAccessibleDescription(
    /add up to 80%/,
  );
  await result(2).getByLabel('Chance (%)', { exact: true }).fill('50');
  await press(page, 'Save');
  await expect(page.getByRole('region', { name: 'Golden egg' }).first()).toContainText('€4.50');

  let { token, balance } = await earnTickets(page, brand);
  for (const [game, name, action] of games) {
    await page.getByRole('tab', { name }).click();
    await expect(part(page, 'stage').locator('> svg')).toBeVisible();
    const moving = part(page, 'stage').evaluate(
      (stage) => new Promise((resolve) => stage.addEventListener('animationstart', () => resolve(true))),
    );
    await page.getByRole('button', { name: action }).dblclick();
    expect(await moving).toBe(true);
    await expect(verdictOf(page)).not.toBeEmpty();

    const [{ prize, place, ...drawn }] = (await callApi(brand, 'drawnTickets', {}, token)).rows;
    const amount = prize.reward && 'amount' in prize.reward ? prize.reward.amount : '0';
    expect(drawn.game).toBe(game);
    await expect(verdictOf(page)).toContainText(prize.reward ? `You won €${amount}.00` : 'No prize');
    if (game === 'prize-wheel') {
      const middles = await part(page, 'slice').evaluateAll((all) =>
        all
          .map((slice) => slice.querySelector('g')!.getBoundingClientRect())
          .map(({ y, height }) => y + height / 2),
      );
      expect(middles.indexOf(Math.min(...middles))).toBe(place);
    }
    balance += toUnits(amount)!;
    await expect(page.getByText('You have no ticket for this draw')).toBeVisible();
  }
  await page.getByRole('tab', { name: 'Your draws' }).click();
  await expect(part(page, 'member-page').locator('tbody tr')).toHaveCount(3);
  await expect(balanceIn(page).first()).toHaveText(formatMoney(balance, { locale: 'en', currency: 'EUR' }));
  await expectSoundBooks();
});

test('on a phone without motion, a lost reply costs no second ticket, and a break closes the draws @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(outages);
  const brand = await merchant(...withOneSlot());
  await addMissions(brand, 2);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(phone);
  const { token } = await earnTickets(page, brand);
  await expect(page.getByRole('tab', { name: 'Your draws' })).toBeInViewport({ ratio: 0.99 });
  await page.route(
    '**/wps/member/tickets/draw',
    async (route) => {
      await callApi(brand, 'drawTicket', route.request().postDataJSON(), token);
      await route.abort();
    },
    { times: 1 },
  );
  await press(page, 'Open an envelope');
  await expect(part(page, 'draw').getByRole('alert')).toBeVisible();
  await press(page, 'Retry');
  await expect(verdictOf(page)).toContainText('You won');
  await expect(page.getByRole('tab', { name: 'Red envelope (1)' })).toBeVisible();
  await expectSound(page);

  await callApi(brand, 'takeBreak', { length: '1-day' }, token);
  await page.reload();
  await expect(page.getByRole('tabpanel')).toContainText('You cannot take rewards during a break');
  await expect(part(page, 'draw')).toHaveCount(0);
});
