import { callApi, demoPassword, logIn } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { everyKind, gameFrame, typeLogin } from '../support/play.ts';
import { part, phone, recordCalls } from '../support/screens.ts';

test('a lottery address leads through login to its game, beside the menu and the results @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(everyKind);
  const [group] = await callApi(brand, 'vnGameMenu', { device: 'WEB' });
  const [first, second] = group.gameMenus;
  const calls = recordCalls(page);
  const nextLaunch = async () => (await page.waitForRequest('**/launchGame')).postDataJSON();

  await page.goto(`${brand.url}vnlottery?gameCode=${first.gameCode}`);
  const [launched] = await Promise.all([nextLaunch(), typeLogin(page, 'player', demoPassword)]);
  await expect(page).toHaveURL(`${brand.url}vnLottery?gameCode=${first.gameCode}`);
  expect(launched).toMatchObject({
    vassalage: 'TCG_LOTTO_VN',
    lottoArea: 'VN',
    launchMode: 'LOTT',
    lottoPrizeMode: 'ZY',
    lottoGameCode: first.gameCode,
    lottoView: 'betting',
    device: 'WEB',
    backUrl: brand.url,
    language: 'EN',
  });
  await expect(gameFrame(page).getByText('Next draw')).toBeVisible();
  await expect(part(page, 'draw').first()).toBeVisible();
  expect(calls.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/lgw/vn/games/game_menu', '/lgw/vn/numeros/opened/game', '/lgw/games/recent']),
  );

  await page.setViewportSize(phone);
  await page.getByRole('button', { name: 'Games', exact: true }).click();
  const entry = page.getByRole('region', { name: 'All games' }).getByRole('button').nth(1);
  await expect(entry).toContainText(/Next draw in \d\d:\d\d|Drawing/);
  const [switched] = await Promise.all([nextLaunch(), entry.click()]);
  expect(switched.lottoGameCode).toBe(second.gameCode);
  await expect(gameFrame(page).getByText('Next draw')).toBeVisible();

  for (const [old, address, lottoPrizeMode] of [
    ['lottert?a=1', 'lottery?a=1', 'LOTT'],
    ['sealottery?a=1', 'seaLottery?a=1', 'SEA'],
  ]) {
    const [fields] = await Promise.all([nextLaunch(), page.goto(brand.url + old)]);
    expect(fields).toMatchObject({ lottoPrizeMode, lottoView: 'lobby' });
    await expect(page).toHaveURL(brand.url + address);
  }
});

test('the next person at the tab does not see the last one’s recent draws @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(everyKind);
  const [group] = await callApi(brand, 'vnGameMenu', { device: 'WEB' });
  const recentCall = '**/lgw/games/recent*';
  const recent = page.getByRole('region', { name: 'Recently played' });
  await page.route(recentCall, (route) => route.fulfill({ json: { success: true, value: group.gameMenus } }));
  await logIn(page, brand);
  await page.goto(`${brand.url}vnLottery`);
  await expect(recent).toBeVisible();

  // A page load would empty the cache.
  const goTo = (path: string) =>
    page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
  await goTo('/');
  await part(page, 'side-menu').getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('link', { name: 'Login' }).first()).toBeVisible();

  // The next one's own list never arrives.
  await page.route(recentCall, () => {});
  await goTo('/vnLottery');
  await typeLogin(page, 'agent', demoPassword);
  await expect(page.getByRole('region', { name: 'All games' })).toBeVisible();
  await expect(recent).toBeHidden();
});
