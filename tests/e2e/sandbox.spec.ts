import type { Page } from '@playwright/test';
import bengali from '../../locales/bn/sandbox.json' with { type: 'json' };
import { callApi, logIn, openSession } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { expectSound, part, phone } from '../support/screens.ts';

const vendors = [
  { code: 'ACME', name: 'Acme Games', categories: ['RNG', 'PVP'] },
  { code: 'DRUM', name: 'Drum Hall', categories: ['LOTT'] },
];
const files = {
  'games.csv': [
    'vendor,code,name,category,minBet',
    'ACME,gems,</title><b>Gems,RNG,1',
    'ACME,rummy,Rummy,PVP,10',
    'DRUM,daily,Daily Draw,LOTT,1',
  ].join('\n'),
};
const config = { vendors, server: { catalog: 'games.csv' } };

const figure = (scope: Pick<Page, 'locator'>, name: string) => scope.locator(`dt:text-is("${name}") + dd`);
const inEuros = (decimal: string) =>
  Number(decimal).toLocaleString('en', { style: 'currency', currency: 'EUR' });

test.use({ viewport: phone, contextOptions: { reducedMotion: 'reduce' } });

test('in its own window, a member plays each game by keyboard, and leaves', async ({ page, merchant }) => {
  const brand = await merchant(config, files);
  const { token } = await openSession(brand, 'player');
  async function open(fields: object) {
    const { gameUrl } = await callApi(brand, 'launchGame', { backUrl: `${brand.url}rng`, ...fields }, token);
    await page.goto(gameUrl);
  }
  const ledger = async () => inEuros((await callApi(brand, 'balance', {}, token)).balance);
  const status = page.getByRole('status');

  await open({ vassalage: 'ACME' });
  await expect(page.getByText('Play money', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: '</title><b>Gems' }).press('Enter');
  await expect(page).toHaveTitle('</title><b>Gems');
  await expect(figure(page, 'Balance')).toHaveText('€1,000.00');
  await expect(page.getByText('Return to player: 95.9%')).toBeVisible();
  await page.getByRole('radio', { name: '€1', exact: true }).press('ArrowRight');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(status).toHaveText(/No prize|You win|comes back/);
  await expect(page.getByRole('button', { name: 'Spin' })).toBeFocused();
  await expect(figure(page, 'Balance')).toHaveText(await ledger());
  await expectSound(page);

  await open({ vassalage: 'DRUM', launchMode: 'LOTT', lottoGameCode: 'daily', lottoView: 'betting' });
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await page.getByRole('button', { name: 'Bet €1 on 3' }).click();
  await expect(page.getByRole('heading', { name: 'Your bets' })).toBeVisible();
  await expectSound(page);

  await callApi(brand, 'logout', {}, token);
  await page.getByRole('button', { name: 'Bet €1 on 3' }).click();
  await expect(status).toHaveText('This game session has ended. Exit, and open the game again.');
  await page.getByRole('link', { name: 'Exit' }).click();
  await expect(page).toHaveURL(`${brand.url}rng`);
});

test('a site frames it from an API on another origin, in Bengali, and hears of each call', async ({
  page,
  merchant,
  guard,
}) => {
  const brand = await merchant(config, files);
  const apiUrl = `http://api.localhost:${new URL(brand.url).port}/`;
  await brand.update({ ...config, apiUrl, languages: { default: 'bn' } }, files);
  guard.allow(`request to another host: ${apiUrl}`);
  const { games } = await callApi(brand, 'gameList', { gameType: 'PVP' });
  await logIn(page, brand);
  const heard: unknown[] = [];
  await page.exposeFunction('hear', (data: unknown) => heard.push(data));
  await page.addInitScript(`addEventListener('message', ({ data }) => hear(data))`);
  await page.goto(`${brand.url}seamless?vassalage=ACME&gameType=PVP&nodeId=${games[0].nodeId}&roomId=tower`);

  const game = part(page, 'game-frame').contentFrame();
  await expect(game.getByRole('radio', { name: bengali.rooms.tower })).toBeChecked();
  await expect(figure(game, bengali.balance)).toHaveText('১,০০০.০০€');
  await game.getByRole('radio', { name: '২,০০০€' }).check();
  await game.getByRole('button', { name: bengali.reels.spin }).click();
  await expect(game.getByRole('status')).toHaveText(bengali.refusals.noFunds);
  await expect.poll(() => heard).toEqual([{ type: 'livery:balance' }, { type: 'livery:balance' }]);

  // The strictest sandbox leaves a frame no origin of its own.
  await part(page, 'game-frame').evaluate((frame: HTMLIFrameElement) => {
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.src = frame.src.replace('tower', 'porch');
  });
  await expect(game.getByRole('radio', { name: bengali.rooms.porch })).toBeChecked();
  const font = await game.locator('body').evaluate(async () => {
    const faces = await document.fonts.load('1em "Noto Sans Scripts"', 'অ');
    const fetches = performance.getEntriesByType('resource').filter(({ name }) => name.includes('bengali'));
    return [faces[0]?.status, ...fetches.map((one) => (one as PerformanceResourceTiming).initiatorType)];
  });
  expect(font).toEqual(['loaded', 'link']);
  await expect(figure(game, bengali.balance)).toHaveText('১,০০০.০০€');
});
