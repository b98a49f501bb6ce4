import type { Page } from '@playwright/test';
import { maxUploadBytes } from '../../schemas/uploads.ts';
import { field, fill, press, refusals, slide } from '../support/account-forms.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { activityForm } from '../support/activities.ts';
import { expect, test } from '../support/browser.ts';
import { decide, expectSoundBooks, review } from '../support/cashier-steps.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { balanceIn } from '../support/play.ts';
import { documentPicture } from '../support/protection.ts';
import { desktop, expectSound, part, phone } from '../support/screens.ts';

const bank = {
  id: 'bank',
  name: 'Bank transfer',
  deposit: { details: [{ label: 'IBAN', value: 'XX00 0000' }] },
};
const config = {
  currency: 'EUR',
  vendors: [],
  server: { wallet: { openingGrant: '0' }, cashier: { methods: [bank] } },
};

const card = (page: Page, title: string) => part(page, 'activity').filter({ hasText: title });
const expectStatus = (page: Page, status: string) =>
  expect(part(part(page, 'activity-view'), 'activity-status')).toHaveText(status);

async function openDesk(page: Page, site: { url: string }, path: string) {
  const desk = await page.context().newPage();
  await desk.setViewportSize(desktop);
  await openConsole(desk, site, path);
  return desk;
}

test.use({ viewport: phone, contextOptions: { reducedMotion: 'reduce' } });

test('staff write an activity, and a player applies, deposits and claims @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(refusals);
  const brand = await merchant(config);
  const desk = await openDesk(page, brand, '/activities');
  await press(desk, 'New activity');
  await field(desk, 'Condition').selectOption('Deposits');
  await fill(desk, {
    Title: 'Half on top',
    Terms: '<p>Show us your <b>ticket</b>.</p>',
    'At least (EUR)': '20',
    'Share of the deposit (%)': '50',
    'Amount (EUR)': '30',
  });
  await desk.getByRole('checkbox', { name: 'Players apply' }).check();
  await decide(desk, 'Save activity');

  await logIn(page, brand, await registerMember(brand));
  await page.goto(`${brand.url}member/rewardCenter`);
  const badge = part(part(page, 'member-menu').getByRole('link', { name: 'Reward centre' }), 'badge');
  await expect(badge).toContainText('6 promotions available');
  await expect(card(page, 'Half on top')).toContainText('50% of your deposit, up to €30.00 cash');
  await expectSound(page);
  await page.getByRole('link', { name: 'Take part: Half on top' }).click();
  await expectStatus(page, 'Join');
  await press(page, 'Apply');
  await expectStatus(page, 'Applying');

  const images = field(page, 'Images');
  const file = (buffer: Buffer) => ({ name: 'ticket.png', mimeType: 'image/png', buffer });
  await images.setInputFiles(file(Buffer.alloc(maxUploadBytes + 1)));
  await expect(images).toHaveAccessibleDescription(/The image maximum size is 5MB/);
  await images.setInputFiles(file(Buffer.from('GIF89a')));
  await expect(images).toHaveAccessibleDescription(/Only acceptable PNG or JPG/);
  await images.setInputFiles(Array(4).fill(file(await documentPicture())));
  await expect(images).toHaveAccessibleDescription(/Can't accept upload more than 3 images/);
  await expect(part(page, 'upload').getByRole('img')).toHaveCount(3);
  await fill(page, { Comment: 'x'.repeat(141) });
  await press(page, 'Send application');
  await expect(field(page, 'Comment')).toHaveAccessibleDescription('Use at most 140 characters');
  await fill(page, { Comment: '<i>My</i> ticket' });
  await expectSound(page);
  await press(page, 'Send application');
  await expectStatus(page, 'In process');
  await expect(badge).toContainText('5 promotions available');

  await desk.getByRole('link', { name: 'Applications' }).click();
  await desk.getByRole('button', { name: /^Review/ }).click();
  await expect(desk.getByRole('dialog')).toContainText('<i>My</i> ticket');
  await expect(desk.getByRole('dialog').getByRole('img', { name: /^Image/ })).toHaveCount(3);
  await decide(desk, 'Approve');
  await page.reload();
  await expectStatus(page, 'Joined');
  await expect(part(page, 'activity-progress')).toHaveText('€0.00 of €20.00');

  await part(page, 'activity-view').getByRole('link', { name: 'Deposit' }).click();
  await fill(page, { Amount: '50' });
  await press(page, 'Continue');
  await press(page, 'I have paid');
  await expect(page.getByRole('heading', { name: 'We are checking your transfer' })).toBeVisible();
  await review(desk, 'Deposits');
  await decide(desk, 'Approve');

  await page.goto(`${brand.url}member/rewardCenter`);
  await expect(part(card(page, 'Half on top'), 'activity-status')).toHaveText('Claim');
  await expect(part(card(page, 'Half on top'), 'reward')).toHaveText('€25.00 cash');
  await page.getByRole('button', { name: 'Claim: Half on top' }).dblclick();
  await expectStatus(page, 'Claimed');
  await expect(balanceIn(page).first()).toHaveText('€75.00');
  await expectSoundBooks();
});

