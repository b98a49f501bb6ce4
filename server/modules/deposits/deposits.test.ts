import { afterEach, expect, test } from 'vitest';
import { depositor, expectSoundBooks } from '../../../tests/support/deposits.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { acrossBrands } from '../../../tests/support/staff.ts';
import { bankDetails } from '../../../tests/support/withdrawals.ts';
import { checkLedger } from '../ledger/check.ts';
import { onCredited } from './on-credited.ts';
import { expireDeposits } from './store.ts';

const { brand, services, advance, errors } = await openPlatform();
const { db } = services;
const hourMs = 3_600_000;

afterEach(() => expectSoundBooks(db));

function configWith(deposit: object = {}) {
  const details = [{ label: { en: 'Account', bn: 'হিসাব' }, value: '1234' }];
  const terms = { details, fee: { fixed: '0.25', percent: '1.5' }, expiryMinutes: 60, ...deposit };
  return {
    vendors: [],
    server: { cashier: { methods: [{ id: 'bank', name: 'Bank', deposit: terms, withdrawal: {} }] } },
  };
}

async function open() {
  const site = await brand(configWith());
  const player = await depositor(site);
  const own = { merchant_id: site.id, member_id: player.id };
  return {
    site,
    player,
    clerk: await site.staff('finance'),
    limitTo: (amount: bigint) =>
      db
        .insertInto('member_limits')
        .values({ ...own, kind: 'deposit', period: 'day', set_by: 'player', amount: amount * 100_000n })
        .execute(),
    exclude: () =>
      db
        .insertInto('member_blocks')
        .values({ ...own, reason: 'self-exclusion', starts_at: services.clock() })
        .execute(),
  };
}

test.each([
  ['EUR', '5', '10'],
  ['BDT', '500', '1000'],
  ['VND', '50000', '100000'],
])('a bare config has a cashier that fits %s', async (currency, min, suggested) => {
  const site = await brand({ vendors: [], currency });
  const player = await depositor(site);
  const methods = await site.call('depositMethods', {}, player.auth);
  expect(methods.map((one) => [one.id, one.min, one.suggested[0]])).toEqual([
    ['sandbox', min, suggested],
    ['bank', min, suggested],
  ]);
  expect((await player.start(suggested)).details).toHaveLength(3);
});

test('production without methods is warned, takes no deposit and can still pay out', async () => {
  const site = await brand({ ...production, vendors: [] });
  expect(site.warnings.map(({ code }) => code)).toContain('no-deposit-method');
  expect(await (await depositor(site)).refusal('10', 'sandbox')).toBe('not-found');
  expect(site.merchant.server.cashier.methods).toMatchObject([
    { id: 'bank-payout', withdrawal: { min: '5' } },
  ]);
});

test('a transfer is credited for what arrived, on the terms that it was made with', async () => {
  const { site, player, clerk } = await open();
  const { reference, fee } = await player.start('100');
  expect(fee).toBe('1.75');
  await site.restart(configWith({ fee: { percent: '50' }, details: [{ label: 'New', value: '9' }] }));
  const claimed = await site.call(
    'claimDeposit',
    { reference, payerReference: ' =1+1 ' },
    { headers: { ...player.auth.headers, language: 'BN' } },
  );
  expect(claimed).toMatchObject({
    status: 'claimed',
    payerReference: '=1+1',
    details: [{ label: 'হিসাব', value: '1234' }],
  });
  expect(await clerk.call('depositsToDecide')).toBe(1);

  expect(await clerk.call('approveDeposit', { reference, amount: '90.99' })).toEqual({ status: 'credited' });
  expect(await player.see({ reference })).toMatchObject({ asked: '100', amount: '90.99', fee: '1.61' });
  const lines = db
    .selectFrom('entries')
    .innerJoin('transfers', 'transfers.id', 'transfer_id')
    .where('merchant_id', '=', site.id);
  expect(await lines.select(['account', 'amount']).orderBy('line').execute()).toEqual([
    { account: 'payments', amount: -9_099_000n },
    { account: 'cash', amount: 8_938_000n },
    { account: 'fees', amount: 161_000n },
  ]);
  expect(await player.notices()).toEqual([{ kind: 'deposit-credited', amount: '89.38' }]);
  expect(await site.auditLog()).toMatchObject([
    {
      actor: clerk.name,
      before: { status: 'claimed', amount: '100.00' },
      after: { status: 'credited', amount: '90.99' },
    },
  ]);
});

