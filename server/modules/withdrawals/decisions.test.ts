import { afterEach, expect, test } from 'vitest';
import { minutes } from '../../../tests/support/account-steps.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { acrossBrands } from '../../../tests/support/staff.ts';
import { fundedPlayer, payoutConfig, proofPicture } from '../../../tests/support/withdrawals.ts';
import { refuseErrors } from '../../problem.ts';
import { checkLedger } from '../ledger/check.ts';
import { storeUpload } from '../uploads/store.ts';
import { lapseReceipts } from './receipts.ts';
import { findWithdrawal, hasOpenWithdrawal } from './store.ts';

const { brand, services, advance } = await openPlatform();
const problems = async () => (await checkLedger(services.db)).problems;
afterEach(async () => refuseErrors(await problems()));

async function requested(amount = '300') {
  const site = await brand(payoutConfig({ fee: { fixed: '2' } }, { secondApprovalAbove: '500' }));
  const player = await fundedPlayer(site);
  const { id, orderNumber } = await player.withdraw(amount);
  return { site, player, id, orderNumber, clerk: await site.staff('finance'), colleague: await site.staff() };
}

async function paid() {
  const scene = await requested();
  const { site, player, clerk, id } = scene;
  await clerk.call('approveWithdrawal', { id, seen: 'requested' });
  await clerk.call('payWithdrawal', { id, seen: 'approved', reference: ' TX-1 ' });
  return {
    ...scene,
    dispute: (fields: object) => site.request('disputeReceipt', { id, ...fields }, player.auth),
  };
}

test('approved, paid and confirmed: the fee is its own line, and each step is told and logged', async () => {
  const { site, player, clerk, id, orderNumber } = await paid();
  expect(await player.sees(id)).toMatchObject({
    status: 'paid',
    reference: 'TX-1',
    receiptSecondsLeft: 1800,
  });
  const confirmed = await site.call('confirmReceipt', { id }, player.auth);
  expect(confirmed.steps.map(({ step }) => step)).toEqual(['request', 'approve', 'pay', 'confirm']);
  expect(await site.call('confirmReceipt', { id }, player.auth)).toEqual(confirmed);
  expect(await outcome(site.request('disputeReceipt', { id, received: '1' }, player.auth))).toBe(
    '409 already-decided',
  );

  const entries = services.db.selectFrom('entries').innerJoin('transfers', 'id', 'transfer_id');
  expect(
    await entries
      .select(['account', 'amount'])
      .where('key', '=', `withdrawal:${id}`)
      .orderBy('line')
      .execute(),
  ).toEqual([
    { account: 'hold', amount: -30_000_000n },
    { account: 'payments', amount: 29_800_000n },
    { account: 'fees', amount: 200_000n },
  ]);
  expect(await player.money()).toBe('700 cash, 0 hold');
  expect(await player.notices()).toEqual(['withdrawal-approved 300', 'withdrawal-paid 298']);
  expect(await hasOpenWithdrawal(site.scope, player.id)).toBe(false);
  expect(await site.auditLog()).toMatchObject([
    {
      actor: clerk.name,
      subject: `Withdrawal ${orderNumber}`,
      before: { status: 'requested' },
      after: { status: 'approved' },
    },
    { action: 'payWithdrawal', member_id: player.id, after: { status: 'paid', reference: 'TX-1' } },
  ]);
  expect((await clerk.call('withdrawalReview', { id })).standing).toMatchObject({
    identity: 'none',
    withdrawn: '300',
  });
});

test('a rejection returns all of it with the reason, and repays debt first', async () => {
  const { player, clerk, id } = await requested();
  await player.grant('-750');
  expect(await outcome(clerk.request('rejectWithdrawal', { id, seen: 'requested', reason: ' ' }))).toMatch(
    /^400/,
  );
  await clerk.call('rejectWithdrawal', { id, seen: 'requested', reason: 'Not your account' });
  expect(await player.sees(id)).toMatchObject({ status: 'rejected', reason: 'Not your account' });
  expect(await player.money()).toBe('250 cash, 0 hold');
  expect(await player.notices()).toEqual(['withdrawal-rejected 300 Not your account']);
  expect(await outcome(clerk.request('payWithdrawal', { id, seen: 'rejected', reference: 'x' }))).toBe(
    '409 already-decided',
  );
});

