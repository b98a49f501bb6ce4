import { describe, expect, test } from 'vitest';
import { type ContractKind, contractKinds } from '../../../schemas/contracts.ts';
import { flat, openAgentPlatform, processing, tier } from '../../../tests/support/agents.ts';
import { outcome } from '../../../tests/support/platform.ts';

const { services, agency } = await openAgentPlatform();

/** A line of four agents, of whom the first has 30% from the house. */
async function line(kind: ContractKind = 'daily') {
  const team = await agency();
  const { site } = team;
  const a = await team.agent();
  const b = await team.agent(a);
  const c = await team.agent(b);
  const d = await team.agent(c);
  await team.sign(a, kind, flat(kind, '30'));
  type Agent = typeof a;
  const call = (by: Agent, step: object) => site.call(processing[kind], { ...step }, by.auth);
  return {
    ...team,
    a,
    b,
    c,
    d,
    call,
    attempt: (by: Agent, step: object) => outcome(site.request(processing[kind], { ...step }, by.auth)),
    offer: async (by: Agent, to: Agent, rate: string) =>
      (await call(by, { action: 'offer', downlineId: to.id, terms: flat(kind, rate) })).contract.id,
    own: async (of: Agent) => (await site.call('contracts', { kind }, of.auth)).own,
    notices: async ({ id }: Agent) => {
      const rows = await services.db
        .selectFrom('inbox_messages')
        .select('kind')
        .where('member_id', '=', id)
        .orderBy('id')
        .execute();
      return rows.map((row) => row.kind);
    },
  };
}

describe.each([
  ['realtime', '2030-01-15T12:05:00.000Z', 'realtimesalreqtype'],
  ['hourly', '2030-01-15T13:00:00.000Z', 'contracthoursalreq'],
  ['daily', '2030-01-16T00:00:00.000Z', 'dailysalreqtype'],
  ['dividend', '2030-01-16T00:00:00.000Z', 'divtypereq'],
] as const)('a %s contract', (kind, periodEnd, flag) => {
  test('is offered, starts with the next period, and ends with the current one', async () => {
    const { site, a, b, call, offer, notices } = await line(kind);
    const state = async () => (await site.call('consolidatedFunds', {}, b.auth))[flag];
    expect(await state()).toBe('none');
    await call(b, { action: 'reject', contractId: await offer(a, b, '10') });
    const contractId = await offer(a, b, '30');
    expect(await state()).toBe('pending');
    expect((await call(b, { action: 'accept', contractId })).contract).toMatchObject({
      status: 'active',
      startsAt: periodEnd,
    });
    expect(await state()).toBe('active');
    expect((await call(b, { action: 'terminate', contractId })).contract).toMatchObject({
      endsAt: periodEnd,
      endedBy: 'downline',
    });
    expect((await notices(a)).slice(1)).toEqual([
      'contract-rejected',
      'contract-accepted',
      'contract-terminated',
    ]);
  });
});

test('a lower rate warns of the contracts below, and ends them only once each is acknowledged', async () => {
  const { a, b, c, d, agent, sign, call, offer, own, notices } = await line();
  const [modest, waiting] = [await agent(b), await agent(b)];
  for (const [who, rate] of [
    [b, '25'],
    [c, '20'],
    [d, '5'],
    [modest, '15'],
  ] as const)
    await sign(who, 'daily', flat('daily', rate));
  await offer(b, waiting, '22');
  const accept = { action: 'accept', contractId: await offer(a, b, '15') };

  const warning = await call(b, accept);
  expect(warning).toMatchObject({
    isDone: false,
    contract: { status: 'offered' },
    affected: [
      { account: c.account, isDirect: true },
      { account: d.account, isDirect: false },
    ],
  });
  const acknowledged = warning.affected.map(({ contractId }) => contractId);
  expect((await call(b, { ...accept, acknowledged: acknowledged.slice(1) })).isDone).toBe(false);
  expect(await own(c)).toMatchObject([{ status: 'active' }]);

  expect((await call(b, { ...accept, acknowledged })).isDone).toBe(true);
  expect([await own(c), await own(d), await own(waiting)]).toEqual([[], [], []]);
  expect([await own(b), await own(modest)]).toMatchObject([
    [{ status: 'active', terms: flat('daily', '15') }],
    [{ status: 'active' }],
  ]);
  expect([(await notices(d)).at(-1), (await notices(waiting)).at(-1)]).toEqual([
    'contract-cascaded',
    'contract-withdrawn',
  ]);
});

