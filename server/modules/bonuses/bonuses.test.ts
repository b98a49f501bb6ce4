import { sql } from 'kysely';
import { afterEach, expect, test } from 'vitest';
import { type BonusTerms, usualBonusTerms } from '../../../schemas/rewards.ts';
import { giveBonus } from '../../../tests/support/bonuses.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from '../../../tests/support/hub88.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { dayMs, euros } from '../../../tests/support/protection.ts';
import { fundedPlayer } from '../../../tests/support/withdrawals.ts';
import { checkLedger } from '../ledger/check.ts';
import { postTransfer } from '../ledger/transfers.ts';
import { setSwitchedOff } from '../merchants/store.ts';
import { closeAccount } from '../privacy/closing.ts';
import { startBreak } from '../protection/breaks.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { spentAfterMs } from './due.ts';
import { tendBonuses } from './job.ts';

const { app, services, brand, advance, errors } = await openPlatform(hub88Secrets);
const { db } = services;
afterEach(() => expectSoundBooks(db));

const sports = { game_code: 'derby' };

/** A player with this much cash, and a bonus of 10 that is to be wagered twice. */
async function start(cash: number, terms: Partial<BonusTerms> = {}) {
  const site = await brand(hub88Config(), hub88Games);
  const player = await seatPlayer(app, site, euros(cash));
  const give = (amount: number, more: Partial<BonusTerms> = {}) =>
    giveBonus(site.scope, player.id, euros(amount), { multiple: 2, ...more });
  await give(10, terms);
  const auth = async () => (await site.sessionFor(player.id)).auth;
  const runJob = () => tendBonuses(services, [site.merchant], (error) => errors.push(error));
  return {
    site,
    player,
    give,
    auth,
    runJob,
    play: async (round: string, stake: number, payout: number, fields = {}) => {
      expect(await player.bet(round, euros(stake), { round, ...fields })).toMatchObject({ status: 'RS_OK' });
      await player.win(`${round}-win`, round, euros(payout), { round, round_closed: true, ...fields });
    },
    tend: () => drainRounds(site.scope).then(runJob),
    running: async () => (await site.call('bonuses', {}, await auth())).running,
    past: async () => (await site.call('pastBonuses', {}, await auth())).rows,
    takeBreak: (length: Parameters<typeof startBreak>[2]) =>
      db
        .transaction()
        .execute((inner) => startBreak({ ...site.scope, db: inner }, player.id, length, 'player')),
    money: async () => {
      const { cash: own, bonus } = await player.balances();
      return [Number(own) / 100_000, Number(bonus) / 100_000];
    },
    notices: async () => {
      const own = db.selectFrom('inbox_messages').where('member_id', '=', player.id);
      return own.select(['kind', 'details']).orderBy('id').execute();
    },
  };
}

test('settled stakes count by their weight, and the bonus converts once, however many servers look', async () => {
  const { player, play, tend, running, past, money, notices } = await start(100);
  await play('slot', 12, 12);
  await play('match', 10, 10, sports);
  await player.bet('open', euros(50), { round: 'open', ...sports });
  expect(await running()).toMatchObject([
    { status: 'active', wagered: '17.00', goal: '20', balance: '10.00' },
  ]);

  await play('last', 3, 3);
  await Promise.all([tend(), tend(), running(), running()]);
  expect(await money()).toEqual([60, 0]);
  expect(await past()).toMatchObject([{ status: 'converted', wagered: '20', converted: '10' }]);
  expect((await notices()).map(({ kind }) => kind)).toEqual(['bonus-received', 'bonus-converted']);
});

test('a rolled-back bet takes its progress back, also while the roll-up has not seen that', async () => {
  const { site, player, play, runJob, running, money } = await start(100);
  await play('kept', 5, 0);
  await play('undone', 15, 0);
  await drainRounds(site.scope);
  await player.rollback('x', 'undone');
  await runJob();
  expect(await money()).toEqual([95, 10]);
  expect(await running()).toMatchObject([{ status: 'active', wagered: '5.00' }]);
});

test('a cap keeps the rest for the house, and cannot be passed by an open bet', async () => {
  const { player, play, tend, running, past, money } = await start(0, { cap: '25' });
  await player.bet('open', euros(9), { round: 'open', ...sports });
  await player.fund(euros(20));
  await play('slot', 20, 0);
  expect(await running()).toMatchObject([{ status: 'active', wagered: '20' }]);

  advance(15 * dayMs);
  await player.win('won', 'open', euros(90), { round: 'open', round_closed: true, ...sports });
  await tend();
  expect(await money()).toEqual([25, 0]);
  expect(await past()).toMatchObject([{ status: 'converted', balance: '91.00', converted: '25' }]);
});

