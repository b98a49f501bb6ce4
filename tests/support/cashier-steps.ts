// What a player and staff do with money, through the real screens.
import type { Page } from '@playwright/test';
import { fill, press } from './account-forms.ts';
import { callApi } from './accounts.ts';
import { expect, sharedServer } from './browser.ts';
import { livery } from './livery.ts';
import { part } from './screens.ts';

export const holder = '<b>=Asha</b> পদ্মা';

export async function addPayoutAccount(page: Page) {
  await fill(page, { 'Account holder': holder, Bank: 'River Bank', 'Account number': '১২৩৪ 5678 9012' });
  await press(page, 'Save account');
}

/** From the withdraw screen's form to the new withdrawal's progress. */
export async function requestWithdrawal(page: Page, amount: string) {
  await fill(page, { Amount: amount });
  await press(page, 'Request withdrawal');
  await expect(part(page, 'withdrawal')).toContainText('We are checking your request');
}

/** Goes to a page by the console's menu, and opens its first row. */
export async function review(desk: Page, queue: 'Redemptions' | 'Deposits' | 'Withdrawals' | 'Disputes') {
  await desk.getByRole('navigation').getByRole('link', { name: queue }).click();
  await expect(desk.getByRole('heading', { name: queue, level: 1 })).toBeVisible();
  await desk
    .getByRole('button', { name: /^Review/ })
    .first()
    .click();
  return desk.getByRole('dialog');
}

/** Sends the form of the open dialog, and waits until the decision has closed it. */
export async function decide(desk: Page, action: string, fields: Record<string, string> = {}) {
  await fill(desk, fields);
  await press(desk, action);
  await expect(desk.getByRole('dialog')).toHaveCount(0);
}

export async function approveAndPay(desk: Page) {
  await review(desk, 'Withdrawals');
  await decide(desk, 'Approve');
  await review(desk, 'Withdrawals');
  await decide(desk, 'Mark as paid', { 'Payment reference': 'TX-1001' });
}

/** The inbox holds these messages and no other, the latest first. */
export async function expectInbox(page: Page, url: string, messages: string[]) {
  await page.goto(`${url}member/messageV2`);
  await expect(part(page, 'message')).toHaveCount(messages.length);
  await expect(part(page, 'message')).toContainText(messages);
}

/** The audit log holds these actions on the player and no other, the latest first. */
export async function expectAuditLog(desk: Page, url: string, token: string, actions: RegExp[]) {
  const { id } = await callApi(url, 'memberInfo', {}, token);
  const { origin, hostname } = new URL(url);
  await desk.goto(`${origin}/staff/players/${hostname.split('.')[0]}/${id}?tab=audit`);
  await expect(desk.getByRole('table', { name: 'Audit log' }).locator('tbody tr')).toHaveText(actions);
}

export async function expectSoundBooks(
  { root, dataDir }: { root: string; dataDir: string } = sharedServer(),
) {
  const { stdout } = await livery(['db', 'check', '--data-dir', dataDir], { cwd: root });
  expect(stdout).toContain('every transfer sums to zero');
}
