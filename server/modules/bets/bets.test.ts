import { expect, test } from 'vitest';
import {
  type Player,
  hub88Config,
  hub88Games,
  hub88Secrets,
  seatPlayer,
} from '../../../tests/support/hub88.ts';
import { openPlatform, testTime } from '../../../tests/support/platform.ts';
import type { Tables } from '../../db/tables.ts';
import { endBonus } from '../bonuses/end.ts';
import { bonusesOf } from '../bonuses/store.ts';
import { checkLedger } from '../ledger/check.ts';
import { settleSilentRounds, takeSettledRounds } from './rounds.ts';

const { app, services, brand, advance } = await openPlatform(hub88Secrets);
const { db } = services;
const minuteMs = 60_000;
const hourMs = 60 * minuteMs;

async function start(cash = 1000n, server = {}) {
  const site = await brand(hub88Config(server), hub88Games);
  const upline = await site.agent();
  return { site, upline, player: await seatPlayer(app, site, cash, upline.id) };
}

const owner = (player: Player) => ({ merchant_id: player.merchant_id, member_id: player.id });
const status = async (reply: Promise<{ status: string }>) =>
  (await reply).status.replace(/^RS_(ERROR_)?/, '');
const roundsOf = (player: Player) =>
  db.selectFrom('rounds').selectAll().where('member_id', '=', player.id).orderBy('id').execute();
const queued = async (player: Player) =>
  (await takeSettledRounds(db, player.merchant_id)).map(({ sign, stake, payout }) => [sign, stake, payout]);

test('a bet keeps its session from going idle, though not past its 12 hours, and a balance call does not', async () => {
  const { site, player } = await start();
  const idle = await seatPlayer(app, site, 1000n);
  for (let step = 0; step < 24; step++) {
    advance(29 * minuteMs);
    expect(await status(player.bet(`b${step}`, 1))).toBe('OK');
    if (step > 1) continue;
    expect(await status(idle.send('/user/balance'))).toBe(step === 0 ? 'OK' : 'TOKEN_EXPIRED');
    expect((await site.request('balance', {}, idle.auth)).statusCode).toBe(step === 0 ? 200 : 401);
  }
  advance(24 * minuteMs);
  expect(await status(player.bet('last', 1))).toBe('TOKEN_EXPIRED');
});

test('a time-out ends by itself', async () => {
  const { player } = await start();
  const ends_at = new Date(testTime.getTime() + minuteMs);
  await db
    .insertInto('member_blocks')
    .values({ ...owner(player), reason: 'time-out', starts_at: testTime, ends_at })
    .execute();
  expect(await status(player.bet('b', 1))).toBe('USER_DISABLED');
  advance(minuteMs);
  expect(await status(player.bet('b', 1))).toBe('OK');
});

type Limit = Pick<Tables['member_limits'], 'kind' | 'period' | 'amount'> & { member_id?: null };
const limit = (player: Player, rule: Limit) =>
  db
    .insertInto('member_limits')
    .values({ ...owner(player), set_by: 'operator', ...rule })
    .execute();

/** Moves the clock with the player still logged in. */
async function wait(player: Player, delayMs: number) {
  advance(delayMs);
  const alive = { last_active_at: services.clock(), expires_at: new Date('2040-01-01') };
  await db.updateTable('sessions').set(alive).where('member_id', '=', player.id).execute();
}

test.each([
  ['day', 24],
  ['week', 168],
  ['month', 31 * 24],
] as const)('a limit for a %s frees after %d hours, and the hour of the bet', async (period, hours) => {
  const { player } = await start();
  await limit(player, { kind: 'stake', period, amount: 100n });
  await player.bet('b1', 100);
  await wait(player, hours * hourMs);
  expect(await status(player.bet('b2', 1))).toBe('LIMIT_REACHED');
  await wait(player, hourMs);
  expect(await status(player.bet('b2', 100))).toBe('OK');
  // The old bet is no part of this period, so its refund frees nothing.
  await player.rollback('x1', 'b1');
  expect(await status(player.bet('b3', 1))).toBe('LIMIT_REACHED');
  await player.rollback('x2', 'b2');
  expect(await status(player.bet('b3', 100))).toBe('OK');
});

test('a loss limit counts wins, the merchant’s own limit holds too, and a deposit limit stops no bet', async () => {
  const { player } = await start();
  await limit(player, { kind: 'deposit', period: 'day', amount: 0n });
  await limit(player, { kind: 'loss', period: 'day', amount: 500n });
  await limit(player, { kind: 'loss', period: 'day', amount: 100n, member_id: null });
  await player.bet('b1', 100);
  expect(await status(player.bet('b2', 1))).toBe('LIMIT_REACHED');
  await player.win('w', 'b1', 60);
  expect(await status(player.bet('b2', 61))).toBe('LIMIT_REACHED');
  expect(await status(player.bet('b2', 60))).toBe('OK');
  expect(await status(player.bet('free', 60, { is_free: true }))).toBe('OK');
});

