import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from '../../../tests/support/hub88.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { ServerError } from '../../problem.ts';
import { checkLedger } from './check.ts';
import { type Line, type Transfer, postTransfer } from './transfers.ts';

const { app, services, brand } = await openPlatform(hub88Secrets);
const { db } = services;

async function start(cash = 1000n) {
  const site = await brand(hub88Config(), hub88Games);
  const player = await seatPlayer(app, site, cash);
  const post = async (key: string, lines: Line[], rest: Partial<Transfer> = {}) =>
    (await postTransfer(site.scope, { key, kind: 'wallet-transfer', lines, ...rest })).outcome;
  const move = (from: Line['account'], to: Line['account'], amount: bigint) =>
    [
      { memberId: from === 'grants' ? undefined : player.id, account: from, amount: -amount },
      { memberId: to === 'grants' ? undefined : player.id, account: to, amount },
    ] as Line[];
  return { site, player, post, move };
}

test('a key moves money once, also in parallel and without funds, and is refused for other contents', async () => {
  const { player, post, move } = await start();
  const twice = await Promise.all([1, 2].map(() => post('k', move('cash', 'commission', 300n))));
  expect(twice.sort()).toEqual(['posted', 'repeated']);
  expect(await post('k', move('cash', 'commission', 400n))).toBe('key-reused');
  expect(await post('rest', move('cash', 'commission', 701n))).toBe('not-enough-money');
  expect(await player.balances()).toMatchObject({ cash: 700n, commission: 300n });
  expect(await post('rest', move('cash', 'commission', 700n))).toBe('posted');
  expect(await post('rest', move('cash', 'commission', 700n))).toBe('repeated');
});

test('a transfer that fails on a later line moves nothing', async () => {
  const { player, post, move } = await start();
  expect(await post('k', [...move('cash', 'hold', 600n), ...move('cash', 'commission', 600n)])).toBe(
    'not-enough-money',
  );
  expect(await player.balances()).toMatchObject({ cash: 1000n, hold: 0n, commission: 0n });
});

test('a forced debit becomes debt, which cash repays first; only commission goes below zero', async () => {
  const { player, post, move } = await start(100n);
  await post('a', move('cash', 'vendor:ACME', 30n));
  await post('b', move('vendor:ACME', 'grants', 250n), { forced: true });
  await post('c', move('commission', 'grants', 40n), { forced: true });
  expect(await player.balances()).toMatchObject({ cash: 0n, debt: 150n, commission: -40n });
  expect(await post('d', move('commission', 'cash', 1n))).toBe('not-enough-money');

  await player.fund(240n, 'commission');
  await player.fund(5n, 'bonus');
  expect(await player.balances()).toMatchObject({ debt: 150n, commission: 200n, bonus: 5n });
  await post('e', move('commission', 'cash', 200n));
  expect(await player.balances()).toMatchObject({ cash: 50n, debt: 0n, commission: 0n });
});

test('transfers in opposite directions do not deadlock', async () => {
  const { site, player, post } = await start();
  const other = await seatPlayer(app, site, 1000n);
  const pay = (index: number) => {
    const [from, to] = index % 2 ? [player, other] : [other, player];
    return post(`k${index}`, [
      { memberId: from.id, account: 'cash', amount: -10n },
      { memberId: to.id, account: 'cash', amount: 10n },
    ]);
  };
  expect(new Set(await Promise.all(Array.from({ length: 30 }, (_, index) => pay(index))))).toEqual(
    new Set(['posted']),
  );
  expect([(await player.balances()).cash, (await other.balances()).cash]).toEqual([1000n, 1000n]);
});

test('the database refuses a lopsided transfer, another brand’s member, an edit and a delete', async () => {
  const { post, move } = await start();
  await expect(post('k', move('cash', 'hold', 1n).slice(1))).rejects.toThrow('sums to 1, not to zero');
  await expect(post('k', (await start()).move('cash', 'hold', 1n))).rejects.toThrow('has no member');
  for (const statement of [
    'update entries set amount = 0',
    'delete from entries',
    'truncate entries',
    `update transfers set kind = 'bet'`,
    'delete from transfers',
    'delete from accounts',
    'delete from vendor_transactions',
    `update ledgers set mode = 'production'`,
  ]) {
    await expect(sql.raw(statement).execute(db)).rejects.toThrow('append-only');
  }
});

test('mode, currency and time zone are free until the first transfer, and then refused', async () => {
  const early = await (await brand({ currency: 'EUR' })).restart({ currency: 'BDT' });
  await seatPlayer(app, early, 1n);
  const error = await early
    .restart({ ...production, currency: 'USD', timeZone: 'Asia/Dhaka' })
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ServerError);
  expect(error.problems).toMatchObject(
    ['mode', 'currency', 'timeZone'].map((path) => ({ code: 'ledger-frozen', path })),
  );
  expect(error.problems[1]).toMatchObject({
    message: `"${early.id}" has moved money with "currency": "BDT", so that cannot become "USD".`,
    hint: expect.stringMatching(/^Put "BDT" back\. To start afresh/),
  });

  // A server that started earlier with another config is stopped by the database.
  const stale = { ...early, scope: { ...early.scope, merchant: { ...early.merchant, currency: 'EUR' } } };
  await expect(seatPlayer(app, stale, 1n)).rejects.toThrow('The ledger is kept as (');
});

const unguarded = (table: string, statement: string) => [
  `alter table ${table} disable trigger append_only`,
  statement,
  `alter table ${table} enable trigger append_only`,
];
const lastBet = `(select max(id) from transfers)`;

// Each damage is done with the sign 1, and undone with -1.
test.each<[string[], (sign: number, member: number) => string[]]>([
  [
    ['balance-wrong'],
    (sign, member) => [`update accounts set balance = balance + ${sign} where member_id = ${member}`],
  ],
  [
    ['transfer-unbalanced', 'play-unbooked'],
    (sign) =>
      unguarded(
        'entries',
        `update entries set amount = amount + ${sign} where transfer_id = ${lastBet} and member_id is null`,
      ),
  ],
  [
    ['running-balance-wrong'],
    (sign) =>
      unguarded('entries', `update entries set balance = balance + ${sign} where transfer_id = ${lastBet}`),
  ],
  [
    ['entry-astray'],
    () =>
      unguarded('transfers', `update transfers set merchant_id = reverse(merchant_id) where id = ${lastBet}`),
  ],
  [
    ['round-wrong'],
    (sign, member) => [`update rounds set payout = payout + ${sign} where member_id = ${member}`],
  ],
  [
    ['ledger-unguarded'],
    (sign) => [`alter table entries ${sign > 0 ? 'disable' : 'enable'} trigger append_only`],
  ],
])('the check finds %j', async (codes, damage) => {
  const { player } = await start();
  await player.bet('b', 100);
  const codesAfter = async (sign: number) => {
    for (const statement of damage(sign, player.id)) await sql.raw(statement).execute(db);
    return (await checkLedger(db)).problems.map(({ code }) => code);
  };
  expect(await codesAfter(1)).toEqual(codes);
  expect(await codesAfter(-1)).toEqual([]);
});