test('a rejection gives the player its reason', async () => {
  const { player, clerk } = await open();
  const { reference } = await player.start('20');
  await clerk.call('rejectDeposit', { reference, reason: 'Not on our statement' });
  expect(await player.see({ reference })).toMatchObject({
    status: 'rejected',
    reason: 'Not on our statement',
  });
  expect(await player.notices()).toEqual([
    { kind: 'deposit-failed', amount: '20', reason: 'Not on our statement' },
  ]);
});

test.each([
  ['0', 'invalid-request'],
  ['-10', 'invalid-request'],
  ['10.005', 'invalid-request'],
  ['1e3', 'invalid-request'],
  ['4.99', 'amount-out-of-range'],
  ['5000.01', 'amount-out-of-range'],
])('the amount %s is refused', async (amount, code) => {
  expect(await (await open()).player.refusal(amount)).toBe(code);
});

test('one key makes one deposit, also once the limit is used up, and no other', async () => {
  const { site, player, limitTo } = await open();
  await limitTo(300n);
  const [first, second] = await Promise.all([
    player.start('300', 'bank', 'k'),
    player.start('300.00', 'bank', 'k'),
  ]);
  expect(second).toEqual(first);
  expect(await player.refusal('400', 'bank', 'k')).toBe('key-reused');
  expect((await site.call('deposits', {}, player.auth)).rows).toHaveLength(1);
  expect(
    (await site.refusal('createDeposit', { method: 'bank', amount: '10' }, player.auth)).message,
  ).toMatch(/Idempotency-Key/);
});

test('nobody else sees or changes a deposit', async () => {
  const { site, player } = await open();
  const [stranger, elsewhere] = [await site.member(), await (await brand(configWith())).staff()];
  const { reference } = await player.start('10');
  for (const name of ['deposit', 'claimDeposit', 'cancelDeposit'] as const) {
    expect(await outcome(site.request(name, { reference }, stranger.auth))).toBe('404 not-found');
  }
  expect(await outcome(elsewhere.request('approveDeposit', { reference }))).toBe('404 not-found');
  expect((await elsewhere.call('depositQueue', {}, acrossBrands)).rows).toEqual([]);
});

test('an open deposit holds its share of the limit until cancelled or expired; a claimed one stays', async () => {
  const { site, player, limitTo } = await open();
  await limitTo(100n);
  const [cancelled, expiring, claimed] = [
    await player.start('30'),
    await player.start('30'),
    await player.start('40'),
  ];
  await site.call('claimDeposit', { reference: claimed.reference }, player.auth);
  expect(await player.refusal('5')).toBe('limit-reached');
  expect(await outcome(site.request('cancelDeposit', { reference: claimed.reference }, player.auth))).toBe(
    '409 already-decided',
  );
  await site.call('cancelDeposit', { reference: cancelled.reference }, player.auth);
  await player.start('30');

  advance(hourMs);
  Object.assign(player.auth, (await site.sessionFor(player.id)).auth);
  expect([(await player.see(expiring)).status, (await player.see(claimed)).status]).toEqual([
    'expired',
    'claimed',
  ]);
  expect(await player.refusal('60.01')).toBe('limit-reached');
  await player.start('60');
  await Promise.all([expireDeposits(site.scope), expireDeposits(site.scope)]);
  expect((await player.notices()).map(({ kind }) => kind)).toEqual(['deposit-expired', 'deposit-expired']);
});

test('a player cannot have more than 20 deposits open', async () => {
  const { player } = await open();
  for (let made = 0; made < 20; made += 1) await player.start('5');
  expect(await player.refusal('5')).toBe('too-many-open');
});

test('late money is held, and then released once or refunded in full', async () => {
  const { site, player, clerk } = await open();
  const [kept, returned] = [await player.start('100'), await player.start('20')];
  for (const { reference } of [kept, returned]) {
    await site.call('cancelDeposit', { reference }, player.auth);
    expect((await clerk.refusal('approveDeposit', { reference })).errorCode).toBe('already-decided');
    expect(await clerk.call('recordLateDeposit', { reference })).toEqual({ status: 'held' });
  }
  expect(await player.money()).toEqual({ cash: 0, hold: 120 });
  await expectSoundBooks(db);
  await clerk.call('releaseDeposit', { reference: kept.reference });
  await clerk.call('refundDeposit', { reference: returned.reference, reason: 'Sent back' });
  expect((await clerk.refusal('refundDeposit', { reference: kept.reference, reason: 'x' })).errorCode).toBe(
    'already-decided',
  );
  expect(await player.money()).toEqual({ cash: 98.25, hold: 0 });
});

