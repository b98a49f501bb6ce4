import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { expect, test } from '../support/browser.ts';
import { addStaff, callStaff, openConsole } from '../support/console.ts';
import { registerMember } from '../support/accounts.ts';
import { desktop, expectSound, part, phone } from '../support/screens.ts';
import { readXlsx } from '../support/spreadsheets.ts';

async function exported(page: Page, type: 'CSV' | 'XLSX') {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: `Export as ${type}` }).click();
  return readFile(await (await download).path());
}

const figure = (page: Page, name: string) =>
  part(page, 'totals').locator('dl > div').filter({ hasText: name }).locator('dd');

/** Whether the canvas has a pixel in the colour that its key gives to the first series. */
const isDrawn = (chart: Locator) =>
  chart.evaluate((element) => {
    const canvas = element.querySelector('canvas');
    if (!canvas?.width) return false;
    const colour = getComputedStyle(element.querySelector('[data-swatch]')!).color;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, at) => at % 4 === 0 && `rgb(${red}, ${data[at + 1]}, ${data[at + 2]})` === colour);
  });

test('finance opens on the dashboard, whose figures, charts and export agree @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({ currency: 'EUR', timeZone: 'Asia/Dhaka' });
  const before = (await callStaff(brand, 'dashboard')).totals;
  await registerMember(brand);
  const registrations = before.registrations + 1;
  // A demo gives each new player 1,000.
  const balances = Number(before.balances) + 1000;

  await page.setViewportSize(desktop);
  await openConsole(page, brand, '', await addStaff(brand, 'finance'));
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
  await page.getByRole('button', { name: 'Previous 30 days' }).click();
  await expect(part(page, 'table').getByRole('row')).toHaveCount(31);
  await expect(figure(page, 'Registrations')).toHaveText(String(registrations));
  await expect(figure(page, 'Player balances')).toContainText(Math.floor(balances).toLocaleString('en'));

  const chart = part(page, 'chart').filter({ hasText: 'New players' });
  await expect(chart.getByRole('row')).toHaveCount(31);
  await expect.poll(() => isDrawn(chart)).toBe(true);
  await page.getByRole('button', { name: /(dark|light)/i }).click();
  await expect.poll(() => isDrawn(chart)).toBe(true);
  await expectSound(page);

  const lines: string[][] = parse(await exported(page, 'CSV'), { bom: true });
  expect(lines).toHaveLength(32);
  expect(lines[31].slice(0, 2)).toEqual(['Total', String(registrations)]);
  expect(readXlsx(await exported(page, 'XLSX'))[31].at(-1)).toBeCloseTo(balances);

  await page.setViewportSize(phone);
  await expect
    .poll(async () => (await chart.locator('canvas').boundingBox())?.width)
    .toBeLessThan(phone.width);
  await expectSound(page);

  await openConsole(page, brand, '', await addStaff(brand, 'support'));
  await expect(page.getByRole('heading', { name: 'Deposits', level: 1 })).toBeVisible();
});

test('the menu folds, a table without pages exports, and Bengali has its font @full', async ({
  page,
  merchant,
}) => {
  const brand = await merchant({ languages: { default: 'en', supported: ['en', 'bn'] } });
  await page.setViewportSize(desktop);
  await openConsole(page, brand, '/registration');
  const menu = page.getByRole('navigation');
  await expect(menu.getByRole('link', { name: 'Registration' })).toBeInViewport();
  const fields = await part(page, 'table').locator('tbody td:first-child').first().innerText();
  expect(parse(await exported(page, 'CSV'), { bom: true })[1][0]).toBe(fields);

  await menu.getByRole('button', { name: 'Queues' }).click();
  await page.reload();
  await expect(menu.getByRole('button', { name: 'Queues' })).toHaveAttribute('aria-expanded', 'false');
  await expect(menu.getByRole('link', { name: 'Withdrawals' })).toBeHidden();

  await menu.getByRole('link', { name: 'Content' }).click();
  await page.getByRole('button', { name: 'New banner' }).click();
  const dialog = page.getByRole('dialog');
  const font = page.waitForResponse(/noto-sans-bengali.*woff2/);
  await dialog
    .getByRole('button', { name: /Bangla|Bengali/ })
    .first()
    .click();
  await dialog.locator('input[lang="bn"]').fill('স্বাগতম');
  expect((await font).ok()).toBe(true);
  await expect(dialog.getByRole('group', { name: /Language/ }).first()).toHaveCSS('border-top-width', '0px');
});
