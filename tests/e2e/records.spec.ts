import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { addDays, dayOf, wallTime } from '../../schemas/rules/days.ts';
import { callApi, logIn, registerMember } from '../support/accounts.ts';
import { type Brand, expect, test } from '../support/browser.ts';
import { openConsole } from '../support/console.ts';
import { editReply, expectSound, part, phone, recordCalls, withGames } from '../support/screens.ts';
import { spinByApi } from '../support/spin.ts';
import { readXlsx } from '../support/spreadsheets.ts';

// The reader is 17 hours behind the merchant, so mostly on another day.
const timeZone = 'Asia/Dhaka';
test.use({ timezoneId: 'Pacific/Pago_Pago' });

const site = (config = {}) =>
  withGames('code,name,minBet', ['sums,=1+1 পদ্মা,1'], { currency: 'EUR', timeZone, ...config });

/** A new member who has staked €1 on each of this many spins. */
async function playerOf(brand: Brand, spins: number) {
  const member = await registerMember(brand);
  await spinByApi(brand, member.token, 'sums', spins);
  return { ...member, balance: Number((await callApi(brand, 'balance', {}, member.token)).balance) };
}

const rows = (page: Page) => part(page, 'table').locator('tbody tr');
const total = (page: Page, name: string) => part(page, 'totals').locator(`dt:text-is("${name}") + dd`);
const euros = (amount: number, signDisplay: 'auto' | 'exceptZero' = 'auto') =>
  amount.toLocaleString('en', { style: 'currency', currency: 'EUR', signDisplay });

async function exported(page: Page, type: 'CSV' | 'XLSX') {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: `Export as ${type}` }).click();
  return readFile(await (await download).path());
}

test('a player’s records, their totals and their exports agree with the balance @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant(...site());
  const player = await playerOf(brand, 22);
  const profit = Math.round((player.balance - 1000) * 100) / 100;
  await logIn(page, brand, player);
  await page.goto(`${brand.url}member/personalHistoryCopy`);

  await expect(rows(page)).toHaveCount(20);
  await expect(page.getByText(`Time zone: ${timeZone}`)).toBeVisible();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await expect(total(page, 'Stake')).toHaveText('€22.00');
  await expect(total(page, 'Profit or loss')).toHaveText(euros(profit, 'exceptZero'));
  await expectSound(page);

  const [newest] = (await callApi(brand, 'betRecord', {}, player.token)).rows;
  const lines: Record<string, string>[] = parse(await exported(page, 'CSV'), { bom: true, columns: true });
  expect(lines).toHaveLength(23);
  expect(lines[0]).toMatchObject({
    Game: "'=1+1 পদ্মা",
    [`Settled (${timeZone})`]: wallTime(new Date(newest.time), timeZone),
  });
  expect(lines[22]).toMatchObject({
    Game: 'Total',
    'Stake (EUR)': '22.00',
    'Profit or loss (EUR)': profit.toFixed(2),
  });
  const sheet = readXlsx(await exported(page, 'XLSX'));
  expect([sheet[1][0], sheet[23].at(-1)]).toEqual(['=1+1 পদ্মা', profit]);

  await page.getByRole('combobox', { name: 'Funds' }).selectOption('Bonus bets');
  await expect(page.getByText('No settled bets')).toBeVisible();
  await expect(page).toHaveURL(/\?funds=bonus$/);

  await page.getByRole('link', { name: 'Account record' }).click();
  await expect(rows(page)).toHaveText([/Play money.*\+€1,000\.00€1,000\.00$/]);
  await page.getByRole('link', { name: 'Profit and loss' }).click();
  await expect(page.getByRole('img', { name: /^Profit or loss by day\. Highest/ })).toBeVisible();
  await expect(total(page, 'Rounds')).toHaveText('22');
  await page.getByRole('link', { name: 'Credit report' }).click();
  await expect(total(page, 'Opening balance')).toHaveText('€0.00');
  await expect(total(page, 'Closing balance')).toHaveText(euros(player.balance));
});