test('debt that arises on hold refuses an approval, but not the record of a payment that was made', async () => {
  const { player, clerk, id } = await requested();
  const approving = () => outcome(clerk.request('approveWithdrawal', { id, seen: 'requested' }));
  await player.grant('-750');
  expect(await approving()).toBe('409 in-debt');
  await player.grant('50');
  expect(await approving()).toBe('200 ok');
  await player.grant('-1');
  expect(await clerk.call('payWithdrawal', { id, seen: 'approved', reference: 'TX-1' })).toBe('paid');
});

test('above the threshold, a second and different staff member must approve', async () => {
  const { player, clerk, colleague, id } = await requested('500.01');
  expect(await clerk.call('approveWithdrawal', { id, seen: 'requested' })).toBe('endorsed');
  const seen = 'endorsed';
  expect(await outcome(clerk.request('approveWithdrawal', { id, seen }))).toBe(
    '409 second-approver-required',
  );
  expect(await outcome(clerk.request('payWithdrawal', { id, seen, reference: 'x' }))).toBe(
    '409 already-decided',
  );
  expect(await player.notices()).toEqual([]);
  expect(await colleague.call('approveWithdrawal', { id, seen })).toBe('approved');

  const exact = await requested('500');
  expect(await exact.clerk.call('approveWithdrawal', { id: exact.id, seen: 'requested' })).toBe('approved');
});

test('two staff who decide at once give one result, and the second is told', async () => {
  const { site, player, clerk, colleague } = await requested('10');
  const oneResult = ['200 ok', '409 already-decided'];
  for (let round = 0; round < 5; round++) {
    const fresh = { id: (await player.withdraw('10')).id, seen: 'requested', reason: 'No' };
    const first = [clerk.request('approveWithdrawal', fresh), colleague.request('rejectWithdrawal', fresh)];
    expect((await Promise.all(first.map(outcome))).toSorted()).toEqual(oneResult);

    const { id } = await player.withdraw('10');
    await clerk.call('approveWithdrawal', { id, seen: 'requested' });
    const approved = { id, seen: 'approved', reason: 'No', reference: 'TX' };
    const second = [
      clerk.request('payWithdrawal', approved),
      colleague.request('rejectWithdrawal', approved),
    ];
    expect((await Promise.all(second.map(outcome))).toSorted()).toEqual(oneResult);
  }
  expect(await site.auditLog()).toHaveLength(15);
});

test('unconfirmed, it counts as received and is not refunded, and can still be disputed', async () => {
  const { site, player, id } = await paid();
  advance(30 * minutes - 1000);
  expect(await player.sees(id)).toMatchObject({ status: 'paid', receiptSecondsLeft: 1 });
  advance(1000);
  await Promise.all([lapseReceipts(site.scope), lapseReceipts(site.scope)]);
  expect((await findWithdrawal(site.scope, id)).status).toBe('lapsed');
  expect(await player.money()).toBe('700 cash, 0 hold');
  const { auth } = await site.sessionFor(player.id);
  const value = await site.call('disputeReceipt', { id, received: '100' }, auth);
  expect(value).toMatchObject({ status: 'disputed', received: '100.00', missing: '198.00' });
  expect(value.steps.slice(3)).toMatchObject([{ step: 'lapse' }, { step: 'dispute' }]);
});

