import { expect, test } from 'vitest';
import { calls } from '../../../schemas/api/calls.ts';
import { teamCalls } from '../../../schemas/api/team.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { flat, openAgentPlatform } from '../../../tests/support/agents.ts';
import { outcome } from '../../../tests/support/platform.ts';
import { fundedPlayer } from '../../../tests/support/withdrawals.ts';

const { agency, brand, goTo } = await openAgentPlatform();
const today = { from: '2030-01-15', to: '2030-01-15' };

/** `top` is over `middle` and `rival`, and `middle` over `low`. Each has one player, who has played one round. */
async function tree() {
  const { site, agent, play } = await agency();
  const top = await agent();
  const [middle, rival] = [await agent(top), await agent(top)];
  const low = await agent(middle);
  const playerOf = async (upline: { id: number }, stake: string, payout: string) =>
    (await play(upline, stake, payout)).player;
  const players = {
    top: await playerOf(top, '1000', '0'),
    rival: await playerOf(rival, '200', '0'),
    middle: await playerOf(middle, '30', '10'),
    low: await playerOf(low, '4', '9'),
  };
  return { site, top, middle, rival, low, players };
}

test('an agent reads nothing outside their subtree, whatever name or id is sent', async () => {
  const { site, top, middle, rival, low, players } = await tree();
  const foreigner = (await tree()).players.low;
  const outsiders = [top, rival, players.top, players.rival, foreigner, await site.member()];
  const reads = keysOf(teamCalls).filter((name) => calls[name].method === 'GET');
  const byAccount = reads.filter((name) => 'account' in calls[name].request.properties);
  expect(byAccount).toEqual(['teamMembers', 'teamBets', 'teamMovements', 'teamProfit']);

  for (const name of byAccount) {
    const ask = (account: string, more = {}) => site.call(name, { account, ...more }, middle.auth);
    const nobodys = await ask('nobody');
    expect(nobodys).toMatchObject({ rows: [] });
    expect(await ask(low.account)).not.toEqual(nobodys);
    for (const { id, account } of [...outsiders, middle]) {
      const replies = [
        await ask(account),
        await ask(account.toUpperCase(), { reach: 'own' }),
        await ask(String(id)),
      ];
      expect(replies, `${name} of ${account}`).toEqual([nobodys, nobodys, nobodys]);
    }
  }

  for (const name of reads) {
    const { id } = top;
    const ids = { id, memberId: id, agentId: id, uplineId: id };
    const own = await site.call(name, today, middle.auth);
    expect(await site.call(name, { ...today, ...ids }, middle.auth)).toEqual(own);
    expect(outsiders.filter(({ account }) => JSON.stringify(own).includes(account))).toEqual([]);
    expect(await outcome(site.request(name, today, players.low.auth))).toBe('403 agent-required');
  }
  for (const { account } of outsiders) {
    expect((await site.call('teamMembers', { q: account }, middle.auth)).rows).toEqual([]);
  }
});

test('contacts are masked, and no search unmasks them', async () => {
  const { site, agent } = await agency();
  const top = await agent();
  const contacts = { mobile: '+8801812345678', email: 'asha.rahman@example.com' };
  await site.member({
    upline_id: top.id,
    account: 'lotus',
    ...contacts,
    profile: { payeeName: 'Asha Rahman' },
  });

  const reply = await site.call('teamMembers', {}, top.auth);
  expect(reply.rows).toMatchObject([{ account: 'lotus', mobile: '•••678', email: 'a•••@example.com' }]);
  expect(JSON.stringify(reply)).not.toMatch(/rahman|1812345/i);
  for (const q of ['1812345', 'rahman', '%', '_']) {
    expect((await site.call('teamMembers', { q }, top.auth)).rows).toEqual([]);
  }
});

test('the tree comes a level at a time, and a search says where each hit is', async () => {
  const { site, top, middle, low, players } = await tree();
  const members = async (fields: Record<string, unknown>) =>
    (await site.call('teamMembers', fields, top.auth)).rows;

  expect(await members({ account: middle.account })).toMatchObject([
    { account: low.account, role: 'agent', downlines: 1 },
    { account: players.middle.account, role: 'member', downlines: 0 },
  ]);
  expect(await members({ q: players.low.account.slice(1).toUpperCase() })).toMatchObject([
    { account: players.low.account, path: [middle.account, low.account] },
  ]);
  expect(await site.call('teamMembers', { pageSize: 2 }, top.auth)).toMatchObject({ hasMore: true });
});

