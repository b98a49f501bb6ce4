import { formatMoney } from '../../schemas/rules/money-format.ts';
import { toUnits } from '../../schemas/rules/money.ts';
import { usualBonusTerms } from '../../schemas/rewards.ts';
import { press } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { decide, expectSoundBooks } from '../support/cashier-steps.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { balanceIn } from '../support/play.ts';
import { desktop, expectSound, part, phone } from '../support/screens.ts';
import { spinOnce, withOneSlot } from '../support/spin.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('staff give a bonus, the player wagers it into cash, gives up the next, and staff cancel a third @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(...withOneSlot());
  const member = await registerMember(brand);
  const memberId = member.id;
  const desk = await page.context().newPage();
  await desk.setViewportSize(desktop);
  await openConsole(desk, brand, `/players/${brand.id}/${memberId}?tab=rewards`);
  await press(desk, 'Give a reward');
  await desk.getByRole('combobox', { name: 'Kind of reward' }).selectOption('Bonus');
  await decide(desk, 'Give reward', { 'Amount (EUR)': '1', 'Wagering multiple': '1', Reason: 'Welcome' });
  await expect(desk.getByRole('table', { name: 'Rewards' })).toContainText('€1.00 bonus');
  for (const amount of ['30', '40']) {
    const reward = { kind: 'bonus', amount, terms: usualBonusTerms };
    await callStaff(brand, 'rewardPlayer', { memberId, reward, reason: 'More' });
  }

  await page.setViewportSize(desktop);
  const token = await logIn(page, brand, member);
  await page.goto(`${brand.url}member/bonusDetails`);
  const active = part(page, 'active-bonus');
  await expect(active).toContainText('€0.00 of €1.00');
  await expect(part(page, 'waiting-bonus')).toHaveCount(2);
  await expectSound(page);

  await page.setViewportSize(phone);
  const cash = toUnits('101')! + (await spinOnce(page, brand, token));
  await page.goto(`${brand.url}member/bonusDetails`);
  await expect(active).toContainText('€0.00 of €300.00');
  await active.getByRole('button', { name: 'Give up' }).click();
  await press(page, 'Give up the bonus');
  await expect(active).toContainText('€0.00 of €400.00');
  const past = part(page, 'member-page').locator('tbody tr');
  await expect(past).toHaveText([/€30\.00 bonus.*Given up/, /€1\.00 bonus.*Converted/]);

  await desk.getByRole('tab', { name: 'Bonuses' }).click();
  await desk.getByRole('button', { name: /^Cancel: B/ }).click();
  await decide(desk, 'Cancel bonus', { Reason: 'Given by mistake' });
  await expect(desk.getByRole('table', { name: 'Bonuses' })).toContainText('Cancelled');
  await expectSound(desk);

  await page.reload();
  await expect(part(page, 'no-bonus')).toBeVisible();
  await expect(balanceIn(page).first()).toHaveText(formatMoney(cash, { locale: 'en', currency: 'EUR' }));
  expect(await callApi(brand, 'balance', {}, token)).toMatchObject({ bonus: '0.00' });
  await expectSoundBooks();
});

test('bonus bets lists the rounds that bonus funds paid for, and no other @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(...withOneSlot());
  const member = await registerMember(brand);
  const token = await logIn(page, brand, member);
  await spinOnce(page, brand, token);
  const { cash: amount } = await callApi(brand, 'balance', {}, token);
  const order = { memberId: member.id, reason: 'For the test' };
  await callStaff(brand, 'adjustBalance', { ...order, direction: 'debit', amount });
  await callStaff(brand, 'rewardPlayer', {
    ...order,
    reward: { kind: 'bonus', amount: '5', terms: usualBonusTerms },
  });
  await spinOnce(page, brand, token);

  await page.goto(`${brand.url}member/bonusDetails`);
  await expect(part(page, 'active-bonus')).toContainText('€1.00 of €50.00');
  await part(page, 'active-bonus').getByRole('link', { name: 'Bonus bets' }).click();
  await expect(part(page, 'member-page').locator('tbody tr')).toHaveText([/Gems.*€1\.00.*€1\.00/]);
  await expect(page.getByRole('columnheader', { name: 'Bonus part of stake' })).toBeVisible();
});
