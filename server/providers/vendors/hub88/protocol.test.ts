import { expect, test } from 'vitest';
import {
  type Player,
  type WalletReply,
  callWallet,
  hub88Config,
  hub88Games,
  hub88Secrets,
  newKeys,
  seatPlayer,
} from '../../../../tests/support/hub88.ts';
import { openPlatform, testTime } from '../../../../tests/support/platform.ts';
import { checkLedger } from '../../../modules/ledger/check.ts';
import { saveSettings } from '../../../modules/merchants/store.ts';
import { endSessions } from '../../../modules/sessions/store.ts';
import { platformOn } from '../../../../tests/support/second-platform.ts';
import { signBody } from './signature.ts';

const { app, services, brand, advance, errors } = await openPlatform(hub88Secrets);
const { db } = services;
const start = (id = 'first') => brand(hub88Config(), hub88Games, id);
const seat = async (id?: string) => seatPlayer(app, await start(id), 1000n);

const row = (player: Player) => ({ merchant_id: player.merchant_id, member_id: player.id });
const logOut = (player: Player) => endSessions(db, player.id);
const block = (player: Player) =>
  db
    .insertInto('member_blocks')
    .values({ ...row(player), reason: 'self-exclusion', starts_at: testTime, ends_at: null })
    .execute();
const limit = (player: Player, amount: bigint) =>
  db
    .insertInto('member_limits')
    .values({ ...row(player), kind: 'stake', period: 'day', set_by: 'player', amount })
    .execute();
const maintain = async (enabled: boolean) =>
  saveSettings(services, (await start()).merchant, { maintenance: { enabled } });
const list = (code: string, listed: boolean) =>
  db.updateTable('games').set({ listed }).where('code', '=', code).execute();
const raw = (body: string, signature?: string | null) => callWallet(app, '/transaction/bet', body, signature);
const betBody = (player: Player) => player.body(player.payment('b', 100, {}));

/** Sends a bet to a server that has nothing in memory. */
async function onNewServer(body: string) {
  const restarted = await platformOn(services, (error) => errors.push(error), hub88Secrets);
  await restarted.load([(await start()).merchant]);
  return callWallet(restarted.app, '/transaction/bet', body).finally(() => restarted.app.close());
}

/** A reply in short: its status without the prefix, and the balance if it gives one. */
const short = ({ status, balance }: WalletReply) =>
  [status.replace(/^RS_(ERROR_)?/, ''), balance].join(' ').trim();

/** What happens, and the reply if it is a call. */
type Step = [(player: Player) => unknown, string?];

