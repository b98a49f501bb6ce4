import { expect, test } from '../support/browser.ts';
import { expectSound, openLobby, part } from '../support/screens.ts';

test('analytics loads only after consent, sees no query string, and can be withdrawn @full', async ({
  page,
  merchant,
  guard,
}) => {
  const tagAddress = 'https://www.googletagmanager.com/gtag/js?id=G-TEST123456';
  guard.allow(tagAddress);
  const brand = await merchant({
    flags: { analytics: true },
    server: { analytics: { gtagId: 'G-TEST123456' } },
  });
  // The test answers for the tag, so the request never leaves the browser.
  let loads = 0;
  await page.route(tagAddress, (route) => {
    loads++;
    return route.fulfill({ contentType: 'text/javascript', body: '' });
  });
  const commands = () =>
    page.evaluate(() =>
      JSON.stringify(window.dataLayer?.map((command) => Array.from(command as IArguments))),
    );

  await openLobby(page, `${brand.url}search?q=gold`);
  await expect(part(page, 'consent')).toBeVisible();
  await expectSound(page);
  await page.getByRole('button', { name: 'Decline' }).click();
  await openLobby(page, `${brand.url}search?q=gold`);
  await expect(part(page, 'consent')).toHaveCount(0);
  expect(loads).toBe(0);

  await page.getByRole('button', { name: 'Privacy choices' }).click();
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect.poll(() => loads).toBe(1);
  await part(page, 'side-menu').getByRole('link', { name: 'Fishing' }).click();
  await expect.poll(commands).toContain('"page_path":"/fish"');
  expect(await commands()).toContain(`"page_location":"${brand.url}search"`);
  expect(await commands()).not.toContain('gold');

  await page.getByRole('button', { name: 'Privacy choices' }).click();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Decline' }).click()]);
  await expect(part(page, 'game-tile').first()).toBeVisible();
  expect(await commands()).toBeUndefined();
});

test('an operator’s scripts run under the policy, after consent where that is asked', async ({
  page,
  merchant,
}) => {
  const scripts = [
    { src: 'always.js', consent: false },
    { src: 'chat.js', consent: true },
  ];
  const brand = await merchant(
    { scripts },
    { 'always.js': 'document.body.dataset.always = "on"', 'chat.js': 'document.body.dataset.chat = "on"' },
  );
  await openLobby(page, brand.url);
  await expect(page.locator('body')).toHaveAttribute('data-always', 'on');
  await expect(page.locator('body')).not.toHaveAttribute('data-chat');
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-chat', 'on');
});

test('a hosted widget gets its settings, and loads its parts from the listed origins @full', async ({
  page,
  merchant,
  guard,
}) => {
  guard.allow(/request to another host: https:\/\/(cdn\.)?chat\.example/);
  const cdn = 'https://cdn.chat.example';
  const scripts = [
    { src: 'https://chat.example/loader.js', consent: false, data: { 'site-id': '42' } },
    { src: 'after.js', consent: false },
  ];
  const origins = { scripts: [cdn], styles: [cdn], fonts: [cdn], media: [cdn], connect: [cdn] };
  const brand = await merchant(
    { scripts, origins },
    { 'after.js': 'document.body.dataset.site = window.chatSite' },
  );
  const files: Record<string, [type: string, body: string]> = {
    '/loader.js': [
      'text/javascript',
      `window.chatSite = document.currentScript.dataset.siteId;
       const add = (tag, props) => document.head.append(Object.assign(document.createElement(tag), props));
       add('script', { src: '${cdn}/widget.js' });
       add('link', { rel: 'stylesheet', href: '${cdn}/widget.css' });`,
    ],
    '/widget.js': [
      'text/javascript',
      `fetch('${cdn}/hello'); new Audio('${cdn}/ding.mp3').load();
       new FontFace('Chat', 'url(${cdn}/chat.woff2)').load().catch(() => {});`,
    ],
    '/widget.css': ['text/css', 'body { --chat: on }'],
  };
  const asked = new Set<string>();
  await page.route(/chat\.example\//, (route) => {
    const { pathname } = new URL(route.request().url());
    asked.add(pathname);
    const [contentType, body] = files[pathname] ?? ['text/plain', ''];
    return route.fulfill({ contentType, body, headers: { 'access-control-allow-origin': '*' } });
  });
  await page.goto(brand.url);
  await expect(page.locator('body')).toHaveAttribute('data-site', '42');
  await expect(page.locator('body')).toHaveCSS('--chat', 'on');
  await expect
    .poll(() => asked)
    .toEqual(new Set([...Object.keys(files), '/hello', '/ding.mp3', '/chat.woff2']));
});
