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

/** Stakes one euro on each spin of one of ACME's games, with no page. */
export async function spinByApi(brand: { url: string }, token: string, game: string, spins: number) {
  const { gameUrl } = await callApi(brand, 'launchGame', { vassalage: 'ACME' }, token);
  const { port, pathname } = new URL(gameUrl);
  for (let spin = 0; spin < spins; spin++) {
    const response = await fetch(`http://127.0.0.1:${port}${pathname}/bet`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ game, stake: '1' }),
    });
    expect(await response.json()).not.toHaveProperty('refusal');
  }
}