test.each([
  [{ tiers: [tier('30.0001')] }, 'above-own-rate', 'tiers.0.rate'],
  [{ tiers: [tier('0')] }, 'invalid-request', 'tiers.0.rate'],
  [
    { tiers: [tier('1', { validBet: '9' }), tier('2', { validBet: '8' })] },
    'invalid-request',
    'tiers.1.validBet',
  ],
  [{ tiers: [tier('1'), tier('2')] }, 'invalid-request', 'tiers.1.validBet'],
  [{ tiers: [tier('2'), tier('1', { activeMembers: 3 })] }, 'invalid-request', 'tiers.1.rate'],
  [flat('realtime', '1'), 'invalid-request', 'tiers'],
])('bad terms are refused at their field (%#)', async (terms, errorCode, field) => {
  const { site, a, b } = await line();
  const refusal = await site.refusal(
    'processDailySalary',
    { action: 'offer', downlineId: b.id, terms },
    a.auth,
  );
  expect([refusal.errorCode, Object.keys(refusal.value.sentences ?? {})]).toEqual([
    errorCode,
    [`terms.${field}`],
  ]);
});

test('an offer goes only to an agent directly below, from one who has such a contract', async () => {
  const { site, a, b, c, attempt } = await line();
  const offerTo = (downlineId: number, by = a) =>
    attempt(by, { action: 'offer', downlineId, terms: flat('daily', '1') });
  for (const id of [a.id, c.id, (await site.member({ upline_id: a.id })).id, 2_000_000_000])
    expect(await offerTo(id)).toBe('403 not-direct-downline');
  expect(await offerTo(c.id, b)).toBe('409 no-own-contract');
});

test('an answer to a changed or withdrawn offer is refused, and so is one by the wrong agent', async () => {
  const { a, b, c, call, offer, attempt } = await line();
  const first = await offer(a, b, '20');
  expect(await offer(a, b, '20')).toBe(first);
  const contractId = await offer(a, b, '2');
  expect(await attempt(b, { action: 'accept', contractId: first })).toBe('409 offer-changed');
  expect(await attempt(a, { action: 'accept', contractId })).toBe('400 invalid-request');
  expect(await attempt(c, { action: 'accept', contractId })).toBe('404 not-found');
  expect(await attempt(b, { action: 'terminate', contractId })).toBe('409 already-decided');
  await call(a, { action: 'withdraw', contractId });
  expect(await attempt(b, { action: 'accept', contractId })).toBe('409 offer-withdrawn');
});

test('of an acceptance and a withdrawal at once, one succeeds', async () => {
  const { a, b, offer, attempt } = await line();
  for (const rate of ['1', '2', '3', '4']) {
    const contractId = await offer(a, b, rate);
    const results = await Promise.all([
      attempt(b, { action: 'accept', contractId }),
      attempt(a, { action: 'withdraw', contractId }),
    ]);
    expect(results.filter((result) => result === '200 ok')).toHaveLength(1);
  }
});

test('staff offer to top agents alone, and can terminate any contract', async () => {
  const { site, a, b, sign, own } = await line();
  const staff = await site.staff('finance');
  for (const kind of contractKinds)
    await staff.call('offerHouseContract', { memberId: a.id, kind, terms: flat(kind, '40') });
  expect((await staff.call('agentContracts')).rows).toHaveLength(5);
  const refusal = await staff.refusal('offerHouseContract', {
    memberId: b.id,
    kind: 'daily',
    terms: flat('daily', '1'),
  });
  expect(refusal.errorCode).toBe('not-direct-downline');
  await staff.call('endContract', {
    contractId: await sign(b, 'daily', flat('daily', '1')),
    action: 'terminate',
    reason: 'Fraud',
  });
  expect(await own(b)).toEqual([]);
});
