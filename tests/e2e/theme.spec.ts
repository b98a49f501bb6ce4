import { expect, test } from '../support/browser.ts';

const loadedFonts = () =>
  [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);

test('a script’s font is fetched only for a page in its language, and inline CSS never is', async ({
  page,
  merchant,
}) => {
  const { url } = await merchant({ languages: { supported: ['en', 'bn'] } });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));

  await page.goto(url, { waitUntil: 'networkidle' });
  await expect.poll(() => page.evaluate(loadedFonts)).toContain('Inter');
  expect(fetched.filter((address) => /bengali|\/main-[^/]*\.css/.test(address))).toEqual([]);

  await page.goto(`${url}bn/`);
  await expect.poll(() => page.evaluate(loadedFonts)).toContain('Noto Sans Bengali');
});

test('a token shows in the page, and the operator’s plainest rule wins over ours', async ({
  page,
  merchant,
}) => {
  const theme = { tokens: { 'color.background': { dark: '#010203' } }, css: 'own.css' };
  const { url } = await merchant(
    { theme },
    { 'own.css': ':where([data-part="header"]) { background: #040506 }' },
  );
  await page.goto(url);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('[data-part="header"]')).toHaveCSS('background-color', 'rgb(4, 5, 6)');
});
