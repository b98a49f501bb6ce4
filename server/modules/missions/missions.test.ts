import { expect, test } from 'vitest';
import { firstDayAfter, firstDayOf } from '../../../schemas/rules/calendar-periods.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import {
  type Player,
  hub88Config,
  hub88Games,
  hub88Secrets,
  seatPlayer,
} from '../../../tests/support/hub88.ts';
import { as, block, cash, cashOf, lose, unscheduled } from '../../../tests/support/missions.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { dayMs, deposit, euros, hourMs, minuteMs } from '../../../tests/support/protection.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';

const { app, brand, services, advance } = await openPlatform(hub88Secrets);
const daily = {
  ...unscheduled,
  title: { en: 'Daily' },
  period: 'day',
  measure: 'valid-bet',
  goal: '10',
  reward: cash(3),
};
const bank = {
  id: 'bank',
  name: 'Bank',
  deposit: { fee: { percent: '10' }, details: [{ label: 'IBAN', value: 'X' }] },
};

/** It is Tuesday, 18:00 in Dhaka. The brand has these missions and no samples. */
async function open(...missions: object[]) {
  const config = { ...hub88Config({ cashier: { methods: [bank] } }), timeZone: 'Asia/Dhaka' };
  const site = await brand({ ...config, languages: { default: 'en', supported: ['en', 'bn'] } }, hub88Games);
  const staff = await site.staff('finance');
  for (const { id } of await staff.call('missionList')) await staff.call('deleteMission', { id });
  for (const mission of missions) await staff.call('saveMission', { ...daily, ...mission });
  const player = await seatPlayer(app, site, euros(1000));
  const list = async (fields = {}) => (await site.call('missions', fields, await as(site, player))).missions;
  return {
    site,
    staff,
    player,
    list,
    states: async () =>
      (await list()).map(({ periodStart, progress, status }) => `${periodStart} ${progress} ${status}`),
    count: async () => site.call('missionsToClaim', {}, await as(site, player)),
    claim: async ({ id, periodStart }: { id: number; periodStart: string }, who: Player = player) =>
      outcome(site.request('claimMission', { id, periodStart }, await as(site, who))),
  };
}

test.each([
  ['week', '2030-01-13', '2030-01-07', '2030-01-14'],
  ['week', '2029-12-31', '2029-12-31', '2030-01-07'],
  ['month', '2032-02-29', '2032-02-01', '2032-03-01'],
  ['month', '2030-12-31', '2030-12-01', '2031-01-01'],
] as const)('the %s of %s starts on %s and is followed by %s', (period, day, first, next) => {
  expect([firstDayOf(period, day), firstDayAfter(period, day)]).toEqual([first, next]);
});

test('each measure counts its own: valid bet, rounds, a category, and deposits less their fee', async () => {
  const { site, staff, player, list } = await open(
    { goal: '100' },
    { measure: 'rounds', period: 'week' },
    { category: 'SPORTS' },
    { measure: 'deposits', period: 'once', goal: '100' },
  );
  await lose(player, 4);
  await lose(player, 7, { game_code: 'derby' });
  await lose(player, 50, { round_closed: false });
  await lose(player, 50, { is_free: true });
  await (
    await lose(player, 20)
  )();
  const { reference } = (await deposit(site, player, '50')).json().value;
  await site.call('claimDeposit', { reference }, player.auth);
  expect((await list()).map(({ progress }) => progress)).toEqual(['11', '2', '7', '0']);
  await staff.call('approveDeposit', { reference });
  expect((await list()).map(({ progress, periodStart, endsAt }) => [progress, periodStart, endsAt])).toEqual([
    ['11', '2030-01-15', '2030-01-15T18:00:00.000Z'],
    ['2', '2030-01-14', '2030-01-20T18:00:00.000Z'],
    ['7', '2030-01-15', '2030-01-15T18:00:00.000Z'],
    ['45', '2030-01-15', undefined],
  ]);
  const summary = await site.call('lotteryMissionSummary', {}, player.auth);
  expect(summary.missions.map(({ progress }) => progress)).toEqual(['11', '2']);
});

test('parallel claims pay once, and nobody claims early or for another', async () => {
  const { site, staff, player, list, claim, count, states } = await open({});
  const [mission] = await list();
  await lose(player, 9);
  expect([await claim(mission), await count()]).toEqual(['409 offer-changed', 0]);
  await lose(player, 1);
  expect(await count()).toBe(1);
  expect(await claim(mission, await seatPlayer(app, site, 0n))).toBe('409 offer-changed');
  expect(await claim({ ...mission, periodStart: '2030-02-30' })).toBe('400 invalid-request');
  expect(await claim({ ...mission, id: 2 ** 40 })).toBe('400 invalid-request');
  expect(new Set(await Promise.all(Array.from({ length: 6 }, () => claim(mission))))).toEqual(
    new Set(['200 ok']),
  );
  expect([await cashOf(player), await count(), await states()]).toEqual([993, 0, ['2030-01-15 10 claimed']]);
  expect(await staff.call('missionList')).toMatchObject([{ claims: 1 }]);
  await expectSoundBooks(services.db);
});

