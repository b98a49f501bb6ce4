// Each sample brand's home page as `livery serve` sends it: Lighthouse's mobile audit, and a really slowed visit.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Page, chromium, devices } from '@playwright/test';
import lighthouse from 'lighthouse';
import { throttling } from 'lighthouse/core/config/constants.js';
import { packageRoot } from '../../cli/package-root.ts';
import { freePort } from '../../cli/tasks/postgres.js';
import { launchOptions } from '../support/launch-options.ts';
import { createProject } from '../support/project.ts';
import { homeScriptBytes, scriptBudgetBytes } from '../support/script-size.ts';
import { median } from './median.ts';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, 'settle-seconds': { type: 'string', default: '60' } },
});

const goals = {
  performance: { least: 90 },
  accessibility: { least: 100 },
  'best-practices': { least: 100 },
  seo: { least: 100 },
  'LCP, s': { most: 1.5 },
  CLS: { most: 0.02 },
  'script, kB': { most: scriptBudgetBytes / 1000 },
  'tiles, s': { most: 4 },
  'Login after tiles, s': { most: 4 },
  'Login tapped at first paint, s': { most: 4 },
  'the same from the address, s': { most: 4 },
} as Record<string, { least?: number; most?: number }>;

const project = await createProject();
await cp(join(packageRoot, 'merchants'), join(project.root, 'merchants'), { recursive: true });
const { merchants } = await project.start('serve');
const port = await freePort();
const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, `--remote-debugging-port=${port}`],
});
const complaints = new Set<string>();

async function audit(url: string) {
  // Each is a first visit, as from Lighthouse's own command, which starts with a new profile.
  const { lhr } = (await lighthouse(url, { port, logLevel: 'error', clearStorageTypes: ['all'] }))!;
  if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
  for (const { id, auditRefs } of Object.values(lhr.categories)) {
    const failed = auditRefs.filter(
      (ref) => id !== 'performance' && ref.weight > 0 && lhr.audits[ref.id].score === 0,
    );
    for (const ref of failed)
      complaints.add(`${url} ${ref.id} ${JSON.stringify(lhr.audits[ref.id].details).slice(0, 1500)}`);
  }
  return {
    ...Object.fromEntries(Object.values(lhr.categories).map(({ id, score }) => [id, score! * 100])),
    'LCP, s': lhr.audits['largest-contentful-paint'].numericValue! / 1000,
    CLS: lhr.audits['cumulative-layout-shift'].numericValue!,
  };
}

async function onPhone<Result>(work: (page: Page) => Promise<Result>) {
  const context = await browser.newContext(devices['Moto G4']);
  return work(await context.newPage()).finally(() => context.close());
}

/** Opens a page with an empty cache, under the settings that Lighthouse applies. Gives a stopwatch. */
async function openSlowly(page: Page, url: string) {
  const slow = throttling.mobileSlow4G;
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: slow.requestLatencyMs,
    downloadThroughput: (slow.downloadThroughputKbps * 1024) / 8,
    uploadThroughput: (slow.uploadThroughputKbps * 1024) / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slow.cpuSlowdownMultiplier });
  const start = performance.now();
  await page.goto(url, { waitUntil: 'commit' });
  return async (selector: string) => {
    await page.waitForFunction((wanted) => document.querySelector(wanted)?.checkVisibility(), selector);
    return (performance.now() - start) / 1000;
  };
}

const [login, loginForm] = ['[data-part="account"] a[href$="/login"]', 'dialog input[type="password"]'];
const tapLogin = (page: Page) => page.locator(login).first().dispatchEvent('click');

async function visit(url: string) {
  const patient = await onPhone(async (page) => {
    const shown = await openSlowly(page, url);
    const tiles = await shown('[data-part="game-tile"]');
    await tapLogin(page);
    return { 'tiles, s': tiles, 'Login after tiles, s': (await shown(loginForm)) - tiles };
  });
  const hasty = await onPhone(async (page) => {
    const shown = await openSlowly(page, url);
    const painted = await shown(login);
    await tapLogin(page);
    const opened = await shown(loginForm);
    return { 'Login tapped at first paint, s': opened - painted, 'the same from the address, s': opened };
  });
  return { ...patient, ...hasty };
}

try {
  // The server plays the samples' history after it listens, on the cores that the browser needs.
  await sleep(Number(values['settle-seconds']) * 1000);
  for (const { id, url } of merchants) {
    const script = (await onPhone((page) => homeScriptBytes(page, url))) / 1000;
    const runs: Record<string, number>[] = [];
    for (let round = 0; round < Number(values.rounds); round++)
      runs.push({ ...(await audit(url)), ...(await visit(url)), 'script, kB': script });
    console.log(id);
    for (const [name, { least = 0, most = Infinity }] of Object.entries(goals)) {
      const figure = median(runs.map((run) => run[name]));
      const isMet = figure >= least && figure <= most;
      if (!isMet) process.exitCode = 1;
      console.log(
        `  ${name.padEnd(32)} ${Number(figure.toPrecision(4))}  ${isMet ? 'meets' : 'MISSES'} ${least || most}`,
      );
    }
  }
  for (const complaint of complaints) console.log(complaint);
} finally {
  await browser.close();
  await project.dispose();
}
