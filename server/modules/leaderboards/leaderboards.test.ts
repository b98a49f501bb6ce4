import { sql } from 'kysely';
import { expect, test } from 'vitest';
import type { Standings } from '../../../schemas/api/leaderboards.ts';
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
import { dayMs, euros, hourMs, minuteMs } from '../../../tests/support/protection.ts';
import { insertMembers, updateMember } from '../members/store.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { closePeriods, tendLeaderboards } from './close.ts';

const { app, brand, services, advance, errors } = await openPlatform(hub88Secrets);
const daily = { ...unscheduled, title: { en: 'Cup' }, period: 'day', prizes: [cash(30), cash(20)] };
const rows = (standings: Standings | undefined) =>
  standings?.places.map(({ name, score }) => `${name} ${score}`);

/** It is a minute before midnight in Dhaka. The brand has this board and no samples. */
async function open(fields = {}) {
  advance(6 * hourMs - minuteMs);
  const site = await brand({ ...hub88Config(), timeZone: 'Asia/Dhaka' }, hub88Games);
  const staff = await site.staff('finance');
  for (const { id } of await staff.call('leaderboardList')) await staff.call('deleteLeaderboard', { id });
  await staff.call('saveLeaderboard', { ...daily, ...fields });
  const [board] = await staff.call('leaderboardList');
  return {
    site,
    staff,
    board,
    job: () => tendLeaderboards(services, [site.merchant], (error) => errors.push(error)),
    seat: async (nickname: string) => {
      const player = await seatPlayer(app, site, euros(100));
      await updateMember(services.db, player.id, { nickname });
      return player;
    },
    shown: async (player?: Player) => {
      if (player) return (await site.call('ownLeaderboard', {}, await as(site, player))).shown;
      await drainRounds(site.scope);
      return (await site.call('leaderboard')).shown;
    },
  };
}

test('it ranks masked names by valid bet in its category, and a tie goes to the earlier, then the older', async () => {
  const { site, seat, shown } = await open({ category: 'RNG' });
  const [ann, bob, cy, dee] = [
    await seat('annabelle'),
    await seat('bob'),
    await seat('cy'),
    await seat('dee'),
  ];
  await lose(cy, 10);
  await lose(bob, 10);
  await lose(dee, 50, { game_code: 'derby' });
  advance(1000);
  await lose(ann, 10);
  await (
    await lose(dee, 60)
  )();
  expect(rows((await shown())?.running)).toEqual(['b*** 10.00', 'c*** 10.00', 'an***e 10.00']);
  expect((await shown(ann))?.running).toMatchObject({
    until: '2030-01-15T18:00:00.000Z',
    own: { place: 3, score: '10.00' },
    places: [{}, {}, { isOwn: true }],
  });
  expect((await shown(dee))?.running?.own).toBeUndefined();
  expect(await site.call('lotteryMissionLeaderboard')).toEqual([]);
  expect(await site.call('lotteryMissionLeaderboard', { gameType: 'RNG', limitNum: 1 })).toMatchObject([
    { title: 'Cup', places: [{ name: 'b***' }] },
  ]);
});

test('excluded, suspended and trial accounts have no place and no prize', async () => {
  const { site, seat, shown, job } = await open();
  const players = [await seat('excluded'), await seat('suspended'), await seat('trial'), await seat('real')];
  const [excluded, suspended, trial, real] = players;
  for (const [index, player] of players.entries()) await lose(player, 40 - index * 10);
  await block(site, excluded);
  await updateMember(services.db, suspended.id, { suspended_at: services.clock() });
  await updateMember(services.db, trial.id, { type: (await site.trial()).type });
  expect(rows((await shown())?.running)).toEqual(['r*** 10.00']);
  expect(await site.call('ownLeaderboard', {}, excluded.auth)).toEqual({ boards: [] });
  advance(minuteMs);
  await job();
  expect(await Promise.all(players.map(cashOf))).toEqual([60, 70, 80, 120]);
  await block(site, real);
  expect(rows((await shown())?.last)).toEqual(['*** 10.00']);
});

