import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { field, press, refusals } from '../support/account-forms.ts';
import { logIn, registerMember } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { editReply, expectSound, part, phone, recordCalls } from '../support/screens.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const languages = { supported: ['en', 'bn'] };
const footerLink = (page: Page, name: string) =>
  part(page, 'footer').getByRole('link', { name, exact: true });

test('staff write an article with a picture, and a player reads it without a build @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(refusals);
  const brand = await merchant({ languages, server: { content: { news: [] } } });
  await page.goto(brand.url);
  await expect(footerLink(page, 'Blog')).toBeVisible();
  await expect(footerLink(page, 'News')).toHaveCount(0);

  await openConsole(page, brand, '/content?kind=news');
  await press(page, 'New news article');
  await field(page, 'Title').fill('Opening night');
  await page
    .getByRole('group', { name: 'Language of Title' })
    .getByRole('button', { name: /Bangla|Bengali/ })
    .click();
  await field(page, 'Title').fill('উদ্বোধনী রাত');
  await field(page, 'Name in the address').fill('Opening night');
  await field(page, 'Text').fill(
    '<p>Doors at <b>eight</b>.<script>alert(1)</script> <a href="/help#limits">Limits</a></p>',
  );
  await expect(page.getByText('Saving removes what is not allowed: <script>')).toBeVisible();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.locator('b')).toHaveText('eight');

  const upload = (buffer: Buffer) =>
    page.getByLabel('Upload a picture').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await upload(Buffer.from('no picture'));
  await expect(page.getByText('Only acceptable PNG or JPG')).toBeVisible();
  const png = await sharp({ create: { width: 800, height: 400, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await upload(png);
  await expect(preview.locator('img')).toHaveJSProperty('naturalWidth', 800);
  await page
    .getByLabel('Add a picture to the text')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: png });
  await expect(preview.locator('img')).toHaveCount(2);
  await press(page, 'Save');
  await expect(field(page, 'Name in the address')).toHaveAccessibleDescription(/lower-case letters, digits/);
  await field(page, 'Name in the address').fill('opening');
  await expectSound(page);
  await press(page, 'Save');
  await expect(page.getByRole('row', { name: /Opening night/ })).toContainText('Live');

  await page.goto(brand.url);
  await footerLink(page, 'News').click();
  await page.getByRole('link', { name: /Opening night/ }).click();
  const article = part(page, 'article');
  await expect(article).toContainText('Doors at eight. Limits');
  await expect(article.locator('img').first()).toHaveJSProperty('naturalWidth', 800);
  await expect(part(article, 'rich-text').locator('img')).toHaveJSProperty('naturalWidth', 800);
  await article.getByRole('link', { name: 'Limits' }).click();
  await expect(page.getByRole('dialog').getByRole('heading', { name: 'Setting a limit' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(`${brand.url}news/opening`);

  await page.goto(`${brand.url}bn/`);
  await footerLink(page, 'খবর').click();
  await page.getByRole('link', { name: /উদ্বোধনী রাত/ }).click();
  await expect(article).toContainText('Doors at eight.');
});

test('staff reorder, schedule and delete, and publish new terms @full', async ({ page, merchant }) => {
  const blog = ['First', 'Second', 'Third'].map((title) => ({
    key: title.toLowerCase(),
    title,
    body: title,
  }));
  const brand = await merchant({ server: { content: { blog } } });
  await openConsole(page, brand, '/content?kind=blog');
  await press(page, 'Move Third up');
  await expect(page.getByRole('row').nth(2)).toContainText('Third');
  await press(page, 'Edit First');
  await page.getByLabel('From').fill('2999-01-01T10:00');
  await press(page, 'Save');
  await expect(page.getByRole('row', { name: /First/ })).toContainText('Scheduled');
  await press(page, 'Delete Second');
  await press(page, 'Delete');
  await expect(page.getByRole('row', { name: /Second/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'Terms' }).click();
  await press(page, 'Write a new version');
  await field(page, 'Text').fill('<p>Be kind.</p>');
  await press(page, 'Publish version 2');
  await expect(page.getByRole('region', { name: 'Version 2' })).toContainText('Be kind.');

  await page.goto(`${brand.url}blog`);
  await expect(part(page, 'article-card')).toHaveText([/Third/]);
  await page.goto(`${brand.url}blog/first`);
  await expect(page.getByRole('heading', { name: 'Article not found' })).toBeVisible();
  await page.goto(`${brand.url}help#term`);
  await expect(page.getByRole('dialog', { name: /^Terms/ })).toContainText(/Version 2.*Be kind/);
});

test('the help centre is searched and read on a phone, in the language on screen @full', async ({
  page,
  merchant,
}) => {
  await page.setViewportSize(phone);
  const brand = await merchant({ languages });
  const calls = recordCalls(page);
  await editReply(page, 'helpCenter', (articles) => {
    for (const article of articles) article.content += '<form><input></form><iframe></iframe>';
  });
  await page.goto(`${brand.url}helpmc`);
  const dialog = page.getByRole('dialog', { name: 'Help centre' });
  await expect(part(dialog, 'help-topic')).toHaveCount(6);
  await expectSound(page);
  await dialog.getByRole('searchbox').fill('zzz');
  await expect(dialog).toContainText('No article matches');
  await dialog.getByRole('searchbox').fill('GLARE corners');
  await expect(part(dialog, 'help-topic').getByRole('link')).toHaveText(['Why do you ask for a document?']);
  await part(dialog, 'help-topic').getByRole('link').click();
  await expect(page).toHaveURL(`${brand.url}help#identity-check`);
  await expect(part(dialog, 'help')).toBeFocused();
  await expect(dialog.locator('iframe, form')).toHaveCount(0);
  await expectSound(page);

  await page.goto(`${brand.url}bn/`);
  await footerLink(page, 'সহায়তা কেন্দ্র').click();
  await expect(page.getByRole('link', { name: 'বিরতি নেওয়া' })).toBeVisible();
  const asked = calls.filter(({ path }) => path.endsWith('/helpCenter')).map(({ query }) => query);
  expect([asked[0], asked.at(-1)]).toEqual([
    { lang: 'EN', device: 'WEB' },
    { lang: 'BN', device: 'WEB' },
  ]);
});

test('partner, contact, other pages and the deposit notes show, and go with their flags @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({});
  const [{ draft }] = await callStaff(brand, 'contentItems', { kind: 'page' });
  await callStaff(brand, 'saveContent', {
    ...draft,
    kind: 'page',
    key: 'rules',
    title: { en: 'House rules' },
  });
  await logIn(page, brand, await registerMember(brand));
  await page.goto(`${brand.url}member/depositv2`);
  await page.getByRole('dialog').getByText('How to', { exact: true }).click();
  await expect(part(page, 'deposit-notes')).toContainText('Before your first deposit');
  await page.keyboard.press('Escape');
  for (const [link, title] of [
    ['Partners', 'Partner with us'],
    ['House rules', 'House rules'],
    ['Contact us', 'Contact us'],
  ]) {
    await footerLink(page, link).click();
    await expect(page.locator('main h1')).toHaveText(title);
  }
  await expectSound(page);

  await brand.update({ flags: { articles: false, infoPages: false } });
  const calls = recordCalls(page);
  for (const path of ['news', 'contact']) {
    await page.goto(brand.url + path);
    await expect(page.getByRole('link', { name: /^Back to/ })).toBeVisible();
  }
  await expect(footerLink(page, 'Help centre')).toBeVisible();
  await expect(
    part(page, 'footer').getByRole('link', { name: /News|Blog|Partners|Contact|House/ }),
  ).toHaveCount(0);
  expect(calls.filter(({ path }) => path.startsWith('/wps/content/'))).toEqual([]);
});

test('a draft survives Escape, and keeps its paragraphs, figures and direction on a phone @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({ languages: { supported: ['en', 'ar'] } });
  await openConsole(page, brand, '/content?kind=news');
  await press(page, 'New news article');
  await field(page, 'Title').fill('Reload!');
  await field(page, 'Name in the address').fill('reload');
  const table = `<table><tr>${'<td>10,000.00</td>'.repeat(6)}</tr></table>`;
  await field(page, 'Text').fill(`One.\n\nTwo.\n${table}<ol start="3" type="a"><li>Third</li></ol>`);
  const asked: string[] = [];
  page.on('dialog', (question) => {
    asked.push(question.message());
    void question.dismiss();
  });
  await page.keyboard.press('Escape');
  await press(page, 'Save');
  await expect(page.getByRole('row', { name: /Reload!/ })).toContainText('Live');

  await page.setViewportSize(phone);
  await page.goto(`${brand.url}ar/`);
  await page.locator('footer a[href$="/news"]').click();
  await page.getByRole('link', { name: /Reload!/ }).click();
  expect(asked).toEqual(['Discard what you have written?']);
  const text = part(page, 'rich-text');
  await expect(text.locator('p')).toHaveText(['One.', 'Two.']);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(text).toHaveCSS('direction', 'ltr');
  await expect(page.getByRole('heading').getByText('Reload!')).toHaveCSS('direction', 'ltr');
  await expect(text.locator('ol[start="3"]')).toHaveCSS('list-style-type', 'lower-alpha');
  expect((await text.locator('table').boundingBox())!.width).toBeGreaterThan(phone.width);
  await expectSound(page);
});
