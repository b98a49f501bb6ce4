import type { Page } from '@playwright/test';
import inboxWords from '../../locales/bn/inbox.json' with { type: 'json' };
import { field, fill, loseNext, outages, press, refusals } from '../support/account-forms.ts';
import { logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { openConsole } from '../support/console.ts';
import { desktop, expectSound, part, phone, recordCalls } from '../support/screens.ts';

const vendors = [{ code: 'ACME', name: 'Acme Games', categories: ['RNG'] }];
const markup = '<img src=x onerror=alert(1)>';

test.use({ viewport: phone, contextOptions: { reducedMotion: 'reduce' } });

async function openDesk(page: Page, brand: { url: string }, path: string) {
  const desk = await page.context().newPage();
  await desk.setViewportSize(desktop);
  await openConsole(desk, brand, path);
  return desk;
}

test('a visitor chats with staff, and a lost reply sends nothing twice @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(outages);
  const brand = await merchant({ vendors });
  await page.goto(brand.url);
  await part(page, 'header').getByRole('button', { name: 'Customer service' }).click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([
    'Live chat',
    'Ask a question',
    'Send feedback',
  ]);
  await page.getByRole('dialog').getByRole('link', { name: 'Live chat' }).click();
  await expect(page.getByText('How can we help?')).toBeVisible();
  const text = `I cannot log in ${markup}`;
  await loseNext(page, '/wps/liveChat/visitor/send', { afterServer: true });
  await field(page, 'Your message').fill(text);
  await page.keyboard.press('Enter');
  await part(page, 'form-failure').getByRole('button', { name: 'Retry' }).click();
  await expect(field(page, 'Your message')).toHaveValue('');

  const desk = await openDesk(page, brand, '/chats');
  await expect(desk.getByRole('link', { name: 'Live chat 1 waiting' })).toBeVisible();
  await desk.getByRole('button', { name: /^Open what Visitor/ }).click();
  await expect(part(desk, 'chat-line')).toContainText([text]);
  await field(desk, 'Your reply').fill('What is your username?');
  await desk.keyboard.press('Enter');
  await expect(part(page, 'chat-line')).toContainText([text, 'What is your username?']);
  await expect(part(page, 'chat-line')).toHaveCount(2);
  await expectSound(page);
  await expectSound(desk);

  await page.reload();
  await expect(part(page, 'chat-line')).toHaveCount(2);
  await press(page, 'Remove it here');
  await page.reload();
  await expect(page.getByText('How can we help?')).toBeVisible();
});

test('a player asks, staff reply, and the inbox leads to the reply @full', async ({ page, merchant }) => {
  const brand = await merchant({ vendors });
  await logIn(page, brand, await registerMember(brand));
  await page.goto(`${brand.url}member/feedback`);
  const question = page.getByRole('textbox', { name: 'Your question' });
  await press(page, 'Send question');
  await expect(question).toHaveAccessibleDescription('Please enter content');
  await question.fill('Where is it');
  await expect(question).toHaveAccessibleDescription('Content length must be between 5 and 500 words');
  await question.fill(`Where has my deposit gone? ${markup}`);
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Deposit');
  await press(page, 'Send question');
  await expect(part(page, 'support-request')).toContainText(['Received']);
  await page.getByRole('tab', { name: 'Feedback' }).click();
  await page.getByRole('textbox', { name: 'Your feedback' }).fill('Lovely');
  await press(page, 'Send feedback');
  await expect(part(page, 'support-request')).toContainText(['Lovely']);

  const desk = await openDesk(page, brand, '/feedback');
  await desk.getByRole('button', { name: /^Open what/ }).click();
  await press(desk, 'Close without a reply');
  await expect(desk.getByText('Nobody is waiting')).toBeVisible();
  await desk.getByRole('link', { name: 'Questions 1 waiting' }).click();
  await expect(desk.getByRole('table')).toContainText(markup);
  await desk.getByRole('button', { name: /^Open what/ }).click();
  await fill(desk, { 'Your reply': 'It is on its way.\nPlease look again at noon.' });
  await press(desk, 'Send');
  await expect(part(desk, 'chat-line')).toHaveCount(2);

  await page.goto(`${brand.url}member/messageV2`);
  await page.getByRole('button', { name: 'Your question has a reply' }).click();
  await page.getByRole('link', { name: 'View details' }).click();
  await expect(part(page, 'support-request')).toContainText(/Deposit.*Answered.*onerror.*It is on its way/);
  await expect(part(page, 'support-request')).toBeInViewport();
  await expectSound(page);
  await page.setViewportSize(desktop);

  await page.goto(brand.url);
  await part(page, 'side-menu').getByRole('link', { name: 'Live chat' }).click();
  await field(page, 'Your message').fill('Thank you');
  await press(page, 'Send');
  await expect(page.getByText('and in your inbox if you leave')).toBeVisible();
});

