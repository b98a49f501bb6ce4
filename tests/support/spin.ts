// Play in the sandbox vendor's game, for browser tests of what play earns.
import type { Page } from '@playwright/test';
import { toUnits } from '../../schemas/rules/money.ts';
import { callApi } from './accounts.ts';
import { expect } from './browser.ts';
import { gameFrame } from './play.ts';
import { withGames } from './screens.ts';

/** The arguments of `merchant` for a brand in euros with one slot, whose players start with 100. */
export const withOneSlot = () =>
  withGames('code,name,category,minBet', ['gems,Gems,RNG,1'], {
    currency: 'EUR',
    server: { wallet: { openingGrant: '100' } },
  });

/** Stakes one euro, and gives the profit in units, since the reels are really random. */
export async function spinOnce(page: Page, brand: { url: string }, token: string) {
  const settled = async () => (await callApi(brand, 'betRecord', {}, token)).totals;
  const before = await settled();
  const [{ nodeId }] = (await callApi(brand, 'gameList', { gameType: 'RNG' })).games;
  await page.goto(`${brand.url}seamless?vassalage=ACME&gameType=RNG&nodeId=${nodeId}`);
  await gameFrame(page).getByRole('radio', { name: '€1', exact: true }).check();
  await gameFrame(page).getByRole('button', { name: 'Spin' }).click();
  await expect.poll(settled).toMatchObject({ rounds: before.rounds + 1 });
  return toUnits((await settled()).profit)! - toUnits(before.profit)!;
}