test('servers close a period once, with what was still queued, and it never changes', async () => {
  const { staff, board, seat, shown, job } = await open();
  const players = [await seat('ann'), await seat('bob'), await seat('cy')];
  const [ann, bob, cy] = players;
  await lose(bob, 20);
  await lose(cy, 5);
  await job();
  expect((await shown())?.last).toBeUndefined();
  const undo = await lose(ann, 25);
  advance(minuteMs);
  await lose(cy, 70);
  await Promise.all([job(), job(), job()]);
  await job();
  const { last } = (await shown()) ?? {};
  expect(rows(last)).toEqual(['a*** 25.00', 'b*** 20.00', 'c*** 5.00']);
  expect(await Promise.all(players.map(cashOf))).toEqual([105, 100, 25]);
  expect((await shown(cy))?.last?.own).toEqual({ place: 3, score: '5.00' });

  await undo();
  await lose(ann, 26);
  await updateMember(services.db, bob.id, { nickname: 'renamed' });
  await staff.call('saveLeaderboard', { ...board, replaces: board, prizes: [cash(1)] });
  await job();
  const after = await shown();
  expect([after?.last, rows(after?.running)]).toEqual([last, ['c*** 70.00', 'a*** 1.00']]);
  const { closed, places } = await staff.call('leaderboardPlaces', {
    id: board.id,
    periodStart: '2030-01-15',
  });
  expect([closed, places.map((row) => row.outcome)]).toEqual([['2030-01-15'], ['paid', 'paid', undefined]]);
  await expectSoundBooks(services.db);
});

test('after downtime each period closes in turn with the prizes it had, and empty ones are skipped', async () => {
  const { site, board, seat, job } = await open();
  const ann = await seat('ann');
  await lose(ann, 1);
  advance(3 * dayMs);
  const bob = await seat('bob');
  await lose(bob, 2);
  advance(30 * dayMs);
  const staff = await site.staff();
  await staff.call('saveLeaderboard', { ...board, replaces: board, prizes: [] });
  expect(await cashOf(ann)).toBe(99);
  await job();
  expect((await staff.call('leaderboardPlaces', { id: board.id })).closed).toEqual([
    '2030-01-18',
    '2030-01-15',
  ]);
  expect([await cashOf(ann), await cashOf(bob)]).toEqual([129, 128]);
});

test('a prize is withheld from a player who is excluded between the closing and the payment', async () => {
  const { site, staff, board, seat, job } = await open();
  const ann = await seat('ann');
  await lose(ann, 1);
  advance(minuteMs);
  await closePeriods(site.scope);
  await block(site, ann);
  await job();
  const { places } = await staff.call('leaderboardPlaces', { id: board.id, periodStart: '2030-01-15' });
  expect([places[0].outcome, await cashOf(ann)]).toEqual(['withheld', 99]);
});

test('an end closes the last period early, and only then can a board with players be deleted', async () => {
  const { site, staff, board, seat, shown, job } = await open({ period: 'month' });
  const ann = await seat('ann');
  await lose(ann, 1);
  expect(await outcome(staff.request('deleteLeaderboard', { id: board.id }))).toBe('400 invalid-request');
  const { value } = await staff.refusal('saveLeaderboard', { ...daily, prizes: [cash(1), cash(0)] });
  expect(Object.keys(value.sentences ?? {})).toEqual(['prizes.1.amount']);
  const until = '2030-01-15T17:59:30.000Z';
  await staff.call('saveLeaderboard', { ...board, replaces: board, schedule: { ...board.schedule, until } });
  advance(30_000);
  await lose(ann, 5);
  await job();
  const final = await shown();
  expect([final?.running, final?.last?.until, rows(final?.last)]).toEqual([undefined, until, ['a*** 1.00']]);
  await staff.call('deleteLeaderboard', { id: board.id });
  expect([await site.call('leaderboard'), await cashOf(ann)]).toEqual([{ boards: [] }, 124]);
});

test('in a crowd, a board lists fifty and counts a player’s own place to a thousand', async () => {
  const { site, board, seat, shown } = await open();
  const [ann, bob] = [await seat('ann'), await seat('bob')];
  const crowd = Array.from({ length: 1100 }, (_, index) => {
    const { merchant } = site;
    return {
      merchant,
      account: `crowd${index}`,
      nickname: 'crowd',
      type: ann.type,
      language: 'en',
      invitation_code: `C${index}`,
    };
  });
  await insertMembers(services, crowd);
  // They have 0.01 to 11.00.
  await sql`insert into leaderboard_scores
    select id, ${board.id}, '2030-01-15', 1000 * row_number() over (), ${services.clock()}
    from members where merchant_id = ${site.id} and nickname = 'crowd'`.execute(services.db);
  advance(1000);
  await lose(ann, 5);
  await lose(bob, 1);
  const running = (await shown(ann))?.running;
  expect([running?.places.length, running?.own]).toEqual([50, { place: 602, score: '5.00' }]);
  expect((await shown(bob))?.running?.own).toEqual({ score: '1.00' });
});