test('a mission finished just before the merchant’s midnight waits, also once staff delete it', async () => {
  const { site, player, list, states, claim } = await open({});
  advance(6 * hourMs - 1000);
  const late = await seatPlayer(app, site, euros(100));
  await lose(late, 10);
  advance(2000);
  await lose(late, 4);
  const own = async () => (await site.call('missions', {}, await as(site, late))).missions;
  expect(await own()).toMatchObject([
    { periodStart: '2030-01-16', progress: '4', isPast: false },
    { periodStart: '2030-01-15', status: 'complete', isPast: true },
  ]);
  expect(await states()).toEqual(['2030-01-16 0 open']);

  await (await site.staff()).call('deleteMission', { id: (await list())[0].id });
  advance(40 * dayMs);
  const [waiting, other] = await own();
  expect([await claim(waiting, late), other, await cashOf(late)]).toEqual(['200 ok', undefined, 89]);
  expect([await own(), await cashOf(player)]).toEqual([[], 1000]);
});

test('a rollback takes back progress, and after a claim it is made up before the next', async () => {
  const { site, list, claim } = await open({});
  advance(6 * hourMs - minuteMs);
  const player = await seatPlayer(app, site, euros(100));
  const own = async () => (await site.call('missions', {}, await as(site, player))).missions;
  const [first] = await list();
  await lose(player, 4);
  const undoEarly = await lose(player, 6);
  expect(await own()).toMatchObject([{ status: 'complete' }]);
  await undoEarly();
  expect(await claim(first, player)).toBe('409 offer-changed');

  const undoLate = await lose(player, 6);
  await claim(first, player);
  advance(2 * minuteMs);
  await undoLate();
  await lose(player, 15);
  expect(await own()).toMatchObject([{ progress: '9', owed: '6', status: 'open' }]);
  await lose(player, 1);
  expect(await claim((await own())[0], player)).toBe('200 ok');
  advance(9 * dayMs);
  expect((await own()).map(({ owed }) => owed)).toEqual([undefined]);
});

test('a break hides missions and holds the claim; a trial account has none', async () => {
  const { site, player, list, claim, count } = await open({});
  await lose(player, 10);
  const [mission] = await list();
  await block(site, player, hourMs);
  expect(await site.call('missions', {}, player.auth)).toEqual({ isPaused: true, missions: [] });
  expect([await count(), await claim(mission)]).toEqual([0, '403 play-blocked']);
  expect(await outcome(site.request('missions', {}, (await site.trial()).auth))).toBe(
    '403 real-account-required',
  );
  advance(hourMs);
  expect([await claim(mission), await cashOf(player)]).toEqual(['200 ok', 993]);
});

test('only play within the schedule counts, and a player keeps the terms that they began with', async () => {
  const schedule = { from: '2030-01-15T12:05:00.000Z', until: '2030-01-15T12:10:00.000Z' };
  const { site, staff, player, list } = await open({ schedule });
  const undoEarly = await lose(player, 8);
  expect(await list()).toEqual([]);
  advance(5 * minuteMs);
  await lose(player, 3);
  await undoEarly();
  await list();
  const [{ id, revision }] = await staff.call('missionList');
  const title = { en: 'Harder', bn: ' ' };
  await staff.call('saveMission', {
    ...daily,
    schedule,
    title,
    goal: '50',
    reward: cash(1),
    replaces: { id, revision },
  });
  expect(await list({ language: 'BN' })).toMatchObject([
    { title: 'Harder', progress: '3', goal: '10', reward: cash(3), endsAt: schedule.until },
  ]);
  expect((await site.call('missions', {}, (await site.member()).auth)).missions).toMatchObject([
    { goal: '50' },
  ]);
  advance(5 * minuteMs);
  await lose(player, 20);
  expect(await list()).toEqual([]);
});

test('staff’s bad input is refused at its field, and changes nothing', async () => {
  const { site, staff } = await open({});
  const before = await staff.call('missionList');
  const [{ id, revision, schedule }] = before;
  const editing = { replaces: { id, revision }, schedule };
  for (const [field, change] of [
    ['title', { title: { bn: 'শুধু বাংলা' } }],
    ['goal', { goal: '0' }],
    ['goal', { measure: 'rounds', goal: '2.5' }],
    ['category', { measure: 'deposits', category: 'RNG' }],
    ['reward.amount', { reward: cash(0) }],
    ['schedule', { schedule: { from: null, until: '2030-01-01T00:00:00Z' } }],
    ['schedule', { ...editing, schedule: { from: '2029-01-01T00:00:00Z', until: null } }],
    ['period', { ...editing, period: 'week' }],
  ] as const) {
    const { value } = await staff.refusal('saveMission', { ...daily, ...change });
    expect(Object.keys(value.sentences ?? {})).toEqual([field]);
  }
  const stale = { ...daily, schedule, replaces: { id, revision: revision - 1 } };
  expect(await outcome(staff.request('saveMission', stale))).toBe('409 already-decided');
  const stranger = await (await brand({ vendors: [] })).staff();
  expect(await outcome(stranger.request('deleteMission', { id }))).toBe('404 not-found');
  expect(await staff.call('missionList')).toEqual(before);
  expect((await site.auditLog()).at(-1)).toMatchObject({
    action: 'saveMission',
    subject: `Mission ${id}: Daily`,
  });
});

test('a demo starts with samples, and production with none', async () => {
  for (const [config, count] of [
    [{}, 7],
    [production, 0],
  ] as const) {
    const staff = await (await brand({ vendors: [], ...config })).staff();
    expect([...(await staff.call('missionList')), ...(await staff.call('leaderboardList'))]).toHaveLength(
      count,
    );
  }
});
