import { expect, test } from 'vitest';
import { usualBonusTerms } from '../../../schemas/rewards.ts';
import { flat, openAgentPlatform, tier } from '../../../tests/support/agents.ts';
import { seatPlayer } from '../../../tests/support/hub88.ts';
import { startBreak } from '../protection/breaks.ts';
import { giveReward } from '../rewards/give-reward.ts';

const { app, services, agency, goTo, advance } = await openAgentPlatform();

/** A is B's upline. Their contracts pay from 16 January on, or sooner. */
async function pair(kind: 'dividend' | 'daily' | 'hourly', rates: [string, string], options = {}) {
  const team = await agency(options);
  const a = await team.agent();
  const b = await team.agent(a);
  const ids = [
    await team.sign(a, kind, flat(kind, rates[0])),
    await team.sign(b, kind, flat(kind, rates[1])),
  ];
  goTo('2030-01-16T10:00:00Z');
  async function paidAt(instant: string) {
    goTo(instant);
    await team.runJob();
    return [await team.commission(a), await team.commission(b)];
  }
  return { ...team, a, b, ids, paidAt };
}

test('a dividend pays each agent their own share, when its period has ended', async () => {
  const { a, b, play, paidAt, statements } = await pair('dividend', ['30', '20']);
  await play(a, '40000');
  await play(b, '100000', '40000');
  expect(await paidAt('2030-01-31T23:59:59Z')).toEqual(['0', '0']);
  expect(await paidAt('2030-02-01T00:00:00Z')).toEqual(['18000', '12000']);
  expect(await statements(a)).toMatchObject([
    {
      base: '100000.00',
      tier: 1,
      rate: '30',
      gross: '30000.00',
      passedDown: '12000.00',
      result: '18000.00',
      isPaid: true,
    },
  ]);
});

test('a negative result is set against later commission', async () => {
  const { a, b, play, paidAt } = await pair('dividend', ['30', '20']);
  await play(b, '60000');
  await play(a, '10000', '60000');
  expect(await paidAt('2030-02-01T00:00:00Z')).toEqual(['-9000', '12000']);
  await play(a, '40000');
  expect(await paidAt('2030-02-16T00:00:00Z')).toEqual(['3000', '12000']);
});

test.each([
  [true, '3120', '16500.00'],
  [false, '9720', '0.00'],
])('with carryDeficit %s, the period after a deficit pays %s', async (carryDeficit, paid, carried) => {
  const { a, play, sign, paidAt, statements } = await pair('dividend', ['40', '20'], {
    agents: { carryDeficit },
  });
  await play(a, '500', '17000');
  expect(await paidAt('2030-02-01T00:00:00Z')).toEqual(['0', '0']);
  // Neither an empty period nor a new contract wipes the deficit.
  await sign(a, 'dividend', flat('dividend', '40.0'));
  await paidAt('2030-02-16T00:00:00Z');
  await play(a, '24300');
  expect(await paidAt('2030-03-01T00:00:00Z')).toEqual([paid, '0']);
  expect(await statements(a)).toMatchObject([{ carryOut: carried }, { carryIn: carried, carryOut: '0.00' }]);
});

test('a daily salary is paid the next day', async () => {
  const { a, b, play, paidAt } = await pair('daily', ['1.0', '0.6']);
  await play(a, '300000', '290000');
  await play(b, '200000', '250000');
  expect(await paidAt('2030-01-16T23:59:59Z')).toEqual(['0', '0']);
  expect(await paidAt('2030-01-17T00:00:00Z')).toEqual(['3800', '1200']);
});

test('a real-time salary has a rate for won and for lost bets, from its least bet up', async () => {
  const { agent, sign, play, runJob, commission } = await agency();
  const a = await agent();
  await sign(a, 'realtime', flat('realtime', '0.2', '0.5', '1000'));
  await play(a, '5000');
  goTo('2030-01-15T12:05:00Z');
  await play(a, '1000', '1800');
  await play(a, '3000');
  await play(a, '999.99');
  await play(a, '2000', '2000');
  goTo('2030-01-15T12:10:00Z');
  await runJob();
  expect(await commission(a)).toBe('17');
});