test.each([
  ['active', { cash: 34n, bonus: 366n }, { cash: 100n, bonus: 500n }],
  ['converted', { cash: 400n, bonus: 0n }, { cash: 600n, bonus: 0n }],
  ['given-up', { cash: 34n, bonus: 0n }, { cash: 100n, bonus: 0n }],
] as const)(
  'cash is staked first, and the share of a bonus that is %s goes where it belongs',
  async (state, afterWin, afterUndo) => {
    const { site, player } = await start(100n);
    await player.fund(500n, 'bonus');
    expect(await player.bet('b', 300)).toMatchObject({ balance: 300n });
    const bonus = await bonusesOf(site.scope, player.id).executeTakeFirstOrThrow();
    if (state !== 'active') await endBonus(site.scope, bonus, state);

    await player.win('w', 'b', 100);
    expect(await player.balances()).toMatchObject(afterWin);
    expect(await roundsOf(player)).toMatchObject([
      { stake: 300n, bonus_stake: 200n, payout: 100n, bonus_payout: 66n },
    ]);
    await player.rollback('x1', 'w');
    await player.rollback('x2', 'b');
    expect(await player.balances()).toMatchObject({ ...afterUndo, debt: 0n });
    expect(await roundsOf(player)).toMatchObject([
      { stake: 0n, bonus_stake: 0n, payout: 0n, bonus_payout: 0n },
    ]);
    expect((await checkLedger(db)).problems).toEqual([]);
  },
);

test('a win is split exactly where the product passes 64 bits', async () => {
  const { player } = await start(10n ** 12n);
  await player.fund(10n ** 12n, 'bonus');
  await player.bet('b', 2n * 10n ** 12n);
  await player.win('w', 'b', 10n ** 15n + 1n);
  expect(await player.balances()).toMatchObject({ cash: 5n * 10n ** 14n + 1n, bonus: 5n * 10n ** 14n });
});

test('a round is queued as it settles, and a late change takes its old figures back', async () => {
  const { player, upline } = await start();
  await player.bet('b1', 100);
  await player.bet('b2', 50);
  expect(await queued(player)).toEqual([]);
  await player.win('w', 'b2', 400, { round_closed: true });
  await player.win('w', 'b2', 400, { round_closed: true });
  await player.win('nothing', 'b2', 0, { round_closed: true });
  expect(await queued(player)).toEqual([[1, 150n, 400n]]);

  advance(minuteMs);
  await db.updateTable('members').set({ upline_id: null }).where('id', '=', player.id).execute();
  await player.rollback('x', 'w');
  expect(await queued(player)).toEqual([
    [-1, 150n, 400n],
    [1, 150n, 0n],
  ]);
  expect(await roundsOf(player)).toMatchObject([
    { vendor_code: 'ACME', category: 'RNG', settled_at: testTime, upline_id: upline.id, was_blocked: false },
  ]);
});

test('a reader that fails leaves the queue as it was', async () => {
  const { site, player } = await start();
  await player.bet('b', 100, { round: null, round_closed: true });
  const failing = db.transaction().execute(async (transaction) => {
    throw new Error(`Took ${(await takeSettledRounds(transaction, site.id)).length}`);
  });
  await expect(failing).rejects.toThrow('Took 1');
  expect(await queued(player)).toEqual([[1, 100n, 0n]]);
});

test('a silent round settles once, with the player’s block recorded, and a sports round never', async () => {
  const { site, player } = await start(1000n, { wallet: { roundSilenceMinutes: 10 } });
  await player.bet('b1', 100);
  await player.bet('match', 200, { game_code: 'derby' });
  advance(9 * minuteMs);
  await player.win('w', 'b1', 5);
  await db
    .insertInto('member_blocks')
    .values({ ...owner(player), reason: 'staff', starts_at: testTime })
    .execute();
  advance(9 * minuteMs);
  expect(await settleSilentRounds(site.scope)).toBe(0);
  advance(minuteMs);
  expect((await Promise.all([1, 2].map(() => settleSilentRounds(site.scope)))).sort((a, b) => a - b)).toEqual(
    [0, 1],
  );
  expect(await queued(player)).toEqual([[1, 100n, 5n]]);
  expect(await roundsOf(player)).toMatchObject([
    { settled_at: services.clock(), was_blocked: true },
    { category: 'SPORTS', settled_at: null },
  ]);
});

test('quotes, backslashes, commas and brackets in a vendor’s ids are stored as they came', async () => {
  const { player } = await start();
  const round = ' a","b\\",(NULL)\n\'৳\\';
  expect(await status(player.bet(round, 100, { round }))).toBe('OK');
  expect(await player.win('w', round, 5, { round })).toMatchObject({ status: 'RS_OK', balance: 905n });
  expect(await roundsOf(player)).toMatchObject([{ reference: round, stake: 100n, payout: 5n }]);
});
