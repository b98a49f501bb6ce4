import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toUnits } from '../../../schemas/rules/money.ts';
import {
  type Player,
  hub88Config,
  hub88Games,
  hub88Secrets,
  seatPlayer,
} from '../../../tests/support/hub88.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { type Transfer, postTransfer } from '../ledger/transfers.ts';

const { app, services, brand, advance } = await openPlatform(hub88Secrets);
const major = 100_000;
const dayMs = 86_400_000;

const goTo = (time: string) => advance(Date.parse(time) - services.clock().getTime());

// Sessions are not the subject here, so the player's outlasts every jump of the clock.
async function start(timeZone = 'UTC', cash = 1000) {
  const site = await brand({ ...hub88Config(), timeZone }, hub88Games);
  const player = await seatPlayer(app, site, BigInt(cash * major));
  const far = new Date('2040-01-01');
  await services.db
    .updateTable('sessions')
    .set({ expires_at: far, last_active_at: far })
    .where('member_id', '=', player.id)
    .execute();
  const read = <Name extends 'betRecord' | 'accountRecord' | 'profitReport' | 'creditReport'>(
    name: Name,
    fields = {},
  ) => site.call(name, fields, player.auth);
  return { site, player, read };
}

async function play(player: Player, round: string, stake: number, payout: number, fields = {}) {
  expect((await player.bet(round, stake * major, { round, ...fields })).status).toBe('RS_OK');
  await player.win(`${round}-win`, round, payout * major, { round, round_closed: true, ...fields });
}

test('at UTC+6, 17:59:59Z and 18:00:00Z are two days in every record', async () => {
  const { player, read } = await start('Asia/Dhaka');
  goTo('2030-01-15T17:59:59Z');
  await play(player, 'late', 10, 0);
  await player.fund(100n);
  goTo('2030-01-15T18:00:00Z');
  await play(player, 'early', 3, 5);
  await player.fund(200n);

  const first = { from: '2030-01-15', to: '2030-01-15' };
  const second = { from: '2030-01-16', to: '2030-01-16' };
  expect(await read('betRecord', first)).toMatchObject({
    rows: [{ round: 'late', game: 'Reels', result: 'lost' }],
    totals: { rounds: 1, stake: '10.00', profit: '-10.00' },
  });
  expect(await read('betRecord', second)).toMatchObject({
    rows: [{ round: 'early', result: 'won' }],
    totals: { profit: '2.00' },
  });
  expect((await read('profitReport')).rows).toMatchObject([
    { day: '2030-01-16', profit: '2.00' },
    { day: '2030-01-15', profit: '-10.00' },
  ]);
  expect((await read('accountRecord', second)).rows).toMatchObject([{ amount: '0.002', balance: '992.003' }]);
  expect((await read('creditReport', second)).rows).toEqual([
    { item: 'opening', amount: '990.001' },
    { item: 'grant', moneyIn: '0.002', amount: '0.002' },
    { item: 'bet', moneyOut: '-3.00', amount: '-3.00' },
    { item: 'win', moneyIn: '5.00', amount: '5.00' },
    { item: 'closing', amount: '992.003' },
  ]);
});

test.each([
  ['2025-04-25', '2025-04-24T22:00:00Z', 23],
  ['2025-10-30', '2025-10-29T21:00:00Z', 25],
])('Cairo’s %s is one row', async (day, startsAt, hours) => {
  const { player, read } = await start('Africa/Cairo');
  const endsAt = Date.parse(startsAt) + hours * 3_600_000;
  for (const time of [Date.parse(startsAt) - 1000, Date.parse(startsAt), endsAt - 1000, endsAt]) {
    goTo(new Date(time).toISOString());
    await play(player, `at-${time}`, 1, 0);
    await player.fund(1n);
  }
  const days = { from: day, to: day };
  expect((await read('profitReport', days)).rows).toMatchObject([{ day, rounds: 2 }]);
  expect((await read('betRecord', days)).rows).toHaveLength(2);
  expect((await read('accountRecord', days)).rows).toHaveLength(2);
  expect((await read('creditReport', days)).rows).toContainEqual({
    item: 'bet',
    moneyOut: '-2.00',
    amount: '-2.00',
  });
});