// Each player starts with 1000 units. The last value is the cash that the ledger must hold at the end.
// prettier-ignore
const scenarios: [string, Step[], bigint][] = [
  ['a bad or missing signature', [
    [(p) => raw(betBody(p), null), 'INVALID_SIGNATURE'],
    [(p) => raw(betBody(p), 'not base64!'), 'INVALID_SIGNATURE'],
    [(p) => raw(betBody(p), signBody(betBody(p), newKeys().privateKey)), 'INVALID_SIGNATURE'],
    [() => raw('{', null), 'INVALID_SIGNATURE'],
  ], 1000n],
  ['an unknown token, or another user’s or brand’s', [
    [(p) => p.bet('b', 100, { token: 'never-issued' }), 'INVALID_TOKEN'],
    [async (p) => p.bet('b', 100, { token: (await seat()).seat.token }), 'INVALID_TOKEN'],
    [async (p) => p.bet('b', 100, { token: (await seat('second')).seat.token }), 'INVALID_TOKEN'],
    [(p) => p.bet('b', 100, { user: p.seat.user.replace('first', 'second') }), 'INVALID_TOKEN'],
    [(p) => p.bet('b', 100, { user: 'john12345' }), 'INVALID_TOKEN'],
    [(p) => p.win('w', 'b', 100, { token: 'never-issued' }), 'INVALID_TOKEN'],
    [(p) => p.rollback('x', 'b', { token: 'never-issued' }), 'INVALID_TOKEN'],
    [(p) => p.send('/user/balance', { token: 'never-issued' }), 'INVALID_TOKEN'],
  ], 1000n],
  ['a bet on an expired token, and a supplier’s prize on it', [
    [() => advance(30 * 60_000)],
    [(p) => p.bet('b', 100), 'TOKEN_EXPIRED 1000'],
    [(p) => p.send('/user/balance'), 'TOKEN_EXPIRED 1000'],
    [(p) => p.bet('prize', 0, { is_supplier_promo: true }), 'OK 1000'],
    [(p) => p.bet('valued', 300, { is_supplier_promo: true }), 'OK 1000'],
    [(p) => p.win('w', 'prize', 500, { is_supplier_promo: true }), 'OK 1500'],
    [(p) => p.bet('b', 100), 'TOKEN_EXPIRED 1500'],
  ], 1500n],
  ...[logOut, block].map((end): [string, Step[], bigint] => [`a win and a rollback after ${end.name}`, [
    [(p) => p.bet('b1', 100), 'OK 900'],
    [(p) => p.bet('b2', 100), 'OK 800'],
    [end],
    [(p) => p.win('w', 'b1', 50), 'OK 850'],
    [(p) => p.rollback('x', 'b2'), 'OK 950'],
  ], 950n]),
  ['a bet by a blocked player', [
    [block],
    [(p) => p.bet('b', 100), 'USER_DISABLED 1000'],
    [(p) => p.bet('b', 100, { is_free: true }), 'USER_DISABLED 1000'],
  ], 1000n],
  ['a bet over a limit', [
    [(p) => limit(p, 150n)],
    [(p) => p.bet('b1', 100), 'OK 900'],
    [(p) => p.bet('b2', 51), 'LIMIT_REACHED 900'],
    [(p) => p.bet('b3', 50), 'OK 850'],
  ], 850n],
  ['a bet above the balance', [
    [(p) => p.bet('b1', 1001), 'NOT_ENOUGH_MONEY 1000'],
    [(p) => p.bet('b2', 1000), 'OK 0'],
  ], 0n],
  ['another currency, and an unknown game', [
    [(p) => p.bet('b', 100, { currency: 'USD' }), 'WRONG_CURRENCY 1000'],
    [(p) => p.bet('b', 100, { game_code: 'nothing' }), 'INVALID_GAME 1000'],
    [(p) => p.bet('b', 100, { game_code: 'gems' }), 'OK 900'],
    [(p) => p.win('w', 'b', 100, { currency: 'USD' }), 'WRONG_CURRENCY 900'],
    [(p) => p.win('w', 'b', 100, { game_code: 'nothing' }), 'INVALID_GAME 900'],
  ], 900n],
  ['broken JSON and wrong amounts', [
    ...['', '[]', 'null', '['.repeat(50_000)].map((body): Step => [() => raw(body), 'WRONG_SYNTAX']),
    [(p) => raw(betBody(p).slice(0, -1)), 'WRONG_SYNTAX'],
    ...[-1, 2n ** 63n, undefined].map((amount): Step => [(p) => p.bet('b', amount), 'WRONG_SYNTAX']),
    ...['100', 1.5, null, { value: '1' }].map((amount): Step => [(p) => p.bet('b', amount), 'WRONG_TYPES']),
    [(p) => p.bet('b\0', 100), 'WRONG_SYNTAX'],
    [(p) => p.bet('b', 100, { is_free: 'true' }), 'WRONG_TYPES'],
    [(p) => p.bet('b', 100, { round: null, unheard_of: { of: [1e99] } }), 'OK 900'],
  ], 900n],
  ['a repeat after a restart, once funds, limit and token have run out', [
    [(p) => p.bet('b', 1000), 'OK 0'],
    [(p) => onNewServer(p.body(p.payment('b', 1000, {}))), 'OK 0'],
    [(p) => limit(p, 1n)],
    [logOut],
    [(p) => p.bet('b', 1000), 'OK 0'],
    [(p) => p.win('w', 'b', 70), 'OK 70'],
    [(p) => p.win('w', 'b', 70), 'OK 70'],
    [(p) => p.rollback('x', 'b'), 'OK 1070'],
    [(p) => p.rollback('x', 'b'), 'OK 1070'],
    [(p) => p.bet('b', 1000), 'OK 1070'],
    [(p) => p.win('w', 'b', 70), 'OK 1070'],
  ], 1070n],
  ['the same id with other contents', [
    [(p) => p.bet('b', 100), 'OK 900'],
    [(p) => p.win('w', 'b', 10), 'OK 910'],
    [(p) => p.win('w', 'other', 10), 'DUPLICATE_TRANSACTION'],
    ...[{ amount: 101 }, { currency: 'USD' }, { round: 'r2' }, { round: null }, { game_code: 'gems' }].map(
      (change): Step => [(p) => p.bet('b', 100, change), 'DUPLICATE_TRANSACTION'],
    ),
    [async (p) => p.bet('b', 100, { ...(await seat()).seat }), 'DUPLICATE_TRANSACTION'],
    [(p) => p.win('b', 'b', 100), 'DUPLICATE_TRANSACTION'],
  ], 910n],
  ['a win for a bet that is unknown, another player’s or rolled back', [
    [(p) => p.win('w', 'b', 500), 'TRANSACTION_DOES_NOT_EXIST 1000'],
    [(p) => p.bet('b', 100), 'OK 900'],
    [async (p) => p.win('w', 'b', 500, { ...(await seat()).seat }), 'TRANSACTION_DOES_NOT_EXIST 1000'],
    [(p) => p.rollback('x', 'b'), 'OK 1000'],
    [(p) => p.win('w', 'b', 500), 'TRANSACTION_DOES_NOT_EXIST 1000'],
  ], 1000n],
  ['a rollback of what is unknown or was refused, which then arrives', [
    [(p) => p.rollback('x1', 'late'), 'OK 1000'],
    [(p) => p.bet('late', 100), 'DUPLICATE_TRANSACTION 1000'],
    [(p) => p.bet('dear', 5000), 'NOT_ENOUGH_MONEY 1000'],
    [(p) => p.rollback('x2', 'dear'), 'OK 1000'],
    [(p) => p.bet('b', 100), 'OK 900'],
    [(p) => p.rollback('x3', 'w'), 'OK 900'],
    [(p) => p.win('w', 'b', 500), 'DUPLICATE_TRANSACTION 900'],
  ], 900n],
  ['a second rollback under a new id, and one by another player', [
    [(p) => p.bet('b', 100), 'OK 900'],
    [async (p) => p.rollback('x0', 'b', { ...(await seat()).seat }), 'OK 1000'],
    [(p) => p.rollback('x1', 'b'), 'OK 1000'],
    [(p) => p.rollback('x2', 'b'), 'OK 1000'],
    [(p) => p.rollback('x3', 'x1'), 'OK 1000'],
  ], 1000n],
  ['two bets in a round, one rolled back', [
    [(p) => p.bet('b1', 100), 'OK 900'],
    [(p) => p.bet('b2', 200), 'OK 700'],
    [(p) => p.win('w', 'b1', 50), 'OK 750'],
    [(p) => p.rollback('x1', 'b1'), 'OK 850'],
    [(p) => p.rollback('x2', 'w'), 'OK 800'],
  ], 800n],
  ['a win of 0, single units, a free bet, and more than a float holds', [
    [(p) => p.bet('b', 1), 'OK 999'],
    [(p) => p.win('w0', 'b', 0), 'OK 999'],
    [(p) => p.win('w1', 'b', 1), 'OK 1000'],
    [(p) => p.bet('free', 5000, { is_free: true }), 'OK 1000'],
    [(p) => p.win('w2', 'free', 9_007_199_254_740_993n, { is_free: true }), 'OK 9007199254741993'],
    [(p) => p.rollback('x', 'free'), 'OK 9007199254741993'],
  ], 9_007_199_254_741_993n],
  ['a game that has left the catalogue', [
    [(p) => p.bet('b', 100, { game_code: 'gems' }), 'OK 900'],
    [() => list('gems', false)],
    [(p) => p.bet('b2', 100, { game_code: 'gems' }), 'INVALID_GAME 900'],
    [(p) => p.win('w', 'b', 30, { game_code: 'gems' }), 'OK 930'],
    [(p) => p.bet('prize', 0, { game_code: 'gems', is_supplier_promo: true }), 'OK 930'],
    [() => list('gems', true)],
  ], 930n],
  ['maintenance', [
    [(p) => p.bet('b1', 100), 'OK 900'],
    [() => maintain(true)],
    [(p) => p.bet('b2', 100), 'INVALID_PARTNER 900'],
    [(p) => p.bet('b1', 100), 'OK 900'],
    [(p) => p.win('w', 'b1', 30), 'OK 930'],
    [(p) => p.rollback('x', 'b1'), 'OK 1030'],
    [(p) => p.send('/user/balance'), 'OK 1030'],
    [() => maintain(false)],
  ], 1030n],
];