test('each line of profit and loss opens into lines that add up to it, and then into bets', async () => {
  const { site, top, middle, rival, low, players } = await tree();
  const whole = await site.call('teamProfit', today, top.auth);
  expect(whole.totals).toMatchObject({ rounds: 4, stake: '1234.00', profit: '-1215.00' });
  expect(whole.rows).toMatchObject([
    { account: players.top.account, hasTeam: false, stake: '1000.00' },
    { account: rival.account, hasTeam: true, stake: '200.00' },
    { account: middle.account, hasTeam: true, stake: '34.00', profit: '-15.00' },
  ]);

  const branch = await site.call('teamProfit', { ...today, account: middle.account }, top.auth);
  expect(whole.rows[2]).toMatchObject(branch.totals);
  expect(branch).toMatchObject({
    path: [middle.account],
    rows: [
      { account: players.middle.account, profit: '-20.00' },
      { account: low.account, profit: '5.00' },
    ],
  });

  const bets = (fields: object) => site.call('teamBets', { ...today, ...fields }, top.auth);
  expect(branch.totals).toMatchObject((await bets({ account: middle.account })).totals);
  expect((await bets({ account: middle.account, reach: 'own' })).rows).toEqual([]);
  expect((await bets({ account: low.account })).rows).toMatchObject([
    { account: players.low.account, stake: '4.00' },
  ]);
});

test('the overview has each of the merchant’s days, and counts an active member once', async () => {
  const { site, agent, play } = await agency({ timeZone: 'Asia/Dhaka', agents: { activeBet: '10' } });
  const top = await agent();
  goTo('2030-01-15T17:59:00Z');
  const { player } = await play(top, '10', '30');
  await play(top, '9');
  goTo('2030-01-15T18:01:00Z');
  await player.bet('again', 2_000_000n, { round: 'again', round_closed: true });
  const { auth } = await site.sessionFor(top.id);

  expect(await site.call('teamOverview', { from: '2030-01-14', to: '2030-01-16' }, auth)).toMatchObject({
    size: 2,
    totals: { joined: 2, active: 1, validBet: '39.00', profit: '-9.00' },
    days: [
      { day: '2030-01-14', joined: 0, active: 0, validBet: '0.00' },
      { day: '2030-01-15', joined: 2, active: 1, validBet: '19.00', profit: '11.00' },
      { day: '2030-01-16', joined: 0, active: 1, validBet: '20.00', profit: '-20.00' },
    ],
  });
  for (const days of [
    { from: '2030-01-16', to: '2030-01-15' },
    { from: '2030-02-30', to: '2030-03-01' },
  ]) {
    expect((await site.request('teamOverview', days, auth)).statusCode).toBe(400);
  }
});

test('a deposit counts once it is credited, and a withdrawal once it is paid', async () => {
  const site = await brand({ vendors: [], currency: 'EUR', flags: { agent: true } });
  const top = await site.agent();
  const player = await fundedPlayer(site, '1000', { upline_id: top.id });
  const clerk = await site.staff('finance');
  const { id } = await player.withdraw('300');
  const { reference } = await site.call('createDeposit', { method: 'bank', amount: '50' }, player.keyed());
  const totals = async () => [
    (await site.call('teamOverview', today, top.auth)).totals,
    (await site.call('teamProfit', today, top.auth)).totals,
  ];
  const none = { deposits: '0.00', withdrawals: '0.00' };
  expect(await totals()).toMatchObject([none, none]);

  await clerk.call('approveDeposit', { reference, amount: '50' });
  await clerk.call('approveWithdrawal', { id, seen: 'requested' });
  await clerk.call('payWithdrawal', { id, seen: 'approved', reference: 'TX-1' });
  const both = { deposits: '50.00', withdrawals: '300.00' };
  expect(await totals()).toMatchObject([both, both]);
  expect((await site.call('teamMovements', { kind: 'deposit' }, top.auth)).rows).toMatchObject([
    { account: player.account, amount: '50.00' },
  ]);
});

test('a sub-agent’s commission is in their own record, and not among the team’s transactions', async () => {
  goTo('2030-03-01T12:00:00Z');
  const { site, agent, sign, play, runJob } = await agency();
  const top = await agent();
  const below = await agent(top);
  await sign(top, 'realtime', flat('realtime', '2'));
  await sign(below, 'realtime', flat('realtime', '1'));
  goTo('2030-03-01T12:05:00Z');
  await play(below, '100');
  goTo('2030-03-01T12:10:00Z');
  await runJob();
  const own = await site.call('accountRecord', {}, (await site.sessionFor(below.id)).auth);
  expect(own.rows).toMatchObject([{ kind: 'commission' }]);
  const team = await site.call('teamMovements', {}, (await site.sessionFor(top.id)).auth);
  expect(team.rows).toHaveLength(1);
  expect(team.kinds).not.toContain('commission');
});