test('staff preview a message to everyone, who read it in their own language @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(refusals);
  const brand = await merchant({ vendors, languages: { default: 'en', supported: ['en', 'bn'] } });
  await logIn(page, brand, await registerMember(brand));
  const desk = await openDesk(page, brand, '/messages');
  await press(desk, 'New message');
  await fill(desk, {
    Subject: 'Closed on Monday',
    'Message text': `For one hour. ${markup}`,
    Link: 'promotions',
  });
  await desk.getByRole('group', { name: 'Language of Subject' }).getByText('Bangla').click();
  await fill(desk, { Subject: 'সোমবার বন্ধ' });
  await desk.getByRole('group', { name: 'Language of Preview' }).getByText('Bangla').click();
  await expect(desk.getByRole('region', { name: 'Preview' })).toContainText(
    `সোমবার বন্ধFor one hour. ${markup}`,
  );
  await fill(desk, { From: '2099-01-01T09:00' });
  await press(desk, 'Send or schedule');
  await expect(field(desk, 'Link')).toHaveAccessibleDescription(/Give a route of the site/);
  await fill(desk, { Link: '/promotions' });
  await expectSound(desk);
  await press(desk, 'Send or schedule');
  await expect(desk.getByRole('table')).toContainText('Scheduled');
  await press(desk, 'Edit Closed on Monday');
  await fill(desk, { From: '' });
  await press(desk, 'Send or schedule');
  await expect(desk.getByRole('cell', { name: 'Sent', exact: true })).toBeVisible();

  await page.goto(`${brand.url}bn/`);
  await expect(part(page, 'game-tile').first()).toBeVisible();
  await page.goto(`${brand.url}member/messageV2`);
  await expect(part(page, 'message')).toContainText([`সোমবার বন্ধFor one hour. ${markup}`]);
  await press(desk, 'Withdraw Closed on Monday');
  await press(desk, 'Withdraw');
  await expect(desk.getByRole('table')).toContainText('Ended');
  await page.reload();
  await expect(page.getByText(inboxWords.empty.title)).toBeVisible();
  await expect(part(page, 'message')).toHaveCount(0);
});

test('providers open in the popup, and with the flags off nothing is offered @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow('day.example');
  const support = [
    { type: 'LIVECHAT', title: 'Day desk', url: 'https://day.example/room' },
    { type: 'LIVECHAT', title: 'Night desk', url: 'https://night.example/' },
  ];
  const brand = await merchant({
    vendors,
    origins: { frames: ['https://day.example'] },
    server: { support },
  });
  await page.route(support[0].url, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Hello</h1>' }),
  );
  await page.setViewportSize(desktop);
  await page.goto(brand.url);
  await part(page, 'side-menu').getByRole('link', { name: 'Day desk' }).click();
  await expect(part(page, 'chat-frame').contentFrame().getByRole('heading')).toHaveText('Hello');
  await page.goto(`${brand.url}chat`);
  await press(page, 'Night desk');
  await expect(page.getByRole('link', { name: 'Open in a new tab' })).toHaveAttribute('href', support[1].url);

  const bare = await merchant({ vendors, flags: { liveChat: false, feedback: false } });
  const calls = recordCalls(page);
  await page.goto(`${bare.url}chat`);
  await expect(page.getByText('Page not found')).toBeVisible();
  await page.goto(bare.url);
  await expect(part(page, 'game-tile').first()).toBeVisible();
  await expect(page.getByText(/^(Live chat|Customer service)$/)).toHaveCount(0);
  expect(calls.filter(({ path }) => path.includes('liveChat'))).toEqual([]);
});
