import { sql } from 'kysely';
import { afterEach, expect, test } from 'vitest';
import { usualBonusTerms } from '../../../schemas/rewards.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { kettle, mallConfig, shopper } from '../../../tests/support/points.ts';
import { checkLedger } from '../ledger/check.ts';

const { brand, services } = await openPlatform();
afterEach(() => expectSoundBooks(services.db));

async function openMall(item: object = {}) {
  const site = await brand(mallConfig);
  const staff = await site.staff('finance');
  const id = await staff.call('saveMallItem', { ...kettle, ...item });
  const shown = async () => (await site.call('mallItems')).find((one) => one.id === id);
  const waiting = async () => (await staff.call('redemptionQueue', { status: 'in-process' })).rows;
  return { site, staff, id, shown, waiting };
}

test('an order holds its cash until staff approve it, and a repeat buys nothing more', async () => {
  const { site, staff, id, shown, waiting } = await openMall({ amount: '2.50', stock: 2 });
  const player = await shopper(site, 1000, '10');
  const twice = await Promise.all([1, 2].map(() => player.redeem(id, { quantity: 2 }, 'k')));
  expect(twice[1].json()).toEqual(twice[0].json());
  expect(await outcome(player.redeem(id, {}, 'k'))).toBe('409 key-reused');
  expect(await player.worth()).toBe('400 points, 5 cash, 5 hold');
  expect(await shown()).toMatchObject({ stock: 0 });
  await expectSoundBooks(services.db);

  expect(await staff.call('redemptionsWaiting')).toBe(1);
  const [queued] = await waiting();
  await staff.call('deleteMallItem', { id });
  await staff.call('approveRedemption', { id: queued.id, remark: 'Parcel 17' });
  expect(await player.worth()).toBe('400 points, 5 cash, 0 hold');
  expect(await player.history()).toEqual([
    {
      reference: queued.reference,
      appliedAt: '2030-01-15T12:00:00.000Z',
      type: 'goods',
      status: 'approved',
      name: 'Kettle',
      quantity: 2,
      pointsRequired: 300,
      amountRequired: '2.50',
      changedPoints: -600,
      pointsBalance: 400,
      remark: 'Parcel 17',
      receivingAddress: '7 River Road',
      paidAccount: 'cash',
      paidAmount: '-5.00',
    },
  ]);
});

test('parallel rejections give points, cash and stock back once', async () => {
  const { site, staff, id, shown, waiting } = await openMall({ amount: '4', stock: 1 });
  const player = await shopper(site, 300, '4');
  await player.redeem(id);
  const [queued] = await waiting();
  const reject = () => outcome(staff.request('rejectRedemption', { id: queued.id, reason: 'No such road' }));
  expect((await Promise.all([reject(), reject()])).toSorted()).toEqual(['200 ok', '409 already-decided']);
  expect(await outcome(staff.request('approveRedemption', { id: queued.id }))).toBe('409 already-decided');
  expect(await player.worth()).toBe('300 points, 4 cash, 0 hold');
  expect(await shown()).toMatchObject({ stock: 1 });
  expect(await player.history()).toMatchObject([
    { status: 'rejected', changedPoints: 0, paidAmount: '0.00' },
  ]);
  expect((await site.call('pointChanges', {}, player.auth)).rows).toMatchObject([
    { kind: 'refund', changedPoints: 300, pointsBalance: 300, name: 'Kettle' },
    { kind: 'redemption', changedPoints: -300, pointsBalance: 0, reference: queued.reference },
    { kind: 'reward', changedPoints: 300, pointsBalance: 300, source: 'staff' },
  ]);
  expect((await staff.call('playerPoints', { memberId: player.id, kind: 'redemption' })).rows).toMatchObject([
    { pointsBalance: 0 },
  ]);
});

test('the last item is sold once, and the same points are spent once', async () => {
  const { site, id } = await openMall({ stock: 1 });
  const players = await Promise.all([1, 2, 3, 4].map(() => shopper(site)));
  const sales = await Promise.all(players.map((player) => outcome(player.redeem(id))));
  expect(sales.toSorted()).toEqual(['200 ok', ...Array(3).fill('409 out-of-stock')]);

  const player = await shopper(site, 250);
  const results = await Promise.all([1, 2, 3, 4].map(() => outcome(player.convert())));
  expect(results.toSorted()).toEqual(['200 ok', '200 ok', ...Array(2).fill('409 not-enough-points')]);
  expect(await player.worth()).toBe('50 points, 3 cash, 0 hold');
});

