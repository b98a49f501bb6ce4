import type { Page } from '@playwright/test';
import { getStateNodes } from 'xstate/graph';
import { contract as machine } from '../../runtime/machines.ts';
import { type ContractKind, contractKinds } from '../../schemas/contracts.ts';
import { field, fill, loseNext, outages, press, refusals } from '../support/account-forms.ts';
import { callApi, demoPassword, logIn } from '../support/accounts.ts';
import { expect, test } from '../support/browser.ts';
import { expectSoundBooks } from '../support/cashier-steps.ts';
import { callStaff, openConsole } from '../support/console.ts';
import { flat, tier } from '../support/contract-terms.ts';
import {
  brandWithOffer,
  contractFlags,
  contractPages,
  demoAgent,
  offer,
  sign,
} from '../support/contracts.ts';
import { startLivery } from '../support/livery.ts';
import { gameFrame } from '../support/play.ts';
import { createProject } from '../support/project.ts';
import { desktop, expectSound, part, phone, recordCalls, withGames } from '../support/screens.ts';

const config = { currency: 'EUR', flags: contractFlags };
const pageOf = (brand: { url: string }, kind: ContractKind) => `${brand.url}agentHome/${contractPages[kind]}`;
const dialog = (page: Page) => page.getByRole('dialog');
const downlineRow = (page: Page) => page.getByRole('row').filter({ hasText: 'subagent' });

/** Presses the buttons of the open dialog in turn. */
async function take(page: Page, ...names: string[]) {
  for (const name of names) await dialog(page).getByRole('button', { name, exact: true }).click();
}

