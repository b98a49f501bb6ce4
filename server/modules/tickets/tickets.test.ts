import { expect, test } from 'vitest';
import { type Reward, usualBonusTerms } from '../../../schemas/rewards.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { fundedPlayer, payoutConfig } from '../../../tests/support/withdrawals.ts';
import { startBreak } from '../protection/breaks.ts';
import { giveReward } from '../rewards/give-reward.ts';

const { brand, services, advance } = await openPlatform();
const game = 'prize-wheel';
const cash = (amount: string): Reward => ({ kind: 'cash', amount });
const halves = (first: Reward | null, second: Reward | null) =>
  [first, second].map((reward) => ({ reward, chance: 5000 }));

async function scene(prizes = halves(cash('3'), cash('3')), count = 1) {
  const site = await brand(payoutConfig());
  const staff = await site.staff('finance');
  await staff.call('setPrizeOdds', { game, prizes, revision: 1 });
  const player = await fundedPlayer(site, '10');
  const give = (key: string, reward: Reward = { kind: 'ticket', game, count }) =>
    services.db
      .transaction()
      .execute((db) => giveReward({ ...site.scope, db }, player.id, reward, { key, source: 'staff' }));
  await give('first');
  const wheel = async () => {
    const { auth } = await site.sessionFor(player.id);
    return (await site.call('prizeDraws', {}, auth)).find((draw) => draw.game === game)!;
  };
  const { nextTicketId: ticketId, revision } = await wheel();
  return { site, staff, player, give, wheel, ticket: { ticketId, revision } };
}

test('a ticket that is used many times at once is drawn and paid once', async () => {
  const { site, player, wheel, ticket } = await scene(halves(cash('3'), cash('7')));
  const draws = await Promise.all(
    Array.from({ length: 12 }, () => site.call('drawTicket', ticket, player.auth)),
  );
  expect(new Set(draws.map((draw) => JSON.stringify(draw))).size).toBe(1);
  expect(await player.money()).toBe(`${[13, 17][draws[0].place]} cash, 0 hold`);
  expect(await wheel()).toMatchObject({ tickets: 0 });
  expect((await site.call('drawnTickets', {}, player.auth)).rows).toEqual([draws[0]]);
});

test('both results come up, and the ledger pays exactly the wins', async () => {
  const { site, staff, player, wheel, ticket } = await scene(halves(cash('1'), null), 40);
  expect((await wheel()).tickets).toBe(40);
  let wins = 0;
  for (let index = 0; index < 40; index++) {
    const { prize } = await site.call(
      'drawTicket',
      { ...ticket, ticketId: ticket.ticketId! + index },
      player.auth,
    );
    if (prize.reward) wins++;
  }
  // Forty alike come up once in 500 billion runs.
  expect(wins % 40).not.toBe(0);
  expect(await player.money()).toBe(`${10 + wins} cash, 0 hold`);
  const { rows } = await staff.call('playerDraws', { pageSize: 100 });
  expect(rows.filter(({ prize, account }) => prize.reward && account === player.account)).toHaveLength(wins);
});

test('a reward’s key is paid once, also in parallel', async () => {
  const { player, give } = await scene();
  const results = await Promise.all(Array.from({ length: 5 }, () => give('gift', cash('2'))));
  expect(results.toSorted()).toEqual(['given', ...Array(4).fill('repeated')]);
  expect(await player.money()).toBe('12 cash, 0 hold');
});

test('another player’s ticket, and odds that have changed, are refused', async () => {
  const { site, staff, player, wheel, ticket } = await scene();
  expect(await outcome(site.request('drawTicket', ticket, (await site.member()).auth))).toBe('404 not-found');
  await staff.call('setPrizeOdds', { game, prizes: halves(cash('1'), null), revision: ticket.revision });
  expect(await outcome(site.request('drawTicket', ticket, player.auth))).toBe('409 offer-changed');
  expect(await wheel()).toMatchObject({ tickets: 1, prizes: halves(cash('1'), null) });
});

test('on a break a player draws nothing and is given nothing, and keeps the ticket', async () => {
  const { site, player, give, wheel, ticket } = await scene(halves(null, cash('1')));
  await startBreak(site.scope, player.id, '2-weeks', 'player');
  const { auth } = await site.sessionFor(player.id);
  expect(await outcome(site.request('drawTicket', ticket, auth))).toBe('403 play-blocked');
  expect(await give('second')).toBe('blocked');
  advance(15 * 86_400_000);
  expect((await wheel()).tickets).toBe(1);
  expect(await give('second')).toBe('given');
});

test.each(['bonuses', 'prizeWheel'])('with %s off, the draw is closed before any roll', async (flag) => {
  const { site, player, ticket } = await scene(
    halves(null, { kind: 'bonus', amount: '5', terms: usualBonusTerms }),
  );
  const changed = await site.restart({ ...payoutConfig(), flags: { [flag]: false } });
  for (let tries = 0; tries < 8; tries++)
    expect(await outcome(changed.request('drawTicket', ticket, player.auth))).toBe('409 reward-unavailable');
});

test.each([
  [
    [
      { reward: cash('1'), chance: 5000 },
      { reward: null, chance: 4950 },
    ],
    2,
    'add up to 99.5%',
  ],
  [halves(null, null), 2, 'At least one result must win'],
  [halves(null, { kind: 'ticket', game, count: 1 }), 2, 'cannot win a ticket'],
  [halves(null, { kind: 'points', points: 5 }), 2, 'pointsMall off'],
  [halves(null, cash('0')), 2, 'above zero'],
  [halves(null, cash('1')), 1, 'A colleague has changed'],
])('bad odds are refused (%#)', async (prizes, revision, message) => {
  const { staff, wheel } = await scene();
  expect((await staff.refusal('setPrizeOdds', { game, prizes, revision })).message).toContain(message);
  expect((await wheel()).prizes).toEqual(halves(cash('3'), cash('3')));
});