test('"not received" needs the player’s own proof, and stops the timer', async () => {
  const { site, player, id, dispute } = await paid();
  const other = await fundedPlayer(site);
  const upload = async (owner: { id: number }) =>
    (await storeUpload(site.scope, owner.id, await proofPicture())).id;
  const refused = async (fields: object) => (await dispute(fields)).json().value.fields;
  expect(await refused({ received: '0' })).toEqual({ proof: 'required' });
  expect(await refused({ received: '0', proof: await upload(other) })).toEqual({ proof: 'file-gone' });
  expect(await refused({ received: '298' })).toEqual({ received: 'invalid' });
  expect(await refused({ received: '1.001' })).toEqual({ received: 'invalid' });
  expect(await outcome(site.request('confirmReceipt', { id }, other.auth))).toBe('404 not-found');

  const report = { received: '0', proof: await upload(player), remark: '=1+1' };
  expect([await outcome(dispute(report)), await outcome(dispute(report))]).toEqual(['200 ok', '200 ok']);
  advance(60 * minutes);
  await lapseReceipts(site.scope);
  const queue = await (
    await site.staff('finance')
  ).call('withdrawalQueue', { queue: 'disputes', status: 'open' });
  expect(queue.rows).toMatchObject([
    { id, status: 'disputed', missing: '298.00', proof: report.proof, remark: '=1+1' },
  ]);
});

test.each([
  ['refundDispute', 'refunded', '898 cash, 0 hold', 'dispute-refunded 198'],
  ['settleDispute', 'settled', '700 cash, 0 hold', 'dispute-settled 298'],
  ['rejectDispute', 'dismissed', '700 cash, 0 hold', 'dispute-rejected 298 It arrived'],
] as const)('%s ends a dispute once', async (name, status, money, notice) => {
  const { player, clerk, colleague, id, dispute } = await paid();
  await dispute({ received: '100' });
  const fields = { id, seen: 'disputed', reason: 'It arrived', reference: 'TX-2' };
  const both = await Promise.all([clerk, colleague].map((staff) => outcome(staff.request(name, fields))));
  expect(both.toSorted()).toEqual(['200 ok', '409 already-decided']);
  expect(await outcome(clerk.request('refundDispute', { id, seen: status }))).toBe('409 already-decided');
  expect(await outcome(dispute({ received: '50' }))).toBe('409 already-decided');
  expect([(await player.sees(id)).status, await player.money(), (await player.notices()).slice(2)]).toEqual([
    status,
    money,
    [notice],
  ]);
});

test('the queue keeps to the caller’s brands, and masks accounts for support', async () => {
  const [here, there] = [await requested(), await requested('40')];
  const both = await here.site.staff('finance', [here.site.id, there.site.id]);
  expect(await both.call('withdrawalQueue', { status: 'open' }, acrossBrands)).toMatchObject({
    rows: [{ id: here.id, account: 'Asha Rahman · River Bank · 123456789012' }, { id: there.id }],
    totals: { amount: '340', fee: '4' },
  });
  expect(
    (await both.call('withdrawalQueue', { search: there.orderNumber.toLowerCase() }, acrossBrands)).rows,
  ).toHaveLength(1);
  const support = await here.site.staff('support');
  expect((await support.call('withdrawalQueue', {}, acrossBrands)).rows).toMatchObject([
    { account: 'Asha Rahman · River Bank · ••••9012' },
  ]);
  expect(await outcome(here.clerk.request('approveWithdrawal', { id: there.id, seen: 'requested' }))).toBe(
    '404 not-found',
  );
});

test('the check finds a withdrawal that differs from the ledger', async () => {
  const { id, orderNumber } = await requested();
  const setStatus = (status: 'paid' | 'requested') =>
    services.db.updateTable('withdrawals').set({ status }).where('id', '=', id).execute();
  await setStatus('paid');
  const found = await problems();
  await setStatus('requested');
  expect(found.map(({ code }) => code)).toEqual([
    'hold-unexplained',
    ...Array(3).fill('withdrawal-unbooked'),
  ]);
  expect(found[1].message).toBe(
    `Withdrawal ${orderNumber} should have changed the account fees by 2, and its transfers changed it by 0.`,
  );
});
