import type { Page } from '@playwright/test';
import words from '../../locales/bn/agent.json' with { type: 'json' };
import { accountButton, field, fill, press, slide } from '../support/account-forms.ts';
import { demoPassword, logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { desktop, expectSound, part, phone } from '../support/screens.ts';

const config = {
  vendors: [{ code: 'ACME', name: 'Acme Games', categories: ['RNG'] }],
  timeZone: 'Asia/Dhaka',
  flags: { agent: true, agentContracts: true, popups: false },
};
const markup = '<img src=x onerror=alert(1)>';

test.use({ viewport: desktop, contextOptions: { reducedMotion: 'reduce' } });

async function logInAsAgent(page: Page, account: string) {
  await fill(page, { Username: account, Password: demoPassword });
  await slide(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Login', exact: true }).click();
}

async function openDesk(page: Page, brand: { url: string }, path: string) {
  const desk = await page.context().newPage();
  await openConsole(desk, brand, path);
  return desk;
}

test('only an agent gets from the landing page to the centre, and signing out leads back @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(config);
  await page.goto(`${brand.url}agentHome/agentAnnouncement`);
  await expect(page).toHaveURL(`${brand.url}agent`);
  await expect(page.getByRole('heading', { name: 'Build your team with Test Play' })).toBeVisible();
  await expect(part(page, 'footer').getByRole('link', { name: 'Agent programme' })).toBeVisible();
  await expectSound(page);
  await press(page, 'Agent login');
  await logInAsAgent(page, 'player');
  await expect(page.getByText('Non-agents cannot log in')).toBeVisible();
  await page.keyboard.press('Escape');
  await press(page, 'Agent login');
  await logInAsAgent(page, 'agent');
  await press(page, 'Continue');

  await expect(page).toHaveURL(`${brand.url}agentHome/agentAnnouncement`);
  await expect(part(page, 'agent-announcement')).toHaveCount(3);
  await expect(part(page, 'header').or(part(page, 'footer'))).toHaveCount(0);
  const header = part(page, 'agent-header');
  await expect(header).toContainText('GMT+6');
  await expect(header.getByText('agent', { exact: true })).toBeVisible();
  await expect(header.locator('time')).not.toHaveText(await header.locator('time').innerText());
  await expectSound(page);

  for (const name of ['Deposit', 'Withdraw', 'Messages', 'Customer service']) {
    await part(page, 'agent-menu').getByText(name, { exact: true }).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await page.getByRole('dialog', { name }).getByRole('button', { name: 'Close', exact: true }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(`${brand.url}agentHome/agentAnnouncement`);
  }

  await header.getByRole('link', { name: 'Lobby' }).click();
  await accountButton(page).click();
  await page.getByRole('link', { name: 'Agent centre' }).click();
  await expect(page).toHaveURL(`${brand.url}agentHome`);
  await header.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(`${brand.url}agent`);
  await expect(page.getByRole('button', { name: 'Agent login' })).toBeVisible();
});

test('a member applies, is rejected, applies again and becomes a top agent @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(config);
  const member = await registerMember(brand);
  await page.setViewportSize(phone);
  await logIn(page, brand, member);
  await page.goto(`${brand.url}agentHome`);
  await expect(page).toHaveURL(`${brand.url}agent`);
  await accountButton(page).click();
  await expect(page.getByRole('link', { name: 'Member centre' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Agent centre' })).toHaveCount(0);
  await page.keyboard.press('Escape');

  const plan = page.getByRole('textbox', { name: 'How would you bring players?' });
  await page.getByLabel('How can we reach you?').fill('@nightowl');
  await plan.fill('a'.repeat(2001));
  await press(page, 'Send application');
  await expect(plan).toHaveAccessibleDescription('Use at most 2,000 characters');
  await plan.fill(`Match previews ${markup}`);
  await press(page, 'Send application');
  await expect(part(page, 'application-status')).toContainText('being reviewed');
  await expectSound(page);

  const desk = await openDesk(page, brand, '/agent-applications');
  await press(desk, `Review: ${member.account}`);
  await expect(desk.getByRole('dialog')).toContainText(markup);
  await expectSound(desk);
  await press(desk, 'Reject…');
  await field(desk, 'Reason').fill('Who reads them?');
  await press(desk, 'Reject');
  await expect(desk.getByText('Nothing here')).toBeVisible();

  await page.reload();
  await expect(part(page, 'application-status')).toContainText('Who reads them?');
  await expect(plan).toHaveValue(`Match previews ${markup}`);
  await plan.fill('Previews for adult cricket fans');
  await press(page, 'Send application');
  await expect(part(page, 'application-status')).toContainText('being reviewed');
  await page.goto(brand.url);
  await expect(accountButton(page)).toBeVisible();

  await desk.reload();
  await press(desk, `Review: ${member.account}`);
  await press(desk, 'Approve');
  await expect(desk.getByText('Nothing here')).toBeVisible();
  await desk.getByRole('link', { name: 'Top agents' }).click();
  await expect(desk.getByRole('table')).toContainText(member.account);

  // This tab still takes them for a member when they follow the notice.
  await accountButton(page).click();
  await part(page, 'account').getByRole('link', { name: 'Messages' }).click();
  await page.getByText('You are now an agent').click();
  await page.getByRole('dialog').locator('a[href$="/agentHome"]').click();
  await expect(part(page, 'agent-centre')).toBeVisible();
});

test('on a phone the menu is a drawer, in the configured order, with staff’s announcements @full', async ({
  page,
  merchant,
}) => {
  const menus = {
    agent: ['agentAnnouncement', { label: 'Rates', href: 'https://rates.example/' }, 'withdraw'],
  };
  const brand = await merchant({ ...config, menus });
  const empty = { key: '', place: '', summary: {}, image: '', motif: '', link: '', promotionType: '' };
  await callStaff(brand, 'saveContent', {
    ...empty,
    kind: 'agentNotice',
    title: { en: 'New rates', bn: 'নতুন হার' },
    body: { en: '<p>From March</p>' },
    schedule: { from: null, until: null },
    published: true,
  });
  await page.setViewportSize(phone);
  await logIn(page, brand, 'agent');
  await page.goto(`${brand.url}agentHome/nothing`);
  await expect(page.getByText('Page not found')).toBeVisible();
  await press(page, 'Menu');
  const drawer = page.getByRole('dialog', { name: 'Agent centre' });
  await expect(drawer.getByRole('link')).toHaveText(['Announcements', 'Rates', 'Withdraw']);
  await expectSound(page);
  await drawer.getByRole('link', { name: 'Announcements' }).click();
  await expect(page.getByRole('heading', { name: 'New rates' })).toBeVisible();
  await expectSound(page);

  await press(page, 'Menu');
  await drawer.getByRole('combobox').selectOption('bn');
  await page.getByRole('dialog', { name: words.title }).press('Escape');
  await expect(page.getByRole('heading', { name: 'নতুন হার' })).toBeVisible();
});

test('a popup for players waits until the agent leaves the centre @full', async ({ page, merchant }) => {
  const popups = [{ execution: 'A', title: 'Weekend races', body: '<p>Join in</p>' }];
  const brand = await merchant({ flags: { agent: true }, server: { content: { popups } } });
  await logIn(page, brand, 'agent');
  await page.goto(`${brand.url}agentHome/agentAnnouncement`);
  await expect(part(page, 'agent-announcement').first()).toBeVisible();
  // Two ticks of the header's clock are longer than a popup waits.
  const clock = part(page, 'agent-header').locator('time');
  for (let ticks = 0; ticks < 2; ticks++) await expect(clock).not.toHaveText(await clock.innerText());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await part(page, 'agent-header').getByRole('link', { name: 'Lobby' }).click();
  await expect(page.getByRole('dialog', { name: 'Weekend races' })).toBeVisible();
});