test.each(scenarios)('%s', async (_name, steps, cash) => {
  const player = await seat();
  const replies = [];
  for (const [step, expected] of steps) {
    const reply = await step(player);
    replies.push(expected && short(reply as WalletReply));
  }
  expect(replies).toEqual(steps.map(([, reply]) => reply));
  expect(await player.balances()).toMatchObject({ cash, debt: 0n });
});

const times = (count: number, call: (index: number) => Promise<WalletReply>) =>
  Promise.all(Array.from({ length: count }, (_, index) => call(index)));
const accepted = (replies: WalletReply[]) => replies.filter(({ status }) => status === 'RS_OK').length;

test('repeats in parallel move money once', async () => {
  const player = await seat();
  expect(new Set((await times(8, () => player.bet('b', 1000))).map(short))).toEqual(new Set(['OK 0']));
  expect(new Set((await times(8, () => player.win('w', 'b', 7))).map(short))).toEqual(new Set(['OK 7']));
  const rollbacks = await times(8, (index) => player.rollback(`x${index % 2}`, 'b'));
  expect(new Set(rollbacks.map(short))).toEqual(new Set(['OK 1007']));
});

test('one id from two players at once is taken once', async () => {
  const players = [await seat(), await seat()];
  for (const amount of [0, 10, 10, 10]) {
    const transaction_uuid = crypto.randomUUID();
    const replies = await times(2, (index) => players[index].bet('', amount, { transaction_uuid }));
    expect(replies.map(({ status }) => status).sort()).toEqual(['RS_ERROR_DUPLICATE_TRANSACTION', 'RS_OK']);
  }
});

