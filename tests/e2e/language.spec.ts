import { type CallName, calls } from '../../schemas/api/calls.ts';
import { logIn } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { everyKind } from '../support/play.ts';

test('the lists, the help and a lottery launch carry the language on screen @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({ ...everyKind, languages: { default: 'en', supported: ['en', 'bn'] } });
  await logIn(page, brand);
  await page.goto(`${brand.url}bn/`);
  await page.waitForFunction(() => localStorage.getItem('lang') === 'BN');

  for (const [address, name, field] of [
    ['rng', 'gameList', 'language'],
    ['hot', 'hotGames', 'language'],
    ['favorite', 'favouriteList', 'language'],
    ['winners', 'winners', 'language'],
    ['help', 'helpCenter', 'lang'],
    ['lottery', 'launchGame', 'language'],
  ] satisfies [string, CallName, string][]) {
    const [request] = await Promise.all([
      page.waitForRequest((sent) => new URL(sent.url()).pathname === calls[name].path),
      page.goto(brand.url + address),
    ]);
    const fields = request.postDataJSON() ?? Object.fromEntries(new URL(request.url()).searchParams);
    expect([name, fields[field], request.headers().language]).toEqual([name, 'BN', 'BN']);
  }
});