test('a change on the same day mends the round’s line, and a later one is a line of its own', async () => {
  const { player, read } = await start();
  await play(player, 'a', 10, 30);
  await play(player, 'b', 7, 0);
  await read('betRecord');
  await player.rollback('undo-b', 'b', { round: 'b' });
  const settled = await read('betRecord', { to: '2030-01-15' });
  expect(settled.rows).toMatchObject([
    { round: 'b', result: 'void', stake: '0.00', validBet: '0.00' },
    { round: 'a', result: 'won', payout: '30.00' },
  ]);

  advance(dayMs);
  await player.rollback('undo-win', 'a-win', { round: 'a' });
  await player.rollback('undo-a', 'a', { round: 'a' });
  expect(await read('betRecord', { to: '2030-01-15' })).toEqual(settled);
  expect(await read('betRecord', { from: '2030-01-16' })).toMatchObject({
    rows: [{ round: 'a', result: 'correction', stake: '-10.00', payout: '-30.00', validBet: '-10.00' }],
    totals: { rounds: 0, profit: '-20.00' },
  });
});

test('each filter narrows rows and totals alike, and open bets stand apart', async () => {
  const { player, read } = await start('UTC', 30);
  await play(player, 'slot', 10, 0);
  await play(player, 'match', 10, 14, { game_code: 'derby' });
  await player.bet('waiting', 20 * major, { round: 'waiting', game_code: 'derby' });
  await player.fund(BigInt(50 * major), 'bonus');
  await play(player, 'mixed', 10, 20);

  const found = async (filter: object) => {
    const { rows, totals } = await read('betRecord', filter);
    return [rows.map(({ round }) => round).join(), totals.stake, totals.validBet];
  };
  expect(await found({})).toEqual(['mixed,match,slot', '30.00', '18.00']);
  expect(await found({ category: 'SPORTS' })).toEqual(['match', '10.00', '4.00']);
  expect(await found({ funds: 'bonus' })).toEqual(['mixed', '10.00', '4.00']);
  expect(await found({ funds: 'cash', category: 'RNG', vassalage: 'ACME' })).toEqual([
    'slot',
    '10.00',
    '10.00',
  ]);
  expect(await found({ vassalage: 'OTHER' })).toEqual(['', '0.00', '0.00']);
  expect(await found({ status: 'open', to: '2020-01-01' })).toEqual(['waiting', '20.00', '0.00']);
  expect(await found({ pageSize: 2, page: 2 })).toEqual(['slot', '30.00', '18.00']);
  expect(await read('betRecord', { pageSize: 2 })).toMatchObject({
    hasMore: true,
    openBets: 1,
    vendors: [{ code: 'ACME' }],
  });
  expect((await read('profitReport', { by: 'category' })).rows).toMatchObject([
    { category: 'RNG', rounds: 2, bonusStake: '6.00', bonusPayout: '12.00', profit: '0.00' },
    { category: 'SPORTS', rounds: 1, profit: '4.00' },
  ]);
});

test('the account record has references, fees, other wallets and the balance after, and no play', async () => {
  const { site, player, read } = await start('UTC', 0);
  const memberId = player.id;
  const units = (amount: number) => BigInt(amount * major);
  const post = (kind: Transfer['kind'], reference: string, ...lines: Transfer['lines']) =>
    postTransfer(site.scope, { key: reference, kind, reference, lines });
  await post(
    'deposit',
    '202503100000123457',
    { account: 'payments', amount: units(-100) },
    { memberId, account: 'cash', amount: units(98) },
    { account: 'fees', amount: units(2) },
  );
  await play(player, 'a', 8, 0);
  await post(
    'withdrawal',
    'W1',
    { memberId, account: 'cash', amount: units(-40) },
    { memberId, account: 'hold', amount: units(40) },
  );

  expect(await read('accountRecord')).toMatchObject({
    rows: [
      {
        kind: 'withdrawal',
        amount: '-40.00',
        balance: '50.00',
        elsewhere: [{ wallet: 'hold', amount: '40.00' }],
      },
      {
        kind: 'deposit',
        reference: '202503100000123457',
        amount: '98.00',
        fee: '2.00',
        balance: '98.00',
        elsewhere: [],
      },
    ],
    totals: { amount: '58.00', fee: '2.00' },
    kinds: ['deposit', 'withdrawal'],
  });
  expect(await read('accountRecord', { kind: 'withdrawal' })).toMatchObject({
    rows: [{}],
    totals: { amount: '-40.00', fee: '0.00' },
  });
  expect(await read('creditReport', { wallet: 'hold' })).toMatchObject({
    rows: [{ amount: '0.00' }, { item: 'withdrawal', amount: '40.00' }, { amount: '40.00' }],
    wallets: [{ wallet: 'balance' }, { wallet: 'hold' }],
  });
});