test('activities show as rejected, issued, closed and coming soon @full', async ({ page, merchant }) => {
  const brand = await merchant({ ...config, flags: { pointsMall: true } });
  const member = await registerMember(brand);
  const add = (en: string, form: object) =>
    callStaff(brand, 'saveActivity', activityForm({ title: { en }, ...form }));
  await add('Over', { schedule: { from: null, until: new Date(Date.now() - 60_000).toISOString() } });
  for (const title of ['Refused', 'Granted']) {
    const id = await add(title, { reviewed: true });
    await callApi(brand, 'applyForActivity', { id, revision: 1, comment: 'Please' }, member.token);
  }

  const desk = await openDesk(page, brand, '/applications');
  await desk.getByRole('button', { name: /^Review.*Refused/ }).click();
  await press(desk, 'Reject…');
  await decide(desk, 'Reject', { Reason: '<b>Too</b> late' });
  await desk.getByRole('button', { name: /^Review.*Granted/ }).click();
  await press(desk, 'Issue directly…');
  await decide(desk, 'Issue reward', { Reason: 'A fine report' });

  await logIn(page, brand, member);
  await page.goto(`${brand.url}member/rewardCenter`);
  const statuses = { Refused: 'Rejected', Granted: 'Issued', Over: 'Closed', 'Lantern week': 'Coming soon' };
  for (const [title, status] of Object.entries(statuses))
    await expect(part(card(page, title), 'activity-status')).toHaveText(status);
  await expect(balanceIn(page).first()).toHaveText('€10.00');
  await page.getByRole('link', { name: 'Details: Refused' }).click();
  await expect(part(page, 'activity-view')).toContainText('Reason: <b>Too</b> late');
  await page.getByRole('link', { name: 'All activities' }).click();
  await expect(part(page, 'reward-doors').getByRole('link', { name: 'Rebate' })).toHaveAttribute(
    'href',
    '/member/manualRebate',
  );
  await part(page, 'reward-doors').getByRole('link', { name: 'Points mall' }).click();
  await expect(page).toHaveURL(`${brand.url}pointMall`);
});

test('a new member is offered a reward for a number, and withdraws their consent @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(refusals);
  const brand = await merchant(config);
  const id = await callStaff(brand, 'saveActivity', activityForm({ condition: { kind: 'contact' } }));
  const used = { id, revision: 1, channel: 'whatsapp', mobileNum: '+8801812345678' };
  await callApi(brand, 'giveActivityContact', used, (await registerMember(brand)).token);

  await page.goto(`${brand.url}register`);
  await fill(page, {
    Username: 'asha2030',
    Password: 'Green-river-42',
    'Confirm password': 'Green-river-42',
  });
  await page.getByRole('checkbox', { name: /I am 18 or over/ }).check();
  await slide(page);
  await press(page, 'Create account');
  await expect(part(page, 'activity-view')).toContainText('€10.00 cash');
  const consent = page.getByRole('checkbox', { name: /Send me offers/ });
  await expect(consent).not.toBeChecked();
  await expectSound(page);

  await field(page, 'App').selectOption('Zalo');
  await consent.check();
  await fill(page, { 'Mobile number': used.mobileNum });
  await press(page, 'Add number');
  await expect(field(page, 'Mobile number')).toHaveAccessibleDescription(
    'This number has had its reward already',
  );
  await fill(page, { 'Mobile number': '+8801812345679' });
  await press(page, 'Add number');
  await expectStatus(page, 'Claimed');
  await expect(balanceIn(page).first()).toHaveText('€10.00');

  const desk = await openDesk(page, brand, '/consents');
  await expect(desk.locator('tbody tr')).toHaveText([/asha2030.*Zalo.*\+8801812345679/]);
  await part(page, 'activity-view').getByRole('link', { name: 'Data and closing' }).click();
  await press(page, 'Stop these offers');
  await expect(page.getByText('We will send no more offers')).toBeVisible();
  await desk.reload();
  await expect(desk.getByText('Nobody has agreed')).toBeVisible();
});