test('on a phone in Bengali, rows are cards and a chosen range goes out as Gregorian days @full', async ({
  page,
  merchant,
}) => {
  await page.setViewportSize(phone);
  const brand = await merchant(...site({ languages: { default: 'bn', supported: ['bn'] } }));
  await logIn(page, brand, await playerOf(brand, 2));
  for (const name of ['personalHistoryCopy', 'transactionHistory', 'creditReport', 'personalProfit']) {
    await page.goto(`${brand.url}member/${name}`);
    await expect(rows(page).first()).toBeVisible();
    await expect(part(page, 'member-menu').locator('[aria-current]')).toBeInViewport({ ratio: 0.95 });
    expect(await part(page, 'table').evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
    await expectSound(page);
  }

  const calls = recordCalls(page);
  const today = dayOf(new Date(), timeZone);
  await page.getByRole('button', { name: 'তারিখ বাছুন' }).click();
  await page.getByLabel('শুরু').fill(addDays(today, 2));
  await page.getByRole('button', { name: 'দেখুন', exact: true }).click();
  await expect(page.getByRole('alert')).toHaveText('শুরুর দিন শেষের দিনের পরে হতে পারে না।');
  await page.getByLabel('শুরু').fill('2025-03-10');
  await page.getByLabel('শেষ', { exact: true }).fill('2025-03-11');
  await page.getByRole('button', { name: 'দেখুন', exact: true }).click();
  await expect(page.getByText('নিষ্পত্তি হওয়া কোনো বাজি নেই')).toBeVisible();
  expect(calls.findLast(({ path }) => path.endsWith('/profit'))?.query).toMatchObject({
    from: '2025-03-10',
    to: '2025-03-11',
  });
});

test('a failure offers Retry, the longest export is whole, and a longer one is refused @full', async ({
  page,
  merchant,
  guard,
}) => {
  const brand = await merchant(...site());
  await logIn(page, brand, await playerOf(brand, 1));
  guard.allow('records/bets');
  await page.route('**/wps/records/bets*', (route) => route.abort());
  await page.goto(`${brand.url}member/personalHistoryCopy?page=9&from=nonsense&category=NONE`);
  await expect(page.getByRole('alert')).toContainText('Network');
  await page.unroute('**/wps/records/bets*');
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.getByRole('button', { name: 'Go to the first page' }).click();
  await expect(rows(page)).toHaveCount(1);

  let hasMore = true;
  await editReply(page, 'betRecord', (reply) =>
    Object.assign(reply, { hasMore, rows: Array(10_000).fill(reply.rows[0]) }),
  );
  await page.getByRole('button', { name: 'Export as XLSX' }).click();
  await expect(page.getByRole('alert')).toContainText('Nothing was exported: the limit on rows is 10,000');
  hasMore = false;
  expect(readXlsx(await exported(page, 'XLSX'))).toHaveLength(10_002);
});

test('staff see the same records on the player’s page @full', async ({ page, merchant }) => {
  const brand = await merchant(...site());
  const player = await playerOf(brand, 3);
  await openConsole(page, brand, `/players?q=${player.username}`);
  await page.getByRole('link', { name: player.username }).click();
  await page.getByRole('tab', { name: 'Bets' }).click();
  await expect(rows(page)).toHaveCount(3);
  await expectSound(page);
  expect(readXlsx(await exported(page, 'XLSX'))).toHaveLength(5);
  await page.getByRole('tab', { name: 'Transactions' }).click();
  await expect(rows(page)).toHaveText([/Play money/]);
  await page.getByRole('tab', { name: 'Profit and loss' }).click();
  await expect(total(page, 'Stake')).toHaveText('€3.00');
  await page.getByRole('tab', { name: 'Statement' }).click();
  await expect(total(page, 'Closing balance')).toHaveText(euros(player.balance));
});