test('a bonus expires, a round that settles too late does not save it, and the next starts afresh', async () => {
  const { player, give, tend, running, past, money } = await start(100, { days: 1 });
  await give(7, { days: 3, multiple: 1 });
  await give(8);
  await player.bet('late', euros(40), { round: 'late' });
  await player.bet('later', euros(40), { round: 'later' });
  advance(dayMs - 1);
  expect((await running()).map(({ status }) => status)).toEqual(['active', 'waiting', 'waiting']);

  advance(1);
  await player.win('w1', 'late', 0, { round: 'late', round_closed: true });
  await tend();
  await player.win('w2', 'later', 0, { round: 'later', round_closed: true });
  expect(await past()).toMatchObject([{ status: 'expired', balance: '10.00', terms: { days: 1 } }]);
  expect(await running()).toMatchObject([
    { amount: '7', status: 'active', wagered: '0.00', expiresAt: '2030-01-19T12:00:00.000Z' },
    { amount: '8', status: 'waiting' },
  ]);
  expect(await money()).toEqual([20, 7]);
});

test('an empty bonus is spent once its bets have settled and no rollback has come', async () => {
  const { player, give, tend, past, money } = await start(0);
  await give(7);
  await player.bet('all', euros(10), { round: 'all', ...sports });
  advance(spentAfterMs);
  await tend();
  await player.win('lost', 'all', 0, { round: 'all', round_closed: true, ...sports });
  await tend();
  expect(await past()).toEqual([]);
  advance(spentAfterMs);
  await tend();
  expect(await past()).toMatchObject([{ status: 'spent', wagered: '5.00' }]);
  expect(await money()).toEqual([0, 7]);
});

test('giving up removes the bonus once, with what its open bets win, and leaves the cash', async () => {
  const { site, player, give, auth, running, money } = await start(4);
  await give(7);
  await player.bet('mixed', euros(8), { round: 'mixed' });
  const [{ id }] = await running();
  const stranger = await site.member();
  expect(await outcome(site.request('giveUpBonus', { id }, stranger.auth))).toBe('404 not-found');

  const own = await auth();
  await Promise.all([1, 2, 3].map(() => site.call('giveUpBonus', { id }, own)));
  await player.win('won', 'mixed', euros(30), { round: 'mixed', round_closed: true });
  expect(await money()).toEqual([15, 7]);
  expect(await running()).toMatchObject([{ amount: '7', wagered: '0.00' }]);
});

test('a bonus that has been earned converts, even as it is given up', async () => {
  const { site, player, play, running, money } = await start(20);
  const [{ id }] = await running();
  await play('slot', 20, 20);
  expect(await outcome(site.request('giveUpBonus', { id }, player.auth))).toBe('409 offer-changed');
  expect(await money()).toEqual([30, 0]);
});

test('a withdrawal takes only cash, and leaves the bonus running', async () => {
  const site = await brand({ vendors: [] });
  const player = await fundedPlayer(site, '100');
  await giveBonus(site.scope, player.id, euros(50));
  await player.withdraw('100');
  const { running } = await site.call('bonuses', {}, player.auth);
  expect(running).toMatchObject([{ status: 'active', balance: '50.00' }]);
});

test('during a time-out no bonus is given or starts, and no round counts', async () => {
  const { site, player, give, auth, tend, running, takeBreak, money } = await start(100);
  await give(7);
  await player.bet('open', euros(50), { round: 'open' });
  await takeBreak('1-day');
  await player.win('won', 'open', 0, { round: 'open', round_closed: true });
  expect(await give(5)).toBe('blocked');
  const [active] = await running();
  expect(active).toMatchObject({ status: 'active', wagered: '0.00' });

  await site.call('giveUpBonus', { id: active.id }, await auth());
  expect(await site.call('bonuses', {}, await auth())).toMatchObject({
    isBlocked: true,
    running: [{ status: 'waiting' }],
  });
  advance(dayMs);
  await tend();
  expect(await money()).toEqual([50, 7]);
});

test('an exclusion cancels every bonus but one that was earned before it', async () => {
  const { give, play, tend, past, takeBreak, money } = await start(20);
  await give(7);
  await play('slot', 20, 20);
  await takeBreak('6-months');
  await tend();
  expect((await past()).map(({ status }) => status)).toEqual(['cancelled', 'converted']);
  expect(await money()).toEqual([30, 0]);
});

test('closing an account gives its bonuses up, unless it is refused', async () => {
  const { site, player, give, money } = await start(100);
  await give(7);
  const close = () =>
    db.transaction().execute((inner) => closeAccount({ ...site.scope, db: inner }, player.id));
  await expect(close()).rejects.toMatchObject({ errorCode: 'closing-blocked' });
  expect(await money()).toEqual([100, 10]);

  const staff = await site.staff();
  await staff.call('adjustBalance', {
    memberId: player.id,
    direction: 'debit',
    amount: '100',
    reason: 'Paid',
  });
  await close();
  const { rows } = await staff.call('playerBonuses', { memberId: player.id });
  expect(rows.map(({ status }) => status)).toEqual(['given-up', 'given-up']);
  expect(await money()).toEqual([0, 0]);
});