test('of 50 parallel bets on funds for 10, exactly 10 succeed', async () => {
  const player = await seat();
  expect(accepted(await times(50, (index) => player.bet(`b${index}`, 100)))).toBe(10);
  expect(await player.balances()).toMatchObject({ cash: 0n });
});

test('parallel bets cannot pass a limit', async () => {
  const player = await seat();
  await limit(player, 300n);
  expect(accepted(await times(20, (index) => player.bet(`b${index}`, 100)))).toBe(3);
});

test('the rollback of a win that is spent books a debt, which staff see and the next cash repays', async () => {
  const player = await seat();
  await player.bet('b1', 1000);
  await player.win('w', 'b1', 500);
  await player.bet('b2', 400);
  expect(short(await player.rollback('x', 'w'))).toBe('OK 0');
  expect(await player.balances()).toMatchObject({ cash: 0n, debt: 400n });
  const flagged = await db.selectFrom('shortfalls').selectAll().where('member_id', '=', player.id).execute();
  expect(flagged).toMatchObject([{ amount: 400n, reviewed_at: null }]);

  expect(short(await player.win('w2', 'b2', 450))).toBe('OK 50');
  expect(await player.balances()).toMatchObject({ cash: 50n, debt: 0n });
});

test('a reply repeats the user and the request, and a profile holds nothing personal', async () => {
  const player = await seat();
  const asked = { user: player.seat.user, request_uuid: 'q-1', status: 'RS_OK' };
  const send = (path: string) => player.send(path, { request_uuid: 'q-1' });
  expect(await send('/user/balance')).toEqual({ ...asked, currency: 'EUR', balance: 1000n });
  expect(await send('/user/info')).toEqual({
    ...asked,
    sub_partner_id: 'first',
    registration_date: '2030-01-15',
  });
  expect(short(await player.send('/user/info', { user: 'first_999999' }))).toBe('INVALID_TOKEN');
});

test('all of that leaves the ledger sound', async () => {
  const { transfers, problems } = await checkLedger(db);
  expect(problems).toEqual([]);
  expect(transfers).toBeGreaterThan(0);
});
