import { brotliCompressSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect } from './browser.ts';
import { openLobby } from './screens.ts';

export const scriptBudgetBytes = 140_000;

/** All script that home has run once its rows are filled, fetched or inline, at brotli's highest level. */
export async function homeScriptBytes(page: Page, url: string) {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await openLobby(page, url);
  await expect(page.locator('main li[aria-hidden], [data-part="loader"]')).toHaveCount(0);
  await page.waitForLoadState('networkidle');
  const inline = await page.locator('script:not([src]):not([type="application/json"])').allTextContents();
  expect(scripts.length).toBeGreaterThan(0);
  return [...(await Promise.all(scripts)), ...inline].reduce(
    (sum, body) => sum + brotliCompressSync(body).length,
    0,
  );
}