test('with the flag off an active bonus runs on, and the next one waits', async () => {
  const { site, give, play, tend, money } = await start(20);
  await give(7);
  await setSwitchedOff(db, site.id, 'BONUSES', true);
  await play('slot', 20, 20);
  await tend();
  expect(await money()).toEqual([30, 0]);
  await setSwitchedOff(db, site.id, 'BONUSES', false);
  await tend();
  expect(await money()).toEqual([30, 7]);
});

test('staff give a reward once for a key, with its reason in the audit log', async () => {
  const { site, player, money } = await start(0);
  const staff = await site.staff('finance');
  const keyed = { headers: { 'idempotency-key': 'one' } };
  const gift = (reward: object) => ({ memberId: player.id, reward, reason: 'For the outage' });
  await Promise.all([1, 2].map(() => staff.call('rewardPlayer', gift({ kind: 'cash', amount: '5' }), keyed)));
  const other = staff.request('rewardPlayer', gift({ kind: 'cash', amount: '6' }), keyed);
  expect(await outcome(other)).toBe('409 key-reused');
  for (const reward of [
    { kind: 'cash', amount: '0' },
    { kind: 'cash', amount: '-1' },
    { kind: 'points', points: 5 },
    { kind: 'bonus', amount: '5', terms: { ...usualBonusTerms, weights: {} } },
    { kind: 'bonus', amount: '5', terms: { ...usualBonusTerms, multiple: 0 } },
  ]) {
    expect(await outcome(staff.request('rewardPlayer', gift(reward)))).toBe('400 invalid-request');
  }
  expect(await money()).toEqual([5, 10]);
  expect(await site.auditLog()).toMatchObject([
    { action: 'rewardPlayer', reason: 'For the outage', after: { reward: '5 cash' } },
    { after: { repeat: true } },
  ]);
});

test('staff see a withheld reward, and can release it only after the break', async () => {
  const { site, player, give, takeBreak, running } = await start(0);
  await takeBreak('1-day');
  await give(5);
  const during = await site.staff('finance');
  const { rows } = await during.call('playerRewards', { memberId: player.id });
  expect(rows.map(({ withheld }) => withheld)).toEqual(['blocked', undefined]);
  const release = { memberId: player.id, id: rows[0].id, reason: 'Asked for' };
  const gift = { ...release, reward: { kind: 'cash', amount: '5' } };
  expect(await outcome(during.request('releaseReward', release))).toBe('403 play-blocked');
  expect(await outcome(during.request('rewardPlayer', gift))).toBe('403 play-blocked');

  advance(dayMs);
  const after = await site.staff('finance');
  const both = await Promise.all([1, 2].map(() => outcome(after.request('releaseReward', release))));
  expect(both.sort()).toEqual(['200 ok', '409 already-decided']);
  expect((await running()).map(({ amount }) => amount)).toEqual(['10', '5']);
});

test('staff cancel a bonus once, and the player is told why', async () => {
  const { site, player, give, running, money, notices } = await start(3);
  await give(7);
  const staff = await site.staff('finance');
  const order = { memberId: player.id, id: (await running())[0].id, reason: 'Given by mistake' };
  const stranger = await site.member();
  expect(await outcome(staff.request('cancelBonus', { ...order, memberId: stranger.id }))).toBe(
    '404 not-found',
  );
  const both = await Promise.all([1, 2].map(() => outcome(staff.request('cancelBonus', order))));
  expect(both.sort()).toEqual(['200 ok', '409 already-decided']);
  expect(await money()).toEqual([3, 7]);
  expect((await notices()).at(-1)).toEqual({
    kind: 'bonus-cancelled',
    details: { amount: '10', reason: 'Given by mistake' },
  });
});

test('the check finds a bonus account that does not match its bonus', async () => {
  const { site, player, play, tend } = await start(20, { cap: '10' });
  const found = async () => (await checkLedger(db)).problems.map(({ code }) => code);
  async function tamper(change: string, undo: string) {
    const set = (text: string) =>
      sql`update bonuses set ${sql.raw(text)} where member_id = ${player.id}`.execute(db);
    await set(change);
    const codes = await found();
    await set(undo);
    return codes;
  }
  const move = (key: string, amount: bigint) =>
    postTransfer(site.scope, {
      key,
      kind: 'grant',
      lines: [
        { account: 'grants', amount: -amount },
        { memberId: player.id, account: 'bonus', amount },
      ],
    });

  await move('stray', 1n);
  expect(await found()).toEqual(['bonus-unexplained']);
  await move('back', -1n);
  expect(await tamper(`status = 'given-up'`, `status = 'active'`)).toEqual(['bonus-unexplained']);
  expect(await tamper('amount = amount + 1', 'amount = amount - 1')).toEqual(['bonus-unbooked']);
  await play('slot', 20, 20);
  await tend();
  expect(await tamper('converted = converted + 1', 'converted = converted - 1')).toEqual([
    'bonus-unbooked',
    'bonus-over-cap',
  ]);
});
