// A brand without any of the content, support and reward features.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../cli/package-root.ts';
import { calls } from '../../schemas/api/calls.ts';
import { featureById, features } from '../../schemas/features.ts';
import { type FlagName, flags } from '../../schemas/flags.ts';
import { keysOf } from '../../schemas/keys.ts';
import { logIn } from '../support/accounts.ts';
import { expect, sharedServer, test } from '../support/browser.ts';
import { openConsole } from '../support/console.ts';
import { desktop, expectSound, openLobby, part, phone, recordCalls } from '../support/screens.ts';

const off = keysOf(flags).filter((name) => ['CONTENT', 'REWARDS', 'TICKETS'].includes(flags[name].parent));
const isOff = (name: FlagName | undefined) => name !== undefined && off.includes(name);
const gone = keysOf(features).filter((id) => isOff(featureById(id).flag));
const gatedPaths = Object.values(calls).flatMap(({ modId, path }) =>
  off.some((name) => flags[name].modId === modId) ? path : [],
);
const words =
  /reward|rebate|vip|mission|leaderboard|point|bonus|prize|invite|promotion|announce|news|blog|partner|download|chat|feedback/i;

test('with their flags off, a site has none of their files, entries or calls, and no gap @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({ flags: Object.fromEntries(off.map((name) => [name, false])) });
  const manifest: Record<string, { file: string }> = JSON.parse(
    readFileSync(join(packageRoot, 'dist/runtime/client/.vite/manifest.json'), 'utf8'),
  );
  const theirs = Object.entries(manifest).flatMap(([key, { file }]) =>
    gone.some((id) => key.startsWith(`features/${id}/`)) ? file : [],
  );
  const shipped = readdirSync(join(sharedServer().root, 'sites', brand.id, 'assets')).map(
    (name) => `assets/${name}`,
  );
  expect(theirs.length).toBeGreaterThanOrEqual(gone.length);
  expect(shipped.filter((file) => theirs.includes(file))).toEqual([]);

  const made = recordCalls(page);
  await logIn(page, brand);
  for (const viewport of [desktop, phone]) {
    await page.setViewportSize(viewport);
    await openLobby(page, brand.url);
    await expect(part(page, 'balance').first()).toBeVisible();
    const blanks = await page
      .locator('main > * > *, nav li, footer li')
      .evaluateAll((all) =>
        all
          .filter(
            (one) =>
              one.clientHeight > 0 &&
              !one.textContent &&
              !one.querySelector('svg, img, input, [data-part="winners"]'),
          )
          .map((one) => one.outerHTML),
      );
    expect(blanks).toEqual([]);
    await page.goto(`${brand.url}member`);
    await expect(part(page, 'member-menu').getByRole('link', { name: 'Withdraw' })).toBeVisible();
    const entries = await page
      .locator(':is(header, nav, footer, [data-part="member-menu"]) :is(a, button, h2, h3)')
      .allTextContents();
    expect(entries.filter((text) => words.test(text))).toEqual([]);
    await expectSound(page);
  }
  const paths = gone
    .flatMap((id) => featureById(id).routes ?? [])
    .map(({ path }) => path.slice(1).replace(':key', 'a'));
  for (const path of [...paths, 'member/rewardCenter', 'member/tickets']) {
    await page.goto(`${brand.url}${path}`);
    await expect(page.getByText('Page not found'), path).toBeVisible();
  }
  expect(made.filter(({ path }) => gatedPaths.includes(path))).toEqual([]);

  await page.setViewportSize(desktop);
  await openConsole(page, brand, '/players');
  await expect(page.getByRole('link', { name: 'Withdrawals' })).toBeVisible();
  expect(
    (await page.getByRole('navigation').locator('a').allTextContents()).filter((text) => words.test(text)),
  ).toEqual([]);
});

test('a brand without games says so on its home page @full', async ({ page, merchant }) => {
  await page.goto((await merchant({ vendors: [] })).url);
  await expect(page.getByRole('main').getByText('No games found')).toBeVisible();
});