test.each([
  ['2025-04-24T22:00:00Z', 23],
  ['2025-10-29T21:00:00Z', 25],
])('in Cairo the day from %s is one row, and each of its %i hours is paid once', async (start, hours) => {
  goTo(start);
  advance(-1);
  const { agent, sign, play, runJob, commission, statements } = await agency({ timeZone: 'Africa/Cairo' });
  const a = await agent();
  await sign(a, 'hourly', flat('hourly', '1'));
  await sign(a, 'daily', flat('daily', '2'));
  advance(1);
  for (let hour = 0; hour < hours; hour++) {
    await play(a, '100');
    advance(3_600_000);
    if (hour % 2) await runJob();
  }
  await play(a, '7');
  await runJob();
  expect((await statements(a, 'hourly')).map(({ result }) => result)).toEqual(Array(hours).fill('1.00'));
  expect(await statements(a, 'daily')).toMatchObject([
    {
      periodStart: new Date(start).toISOString(),
      periodEnd: services.clock().toISOString(),
      base: `${hours}00.00`,
    },
  ]);
  expect(await commission(a)).toBe(String(hours * 3));
});

test('the highest tier whose thresholds are all met applies to the whole base', async () => {
  const { agent, sign, play, runJob, statements } = await agency({
    agents: { activeBet: '50' },
    timeZone: 'Asia/Kolkata',
  });
  const a = await agent();
  const tiers = [tier('1', { validBet: '100' }), tier('2', { validBet: '200', activeMembers: 2 })];
  await sign(a, 'hourly', { tiers });
  goTo('2030-01-15T12:30:00Z');
  for (const stakes of [['99'], ['251', '49'], ['150', '50']]) {
    for (const stake of stakes) await play(a, stake);
    advance(3_600_000);
  }
  await runJob();
  expect(await statements(a)).toMatchObject([
    { periodStart: '2030-01-15T12:30:00.000Z', tier: 0, gross: '0.00' },
    { tier: 1, activeMembers: 1, gross: '3.00' },
    { tier: 2, activeMembers: 2, gross: '4.00' },
  ]);
});

test('net revenue is less converted bonuses, accrued rebate and the agent’s own salaries', async () => {
  const options = { flags: { rebate: true, vip: false }, server: { rebate: { rates: { RNG: '1' } } } };
  const { site, agent, sign, play, runJob, statements } = await agency(options);
  const a = await agent();
  await sign(a, 'dividend', flat('dividend', '50'));
  await sign(a, 'daily', flat('daily', '2'));
  goTo('2030-01-31T23:00:00Z');
  await play(a, '900');
  const player = await seatPlayer(app, site, 10_000_000n, a.id);
  const bonus = { kind: 'bonus', amount: '40', terms: { ...usualBonusTerms, multiple: 1 } } as const;
  await services.db
    .transaction()
    .execute((db) => giveReward({ ...site.scope, db }, player.id, bonus, { key: 'k', source: 'staff' }));
  await player.bet('b', 10_000_000n, { round_closed: true });
  // Looking at a bonus that is wagered converts it.
  await site.call('bonuses', {}, player.auth);
  goTo('2030-02-01T00:00:00Z');
  await runJob();
  expect(await statements(a, 'dividend')).toMatchObject([
    {
      winLoss: '1000.00',
      bonuses: '40.00',
      rebates: '10.00',
      salaries: '20.00',
      base: '930.00',
      gross: '465.00',
    },
  ]);
});

test('nothing is paid on an agent’s own play, or on an excluded player', async () => {
  const { site, a, b, sign, commission, paidAt } = await pair('hourly', ['2', '1']);
  const excluded = await seatPlayer(app, site, 10_000_000n, b.id);
  await excluded.bet('b', 10_000_000n);
  await startBreak(site.scope, excluded.id, '2-weeks', 'player');
  await excluded.win('w', 'b', 0, { round_closed: true });
  const playing = await seatPlayer(app, site, 10_000_000n, a.id);
  await services.db.updateTable('members').set({ type: a.type }).where('id', '=', playing.id).execute();
  advance(-1);
  await sign(playing, 'hourly', flat('hourly', '1'));
  advance(1);
  await playing.bet('b', 10_000_000n, { round_closed: true });
  expect([...(await paidAt('2030-01-16T12:00:00Z')), await commission(playing)]).toEqual(['2', '0', '0']);
});