test('a refusal costs nothing', async () => {
  const { site, staff, id, shown } = await openMall({ amount: '4', stock: 9 });
  const player = await shopper(site, 1000, '5');
  const problems = async (fields: object) => (await player.redeem(id, fields)).json().value.fields;
  expect(await problems({ receivingAddress: ' ' })).toEqual({ receivingAddress: 'required' });
  expect(await problems({ paymentPassword: undefined })).toEqual({ paymentPassword: 'required' });
  expect(await problems({ paymentPassword: 'guess' })).toEqual({ paymentPassword: 'wrong' });
  expect(await outcome(player.convert({ paymentPassword: 'guess' }))).toBe('400 invalid-fields');
  expect(await outcome(player.redeem(id, { quantity: 2 }))).toBe('409 insufficient-funds');
  expect(await outcome(player.redeem(id, { quantity: 4 }))).toBe('409 not-enough-points');
  expect(await outcome(player.redeem(id, { quantity: 0 }))).toBe('400 invalid-request');
  expect(await outcome(player.redeem(id, {}, ''))).toBe('400 invalid-request');
  expect(await outcome(player.convert({ amount: '15' }))).toBe('409 offer-changed');
  expect(await outcome(player.redeem((await openMall()).id))).toBe('409 offer-changed');
  expect(await shown()).toMatchObject({ stock: 9 });

  await staff.call('saveMallItem', { ...kettle, points: 400, seen: { id, revision: 1, stock: 9 } });
  expect(await outcome(player.redeem(id))).toBe('409 offer-changed');
  await site.call('takeBreak', { length: '1-day' }, player.auth);
  expect(await outcome(player.redeem(id, { revision: 2 }))).toBe('403 play-blocked');
  expect(await player.worth()).toBe('1000 points, 5 cash, 0 hold');

  const { headers } = (await site.member()).auth;
  const keyed = { headers: { ...headers, 'idempotency-key': 'k' } };
  expect(await outcome(site.request('convertPoints', { points: 100, amount: '1.5', units: 1 }, keyed))).toBe(
    '409 withdraw-password-required',
  );
});

test('chips and conversions are paid at once', async () => {
  const chips = { type: 'chips', points: 50, reward: { kind: 'cash', amount: '2' } };
  const { site, staff, id } = await openMall(chips);
  const bonus = { kind: 'bonus', amount: '5', terms: usualBonusTerms };
  const bonusId = await staff.call('saveMallItem', { ...kettle, ...chips, reward: bonus });
  const player = await shopper(site);
  await player.redeem(id, { quantity: 3, receivingAddress: undefined });
  await player.convert({ units: 4 });
  expect(await outcome(player.redeem(bonusId, { quantity: 2 }))).toBe('400 invalid-request');
  await player.redeem(bonusId);
  expect(await player.worth()).toBe('400 points, 12 cash, 0 hold');
  expect(await player.history()).toMatchObject([
    { type: 'chips', status: 'approved', paidAccount: 'bonus', paidAmount: '5.00' },
    { type: 'conversion', units: 4, pointsRatio: { points: 100, amount: '1.50' }, redeemAmount: '6.00' },
    { type: 'chips', status: 'approved', quantity: 3, paidAccount: 'cash', paidAmount: '6.00' },
  ]);
});

test('staff’s edit keeps the sales made meanwhile, and bad items are refused at their field', async () => {
  const { site, staff, id, shown } = await openMall({ stock: 5 });
  await (await shopper(site)).redeem(id, { quantity: 2 });
  const seen = { id, revision: 1, stock: 5 };
  await staff.call('saveMallItem', { ...kettle, stock: 15, seen });
  expect(await shown()).toMatchObject({ stock: 13, revision: 2 });
  expect(await outcome(staff.request('saveMallItem', { ...kettle, seen }))).toBe('409 already-decided');
  expect(await site.call('mallItems', {}, { headers: { language: 'BN' } })).toContainEqual(await shown());

  for (const [field, change] of Object.entries({
    name: { name: { bn: 'কেটলি' } },
    amount: { type: 'chips', amount: '1', reward: { kind: 'cash', amount: '2' } },
    'reward.kind': { type: 'chips', reward: { kind: 'points', points: 900 } },
    image: { image: 'https://elsewhere.example/kettle.png' },
  })) {
    const { value } = await staff.refusal('saveMallItem', { ...kettle, ...change });
    expect(Object.keys(value.sentences!)).toEqual([field]);
  }
  await staff.call('saveMallItem', { ...kettle, isListed: false, seen: { id, revision: 2, stock: 13 } });
  expect(await shown()).toBeUndefined();
});

test('the history cannot be changed, and db check finds a total that it does not explain', async () => {
  const { site } = await openMall();
  const { id } = await shopper(site);
  await expect(services.db.deleteFrom('point_entries').execute()).rejects.toThrow('append-only');
  const shift = (by: number) =>
    sql`update point_totals set exact = exact + ${by} where member_id = ${id}`.execute(services.db);
  await shift(5);
  expect((await checkLedger(services.db)).problems).toMatchObject([
    { message: `The other points of member ${id} stand at 1005, and their history sums to 1000.` },
  ]);
  await shift(-5);
});
