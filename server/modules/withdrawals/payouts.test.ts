import { afterEach, expect, test, vi } from 'vitest';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { fundedPlayer, payoutConfig } from '../../../tests/support/withdrawals.ts';
import { refuseErrors } from '../../problem.ts';
import type { PayoutOrder, PayoutResult } from '../../providers/adapters.ts';
import { Payments } from '../../providers/payments/payments.ts';
import { checkLedger } from '../ledger/check.ts';
import { tendWithdrawals } from './job.ts';

const { brand, services, errors } = await openPlatform();
afterEach(async () => {
  vi.restoreAllMocks();
  refuseErrors((await checkLedger(services.db)).problems);
});

/** An approved withdrawal, whose provider gives these answers in turn. */
async function approved(...answers: (PayoutResult | Error)[]) {
  const site = await brand(payoutConfig({ fee: { fixed: '2' } }));
  const orders: PayoutOrder[] = [];
  vi.spyOn(Payments.prototype, 'of').mockReturnValue({
    startDeposit: async () => ({}),
    readCallback: () => undefined,
    async payOut(order) {
      const answer = answers[Math.min(orders.push(order), answers.length) - 1];
      if (answer instanceof Error) throw answer;
      return answer;
    },
  });
  const [player, clerk] = [await fundedPlayer(site), await site.staff('finance')];
  const { id } = await player.withdraw('300');
  await clerk.call('approveWithdrawal', { id, seen: 'requested' });
  const payments = new Payments({ environment: {}, onError: (error) => errors.push(error) });
  return {
    player,
    clerk,
    id,
    orders,
    runJob: () => tendWithdrawals({ ...services, payments }, [site.merchant]),
  };
}

test('an unknown result neither pays twice nor frees the hold, and is asked for under the same reference', async () => {
  const paid = { outcome: 'paid', providerReference: 'P-9' } as const;
  const { player, clerk, id, orders, runJob } = await approved(
    new Error('Reset'),
    { outcome: 'pending' },
    paid,
  );
  await clerk.call('sendWithdrawal', { id, seen: 'approved' });
  expect(errors.splice(0)).toHaveLength(1);
  const sending = { id, seen: 'sending', reason: 'No', reference: 'TX' };
  expect(await outcome(clerk.request('rejectWithdrawal', sending))).toBe('409 already-decided');
  expect(await outcome(clerk.request('payWithdrawal', sending))).toBe('409 already-decided');
  await clerk.call('sendWithdrawal', sending);
  expect(await player.money()).toBe('700 cash, 300 hold');

  await Promise.all([runJob(), runJob()]);
  expect(await player.sees(id)).toMatchObject({ status: 'paid', reference: 'P-9' });
  expect(await player.notices()).toEqual(['withdrawal-approved 300', 'withdrawal-paid 298']);
  expect(new Set(orders.map((order) => JSON.stringify(order))).size).toBe(1);
  expect(orders[0]).toMatchObject({
    amount: '298.00',
    currency: 'EUR',
    account: { account: '123456789012' },
  });
});

test('a provider is not asked to pay a player who has come into debt', async () => {
  const { player, clerk, id, orders } = await approved({ outcome: 'paid' });
  await player.grant('-750');
  expect(await outcome(clerk.request('sendWithdrawal', { id, seen: 'approved' }))).toBe('409 in-debt');
  expect([orders, await player.money()]).toEqual([[], '0 cash, 300 hold']);
});

test('a failed payout goes back to staff, still on hold, and a new attempt has a new reference', async () => {
  const { player, clerk, id, orders } = await approved(
    { outcome: 'failed', reason: 'No float' },
    { outcome: 'paid' },
  );
  await clerk.call('sendWithdrawal', { id, seen: 'approved' });
  const { status, steps } = await clerk.call('withdrawalReview', { id });
  expect([status, steps.at(-1)?.note, await player.money()]).toEqual([
    'approved',
    'No float',
    '700 cash, 300 hold',
  ]);
  await clerk.call('sendWithdrawal', { id, seen: 'approved' });
  expect(await player.money()).toBe('700 cash, 0 hold');
  expect(orders[1].reference).not.toBe(orders[0].reference);
});

test('an answer that is none of the three, or a provider that has gone, is logged and frees nothing', async () => {
  const { player, clerk, id, runJob } = await approved({ outcome: 'success' } as never);
  await clerk.call('sendWithdrawal', { id, seen: 'approved' });
  vi.restoreAllMocks();
  await runJob();
  expect(errors.splice(0).map(String)).toEqual([
    expect.stringContaining(`gave 'success' as "outcome", which must be one of paid, failed, pending`),
    expect.stringMatching(/has no payOut now, so W\w+ stays open/),
  ]);
  expect([(await clerk.call('withdrawalReview', { id })).status, await player.money()]).toEqual([
    'sending',
    '700 cash, 300 hold',
  ]);
});

test('a method that staff pay cannot be sent', async () => {
  const { clerk, id } = await approved();
  vi.restoreAllMocks();
  expect(await outcome(clerk.request('sendWithdrawal', { id, seen: 'approved' }))).toBe(
    '400 invalid-request',
  );
});