test('after any play, each day’s statement adds up and closes on the ledger’s balance of that night', async () => {
  const { player, read } = await start('Asia/Kathmandu', 5);
  const step = fc.record({
    stake: fc.integer({ min: 1, max: 90_000 }),
    payout: fc.nat(150_000),
    fate: fc.nat(5),
  });
  const nights = new Map<string, bigint>();
  for (const [index, { stake, payout, fate }] of fc.sample(step, { seed: 5, numRuns: 24 }).entries()) {
    const day = `2030-01-${16 + (index >> 2)}`;
    goTo(`${day}T${['00:00:00', '09:10:00', '23:50:00', '23:59:59'][index % 4]}+05:45`);
    const round = `r${index}`;
    await player.bet(round, stake, { round });
    if (fate > 0) await player.win(`${round}-win`, round, payout, { round, round_closed: true });
    if (fate === 1) await player.rollback(`undo${index}`, `r${index - 5}-win`);
    if (fate === 2) await player.fund(BigInt(stake));
    if (fate === 3) await read('creditReport');
    nights.set(day, (await player.balances()).cash);
  }

  let lastNight = BigInt(5 * major);
  for (const [day, balance] of nights) {
    const amounts = (await read('creditReport', { from: day, to: day })).rows.map(
      ({ amount }) => toUnits(amount) ?? 0n,
    );
    expect([amounts[0], amounts.pop()]).toEqual([lastNight, balance]);
    expect(amounts.reduce((sum, amount) => sum + amount)).toBe(balance);
    lastNight = balance;
  }
  const { rows, totals } = await read('betRecord', { pageSize: 100 });
  expect(rows.reduce((sum, { profit }) => sum + (toUnits(profit) ?? 0n), 0n)).toBe(toUnits(totals.profit));
});

test('staff read what the player reads, and only on the player’s brand', async () => {
  const { site, player, read } = await start();
  await play(player, 'a', 10, 4);
  const clerk = await site.staff('support');
  const memberId = player.id;
  expect(await clerk.call('playerBets', { memberId })).toEqual(await read('betRecord'));
  expect(await clerk.call('playerMovements', { memberId })).toEqual(await read('accountRecord'));
  expect(await clerk.call('playerProfit', { memberId })).toEqual(await read('profitReport'));
  expect(await clerk.call('playerStatement', { memberId })).toEqual(await read('creditReport'));

  const stranger = await (await brand()).staff('admin');
  for (const name of ['playerBets', 'playerMovements', 'playerProfit', 'playerStatement'] as const) {
    expect(await stranger.refusal(name, { memberId })).toMatchObject({ errorCode: 'not-found' });
  }
  const neighbour = await site.member();
  expect((await site.call('betRecord', { memberId }, neighbour.auth)).rows).toEqual([]);
});

test.each([
  { from: '2030-02-30' },
  { to: '0000-01-01' },
  { from: '2030-01-02', to: '2030-01-01' },
  { from: '১' },
])('the days %j are refused', async (days) => {
  const { site, player } = await start();
  for (const name of ['betRecord', 'accountRecord', 'profitReport', 'creditReport'] as const) {
    expect(await site.refusal(name, days, player.auth)).toMatchObject({ errorCode: 'invalid-request' });
  }
});
