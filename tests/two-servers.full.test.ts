// Requests take turns between two processes, which share nothing but the database.
import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { CallName } from '../schemas/api/calls.ts';
import { fileBodyType } from '../schemas/uploads.ts';
import { postTransfer } from '../server/modules/ledger/transfers.ts';
import { callServer, callWalletOf, openCluster } from './support/cluster.ts';
import { postgresUrl } from './support/database.ts';
import type { RunningLivery } from './support/livery.ts';
import { memberPassword } from './support/members.ts';

describe.runIf(postgresUrl)('two servers on one database', () => {
  let cluster: Awaited<ReturnType<typeof openCluster>>;
  let servers: RunningLivery[];
  let turn = 0;
  const next = () => servers[turn++ % 2];
  const call = (name: CallName, fields: object = {}, headers = {}) =>
    callServer(next(), name, fields, headers);
  const times = <Result>(count: number, work: () => Promise<Result>) =>
    Promise.all(Array.from({ length: count }, work));

  beforeAll(async () => {
    cluster = await openCluster(postgresUrl!, { LIVERY_LOG: 'requests', LIVERY_DRAIN_SECONDS: '2' });
    servers = await Promise.all([cluster.start(), cluster.start()]);
  });
  afterAll(() => cluster.close());

  test('a session that one opens or ends holds on the other', async () => {
    const { account } = await cluster.member();
    const login = await call('login', {
      username: account,
      password: memberPassword,
      ...(await cluster.human()),
    });
    const auth = { authorization: `Bearer ${login.value.token}` };
    expect((await call('memberInfo', {}, auth)).value.account).toBe(account);
    await call('logout', {}, auth);
    expect((await call('memberInfo', {}, auth)).errorCode).toBe('login-required');
  });

  test('wrong passwords on both count together, so that each asks for the captcha after the third', async () => {
    const { account } = await cluster.member();
    const demands = [];
    for (let guess = 0; guess < 4; guess++) {
      const fields = { username: account, password: 'a wrong one', ...(await cluster.human()) };
      demands.push((await call('login', fields)).value.captcha);
    }
    expect(demands).toEqual([false, false, true, true]);
  });

  test('an upload to one is read from the other', async () => {
    const { auth } = await cluster.member();
    const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } }).png();
    const { value } = await call('upload', await picture.toBuffer(), {
      ...auth.headers,
      'content-type': fileBodyType,
    });
    expect((await call('ownPicture', { id: value.id }, auth.headers)).value).toEqual(value);
  });

  test('a request sent to both at once is carried out once, and a player’s limit holds across them', async () => {
    const { id, auth, seat } = await cluster.player();
    const keyed = { ...auth.headers, 'idempotency-key': randomUUID() };
    const deposits = await times(6, () => call('createDeposit', { method: 'sandbox', amount: '50' }, keyed));
    expect(new Set(deposits.map(({ value }) => value.reference)).size).toBe(1);

    const amount = 100n * 100_000n;
    const lines = [
      { account: 'grants', amount: -amount } as const,
      { memberId: id, account: 'cash', amount } as const,
    ];
    await postTransfer(cluster.scope, { key: randomUUID(), kind: 'grant', lines });
    await call('setLimit', { kind: 'loss', period: 'month', amount: '30' }, auth.headers);
    const bet = (round: string) =>
      callWalletOf(next(), 'bet', { ...seat, round, transaction_uuid: round, amount: 1_000_000 });
    expect(new Set(await times(6, () => bet('the-same')))).toEqual(new Set(['RS_OK']));
    expect((await times(8, () => bet(randomUUID()))).filter((status) => status === 'RS_OK')).toHaveLength(2);
    expect((await call('memberInfo', {}, auth.headers)).value.balance).toBe('70.00');
  });

  test('each logs its requests as JSON, with their ids and without their secrets', async () => {
    const { token } = await cluster.member();
    const url = `http://127.0.0.1:${servers[0].port}/wps/member/info?merchant=acme&token=${token}`;
    const { headers } = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    const lines = () =>
      servers[0].output.stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    await expect
      .poll(() => lines().find(({ requestId }) => requestId === headers.get('x-request-id')))
      .toMatchObject({ level: 'info', method: 'GET', route: '/wps/member/info', status: 200 });
    for (const { output } of servers)
      expect(output.stderr).not.toMatch(RegExp(`${token}|${memberPassword}|a wrong one`));
  });

  test('one that is told to stop says it is not ready, still answers, and finishes an open request', async () => {
    const [leaving, staying] = servers;
    const probe = async ({ port }: RunningLivery, path: string) =>
      (await fetch(`http://127.0.0.1:${port}${path}`)).status;
    const socket = connect(leaving.port, '127.0.0.1');
    const head = 'POST /wps/session/login HTTP/1.1\r\nHost: acme.localhost\r\nConnection: close';
    socket.write(`${head}\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{`);
    const ended = leaving.stop();
    await expect.poll(() => probe(leaving, '/readyz'), { interval: 20, timeout: 10_000 }).toBe(503);
    expect([await probe(leaving, '/healthz'), await probe(staying, '/readyz')]).toEqual([200, 200]);
    await expect
      .poll(() => probe(leaving, '/livez').catch(() => 'closed'), { timeout: 10_000 })
      .toBe('closed');
    socket.write('}');
    expect(await text(socket)).toContain('"errorCode":"invalid-request"');
    expect((await ended).code).toBe(130);
  });
});