test.each([
  ['hourly', '2030-01-16T11:00:00Z', '2030-01-20T00:00:00Z'],
  ['dividend', '2030-02-01T00:00:00Z', '2030-02-16T00:00:00Z'],
] as const)(
  'a late rollback is reversed at the original %s rate, after the contract has ended',
  async (kind, end, later) => {
    const { a, b, ids, play, answer, paidAt, statements } = await pair(kind, ['30', '20']);
    await play(b, '500');
    const { rollBack } = await play(b, '1000');
    await answer(a, kind, ids[0], 'terminate');
    expect(await paidAt(end)).toEqual(['150', '300']);
    const [closed] = await statements(a);
    await rollBack();
    expect(await paidAt(later)).toEqual(['50', '100']);
    expect(await statements(a)).toMatchObject([
      closed,
      { corrects: closed.periodStart, rate: '30', gross: '-300.00', result: '-100.00' },
    ]);
  },
);

test('a late rollback takes back no more dividend than was paid, and the rest is a deficit', async () => {
  const { a, play, paidAt } = await pair('dividend', ['50', '20']);
  await play(a, '100', '500');
  const { rollBack } = await play(a, '1000');
  expect(await paidAt('2030-02-01T00:00:00Z')).toEqual(['300', '0']);
  await rollBack();
  await play(a, '1000');
  expect(await paidAt('2030-02-16T00:00:00Z')).toEqual(['300', '0']);
});

test('a round that commits after its period has closed joins the open one, and is reversed there', async () => {
  const { a, play, paidAt, statements } = await pair('hourly', ['10', '1']);
  await play(a, '100');
  await paidAt('2030-01-16T11:00:00Z');
  goTo('2030-01-16T10:59:59Z');
  const { rollBack } = await play(a, '50');
  expect(await paidAt('2030-01-16T12:00:00Z')).toEqual(['15', '0']);
  await rollBack();
  expect(await paidAt('2030-01-16T13:00:00Z')).toEqual(['10', '0']);
  expect((await statements(a)).at(-1)).toMatchObject({ corrects: '2030-01-16T11:00:00.000Z' });
});

test('after three days down, jobs that run at once and again pay each period once', async () => {
  const { a, b, sign, play, runJob, paidAt, statements } = await pair('daily', ['2', '1']);
  for (const kind of ['hourly', 'realtime'] as const) await sign(a, kind, flat(kind, '1'));
  for (const day of [17, 18, 19]) {
    goTo(`2030-01-${day}T08:00:00Z`);
    await play(b, '1000');
  }
  goTo('2030-01-20T09:00:00Z');
  await Promise.all([runJob(), runJob(), runJob()]);
  expect(await paidAt('2030-01-20T09:05:00Z')).toEqual(['90', '30']);
  expect(await statements()).toHaveLength(12);
});

test('a change of the dividend period skips no day and pays none twice', async () => {
  const { site, config, a, play, runJob, statements } = await pair('dividend', ['10', '1']);
  await play(a, '100');
  goTo('2030-02-02T00:00:00Z');
  await runJob();
  const monthly = await site.restart({
    ...config,
    server: { ...config.server, agents: { dividendPeriod: 'month' } },
  });
  site.merchant.server.agents = monthly.merchant.server.agents;
  for (const day of ['02-10', '02-20', '03-20']) {
    goTo(`2030-${day}T00:00:00Z`);
    await play(a, '100');
  }
  goTo('2030-04-01T00:00:00Z');
  await runJob();
  expect((await statements(a)).map(({ periodEnd, result }) => `${periodEnd.slice(5, 10)} ${result}`)).toEqual(
    ['02-01', '02-16', '03-01', '04-01'].map((end) => `${end} 10.00`),
  );
});