test('money that arrives for an excluded player is held, and cannot be released', async () => {
  const { player, clerk, exclude } = await open();
  const { reference } = await player.start('50');
  await exclude();
  expect(await player.refusal('10')).toBe('play-blocked');
  await clerk.call('approveDeposit', { reference });
  expect(await player.see({ reference })).toMatchObject({ status: 'held', holdCause: 'blocked' });
  expect((await clerk.refusal('releaseDeposit', { reference })).errorCode).toBe('play-blocked');
  expect(await player.money()).toEqual({ cash: 0, hold: 50 });
});

test('the review of a withdrawal does not count held money as deposited', async () => {
  const { site, player, clerk, exclude } = await open();
  const [credited, held] = [await player.start('100'), await player.start('50')];
  await clerk.call('approveDeposit', { reference: credited.reference });
  await exclude();
  await clerk.call('approveDeposit', { reference: held.reference });
  const account = await site.call('addPayoutAccount', { method: 'bank', details: bankDetails }, player.auth);
  const { id } = await site.call('withdraw', { accountId: account.id, amount: '20' }, player.keyed());
  expect((await clerk.call('withdrawalReview', { id })).standing.deposited).toBe('98.25');
});

test('sending more than was asked is no way round a limit', async () => {
  const { player, clerk, limitTo } = await open();
  await limitTo(100n);
  const { reference } = await player.start('50');
  await clerk.call('approveDeposit', { reference, amount: '100.01' });
  expect(await player.see({ reference })).toMatchObject({ status: 'held', holdCause: 'limit' });
  expect((await clerk.refusal('releaseDeposit', { reference })).errorCode).toBe('limit-reached');
});

test('staff who decide at once give one result, and the others are told who decided', async () => {
  const { site, player, clerk } = await open();
  const colleague = await site.staff('admin');
  const { reference } = await player.start('100');
  const answers = await Promise.all([
    clerk.request('approveDeposit', { reference }),
    colleague.request('rejectDeposit', { reference, reason: 'No' }),
    colleague.request('approveDeposit', { reference }),
  ]);
  const refusals = answers.map((answer) => answer.json()).filter(({ success }) => !success);
  const [deed, ...more] = await site.auditLog();
  const told = { errorCode: 'already-decided', message: expect.stringContaining(deed.actor) };
  expect([refusals, more]).toMatchObject([[told, told], []]);
  expect((await player.money()).cash).toBe(deed.action === 'approveDeposit' ? 98.25 : 0);
});

test('what follows a credit runs once, in its transaction', async ({ onTestFinished }) => {
  const { player, clerk } = await open();
  const seen: string[] = [];
  onCredited.push(async (_scope, { status, amount }) => {
    if (amount === 1_300_000n) throw new Error('No bonus today');
    seen.push(status);
  });
  onTestFinished(() => void onCredited.pop());
  for (const amount of ['13', '100', '100'])
    await clerk.request('approveDeposit', { reference: (await player.start(amount)).reference });
  expect(errors.splice(0)).toHaveLength(1);
  expect([seen, (await player.money()).cash]).toEqual([['credited', 'credited'], 196.5]);
});

test('the queue puts those said to be paid first, and finds a deposit by any of its names', async () => {
  const { site, player, clerk } = await open();
  const [unpaid, paid, done] = [await player.start('10'), await player.start('20'), await player.start('30')];
  await site.call('claimDeposit', { reference: paid.reference, payerReference: 'TRX9' }, player.auth);
  await clerk.call('approveDeposit', { reference: done.reference });
  const amounts = async (filter: Record<string, unknown>) =>
    (await clerk.call('depositQueue', filter)).rows.map(({ amount }) => amount);
  expect(await amounts({ queue: 'waiting' })).toEqual(['20', '10']);
  expect(await amounts({ search: player.account.toUpperCase() })).toEqual(['30', '20', '10']);
  expect(await amounts({ search: unpaid.reference.toLowerCase() })).toEqual(['10']);
  expect(await amounts({ search: 'TRX9' })).toEqual(['20']);
  expect(await amounts({ status: 'credited', memberId: player.id })).toEqual(['30']);
});

test('the check finds a deposit or a hold that differs from the ledger', async () => {
  const { player, clerk } = await open();
  const { reference } = await player.start('100');
  await clerk.call('approveDeposit', { reference });
  const row = db.updateTable('deposits').where('reference', '=', reference);
  await row.set({ status: 'held', ended_at: null }).execute();
  expect((await checkLedger(db)).problems).toMatchObject([
    { code: 'hold-unexplained' },
    {
      code: 'deposit-unbooked',
      message: `Deposit ${reference} should show 100 received, 0 credited, 0 in fees and 100 held, and the ledger has 100, 98.25, 1.75 and 0.`,
    },
  ]);
  await row.set({ status: 'credited', ended_at: services.clock() }).execute();
});