async function finish(page: Page, outcome: string) {
  await expect(dialog(page).getByText(outcome, { exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
}

async function sendOffer(page: Page, kind: ContractKind, rate: string) {
  await fill(
    page,
    kind === 'realtime' ? { 'Profit salary rate': rate, 'Loss salary rate': rate } : { Rate: rate },
  );
  await take(page, 'Send offer');
  await finish(page, 'Offer sent');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const kind of contractKinds) {
  test(`two agents agree, lower and end a ${kind} contract @full`, async ({ page, context, merchant }) => {
    test.slow();
    const { brand, agent } = await brandWithOffer(merchant, config, kind);
    const sub = await context.newPage();
    await logIn(page, brand, agent);
    await logIn(sub, brand, 'subagent');
    const address = pageOf(brand, kind);
    await sub.goto(address);
    await expect(sub.getByText('Ask your agent for an offer.')).toBeVisible();

    await page.goto(address);
    await take(page, 'Accept');
    await finish(page, 'Offer accepted');

    async function offerDown(rate: string) {
      await press(page, 'Manage: subagent');
      await take(page, 'Make an offer');
      await sendOffer(page, kind, rate);
    }
    async function answer(action: string, outcome: string) {
      await sub.reload();
      await take(sub, action);
      await finish(sub, outcome);
      await page.reload();
    }

    await press(page, 'Make an offer: subagent');
    await sendOffer(page, kind, '0.5');
    await press(page, 'Manage: subagent');
    await take(page, 'Withdraw offer', 'Withdraw offer');
    await finish(page, 'Offer withdrawn');
    await offerDown('1');
    await answer('Reject', 'Offer rejected');
    await expect(downlineRow(page)).toContainText('Rejected');
    await offerDown('১.৫');
    await answer('Accept', 'Offer accepted');
    await expect(downlineRow(page)).toContainText('Active1.5%');

    await offer(brand, agent, kind, flat(kind, '1'));
    await page.reload();
    await take(page, 'Accept');
    await expect(part(page, 'contract-warning').getByRole('listitem')).toHaveText([
      'subagentDirect downline',
    ]);
    await take(page, 'Proceed');
    await finish(page, 'Offer accepted');
    await expect(downlineRow(page)).toContainText('Terminated');
    await sub.goto(`${brand.url}member/messageV2`);
    await expect(part(sub, 'message').first()).toContainText('because their own has changed');

    await offerDown('0.8');
    await sub.goto(address);
    await take(sub, 'Accept');
    await finish(sub, 'Offer accepted');
    await sub.getByRole('link', { name: 'Manage', exact: true }).click();
    await take(sub, 'Terminate', 'Terminate');
    await finish(sub, 'Contract terminated');
    await expect(sub.getByText('Ask your agent for an offer.')).toBeVisible();
  });
}

test('each fault and refusal is explained, and every state is met @full', async ({
  page,
  merchant,
  guard,
  flows,
}) => {
  test.slow();
  guard.allow(refusals, outages);
  const { brand, agent } = await brandWithOffer(merchant, config, 'dividend');
  const subagent = await demoAgent(brand, 'subagent');
  const fromHouse = (rate: string) => offer(brand, agent, 'dividend', flat('dividend', rate));
  await page.setViewportSize(phone);
  await logIn(page, brand, agent);
  await page.goto(pageOf(brand, 'dividend'));
  await expect(part(dialog(page), 'terms')).toContainText('2%');

  const tiers = [tier('25'), tier('30', { validBet: '250000', netRevenue: '12500', activeMembers: 20 })];
  const contractId = await offer(brand, agent, 'dividend', { tiers });
  await take(page, 'Accept');
  await expect(dialog(page).getByRole('alert')).toContainText('This offer has changed');
  await take(page, 'Back');
  await expect(part(dialog(page), 'terms')).toContainText('€250,000.00€12,500.002030%');
  await expectSound(page);
  await callStaff(brand, 'endContract', { contractId, action: 'withdraw', reason: 'A slip' });
  await take(page, 'Accept');
  await expect(dialog(page).getByRole('alert')).toContainText('This offer has been withdrawn');
  await fromHouse('5');
  await page.reload();
  await take(page, 'Reject');
  await finish(page, 'Offer rejected');
  await fromHouse('30');
  await page.reload();
  await loseNext(page, '/wps/agent/contracts/dividend', { afterServer: true });
  await take(page, 'Accept', 'Retry');
  await finish(page, 'Offer accepted');

  await press(page, 'Make an offer: subagent');
  await expect(field(page, 'Rate')).toHaveAccessibleDescription('At most 30%');
  await fill(page, { Rate: '31' });
  await expect(field(page, 'Rate')).toHaveAccessibleDescription('This is above your own rate of 30%');
  await fill(page, { Rate: '20' });
  await take(page, 'Add a tier');
  const second = (label: string) => field(page, label).nth(1);
  await second('Rate').fill('١٥');
  await expect(second('Period valid bet')).toHaveAccessibleDescription(/must ask for more/);
  await second('Period valid bet').fill('৫,০০০');
  await take(page, 'Send offer');
  await expect(second('Rate')).toHaveAccessibleDescription(/must pay more/);
  await expectSound(page);

  // The agent's own rate falls while they type.
  await second('Rate').fill('28');
  await sign(brand, agent, 'dividend', flat('dividend', '25'));
  await take(page, 'Send offer');
  await expect(dialog(page).getByRole('alert')).toContainText('more than your own contract');
  await expect(second('Rate')).toHaveAccessibleDescription('At most 25%');
  await second('Rate').fill('25');
  await take(page, 'Send offer');
  await finish(page, 'Offer sent');
  await press(page, 'Manage: subagent');
  await expect(part(dialog(page), 'terms')).toContainText('€5,000.00€0.00025%');
  await take(page, 'Withdraw offer', 'Withdraw offer');
  await finish(page, 'Offer withdrawn');

  await sign(brand, subagent, 'dividend', flat('dividend', '20'), agent);
  await page.goto(`${brand.url}agentHome?contract=dividend`);
  await take(page, 'Terminate', 'Terminate');
  await expect(part(page, 'contract-warning')).toContainText('subagent');
  await expectSound(page);
  await take(page, 'Proceed');
  await finish(page, 'Contract terminated');

  const leaves = getStateNodes(machine.root).filter(({ type }) => type !== 'compound');
  expect(new Set(await flows.states('contract'))).toEqual(new Set(leaves.map(({ path }) => path.join('.'))));
});

test('staff offer, withdraw and terminate house contracts @full', async ({ page, merchant }) => {
  const brand = await merchant(config);
  const [agent, subagent] = [await demoAgent(brand, 'agent'), await demoAgent(brand, 'subagent')];
  await page.setViewportSize(desktop);
  await openConsole(page, brand, '/contracts');
  await press(page, 'New offer');
  await expect(field(page, 'Agent').getByRole('option')).toHaveText(['agent']);
  await field(page, 'Type').selectOption('Hourly salary');
  await take(page, 'Continue');
  await sendOffer(page, 'hourly', '1,25');
  expect((await callApi(brand, 'consolidatedFunds', {}, agent.token)).contracthoursalreq).toBe('pending');
  await expect(page.locator('tbody tr')).toHaveText([/^agentHourly salaryOffered1\.25%/]);
  await expectSound(page);
  await press(page, 'Manage');
  await take(page, 'Withdraw offer');
  await fill(page, { Reason: 'Wrong rate' });
  await take(page, 'Withdraw offer');
  await finish(page, 'Offer withdrawn');

  await sign(brand, agent, 'daily', flat('daily', '2'));
  await sign(brand, subagent, 'daily', flat('daily', '1'), agent);
  await openConsole(page, brand, `/players/${brand.id}/${agent.id}?tab=contracts`);
  await press(page, 'Manage');
  await take(page, 'Terminate');
  await fill(page, { Reason: 'Left the programme' });
  await take(page, 'Terminate');
  await expect(part(page, 'contract-warning')).toContainText('subagent');
  await take(page, 'Proceed');
  await finish(page, 'Contract terminated');
  await expect(page.locator('tbody tr')).toHaveText([/Daily salaryTerminated/, /Hourly salaryWithdrawn/]);
});

test('a page comes and goes with its flag, and My income stays @full', async ({ page, merchant }) => {
  const { brand, agent } = await brandWithOffer(merchant, { flags: { agentHourlySalary: false } });
  const links = page.getByRole('link', { name: /income$|salary$|^Dividend$/ });
  await page.setViewportSize(desktop);
  await logIn(page, brand, agent);
  await page.goto(`${brand.url}agentHome/agentRevenueReport`);
  await finish(page, 'Open offer');
  await expect(links).toHaveText(['My income', 'Dividend', 'Daily salary', 'Real-time salary']);

  await callStaff(brand, 'setFlag', { name: 'agentContracts', on: false });
  const calls = recordCalls(page);
  await page.goto(`${brand.url}agentHome/agentRevenueReport?contract=daily`);
  await expect(page.getByText('No statements')).toBeVisible();
  await expect(links).toHaveText(['My income']);
  expect(calls.filter(({ path }) => /consolidated|contracts/.test(path))).toEqual([]);
});

test('a real bet becomes a statement, and its commission becomes cash @full', async ({ page, guard }) => {
  test.slow();
  guard.allow(outages);
  const project = await createProject({ embedded: true });
  await project.write('timed', ...withGames('code,name,category,minBet', ['gems,Gems,RNG,1'], config));
  const preload = new URL('../support/fast-forward.mjs', import.meta.url);
  const server = await startLivery(['serve', '--data-dir', project.dataDir], {
    cwd: project.root,
    env: { LIVERY_DEMO_PASSWORD: demoPassword, NODE_OPTIONS: `--import ${preload.href}` },
  });
  try {
    const [site] = server.merchants;
    const top = await demoAgent(site, 'agent');
    await sign(site, top, 'realtime', flat('realtime', '50'));
    await sign(site, await demoAgent(site, 'subagent'), 'realtime', flat('realtime', '20'), top);
    server.signal('SIGUSR2');

    await page.setViewportSize(desktop);
    const token = await logIn(page, site, 'player');
    const [{ nodeId }] = (await callApi(site, 'gameList', { gameType: 'RNG' })).games;
    await page.goto(`${site.url}seamless?vassalage=ACME&gameType=RNG&nodeId=${nodeId}`);
    await gameFrame(page).getByRole('radio', { name: '€1', exact: true }).check();
    // A stake that only comes back is neither won nor lost.
    const bets = async () => (await callApi(site, 'betRecord', {}, token)).rows;
    for (let spins = 1; (await bets()).every(({ stake, payout }) => stake === payout); spins++) {
      await gameFrame(page).getByRole('button', { name: 'Spin' }).click();
      await expect.poll(bets).toHaveLength(spins);
      await expect(gameFrame(page).getByRole('status')).toHaveText(/No prize|You win|comes back/);
    }
    server.signal('SIGUSR2');

    const agent = await demoAgent(site, 'agent');
    const commission = async () => (await callApi(site, 'commission', {}, agent.token)).balance;
    const cash = async () => Number((await callApi(site, 'balance', {}, agent.token)).balance);
    await expect.poll(commission, { timeout: 45_000 }).toBe('0.30');
    const before = await cash();
    await logIn(page, site, agent);
    await page.goto(`${site.url}agentHome/agentRevenueReport`);
    await expect(part(page, 'totals')).toHaveText('Gross€0.50To sub-agents€0.20Result+€0.30');
    await expectSound(page);
    await press(page, 'Details');
    await expect(part(page, 'statement-sum')).toContainText(
      /€1\.00.*50%=Gross€0\.50−To sub-agents€0\.20=Result€0\.30/,
    );
    await expectSound(page);
    await page.keyboard.press('Escape');

    await press(page, 'Move to cash');
    await fill(page, { Amount: '0.31' });
    await take(page, 'Move money');
    await expect(field(page, 'Amount')).toHaveAccessibleDescription('The most is €0.30');
    await fill(page, { Amount: '0.30' });
    await loseNext(page, '/wps/agent/commission/move', { afterServer: true });
    await take(page, 'Move money', 'Retry');
    await expect(part(page, 'commission')).toContainText(/€0\.00.*€0\.30 was moved to your cash/);
    expect((await cash()) - before).toBeCloseTo(0.3, 5);

    await openConsole(page, site, '/settlements?days=all');
    await expect(part(page, 'totals')).toHaveText('Total€0.50');
    await page.getByRole('table').getByRole('link', { name: 'Statements' }).click();
    await expect(page.locator('tbody tr')).toHaveCount(2);
    await downlineRow(page).getByRole('button', { name: 'Details' }).click();
    await expect(part(page, 'statement-sum')).toContainText('=Result€0.20');
    await expectSound(page);
    await page.goto('about:blank');
    await expectSoundBooks(project);
  } finally {
    await server.stop();
    await project.dispose();
  }
});
