// Money moves without pause while servers are killed and the database crashes. Each client repeats a request
// until it is acknowledged, and never after, so a lost transfer and a doubled one both show in its balance.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { withOwnPostgres } from '../cli/tasks/postgres.js';
import { answerContract } from '../server/modules/contracts/answer.ts';
import { offerContract } from '../server/modules/contracts/offer.ts';
import { balanceOf } from '../server/modules/ledger/balances.ts';
import { loadSandboxSecret } from '../server/providers/payments/sandbox.ts';
import { sign, signatureHeader } from '../server/sandbox/payment-signing.ts';
import { flat } from './support/agents.ts';
import { callServer, callWalletOf, openCluster, post } from './support/cluster.ts';
import type { RunningLivery } from './support/livery.ts';

const [kills, crashesAt] = [20, [5, 12, 19]];
const unit = 100_000;

async function storm(postgres: string, crash: () => Promise<void>) {
  const start = Date.now();
  const clock = () => new Date(start + (Date.now() - start) * 30);
  const NODE_OPTIONS = `--import ${new URL('support/fast-time.mjs', import.meta.url).href}`;
  const cluster = await openCluster(postgres, { NODE_OPTIONS, FAST_TIME_START: String(start) }, clock);
  const calm = new AbortController();
  try {
    const { scope } = cluster;
    const servers = await Promise.all([cluster.start(), cluster.start()]);
    const secret = await loadSandboxSecret(scope.db);
    const agent = await cluster.agent();
    const { startsAt } = await scope.db.transaction().execute(async (db) => {
      const offer = {
        uplineId: null,
        downlineId: agent.id,
        kind: 'realtime',
        terms: flat('realtime', '1'),
      } as const;
      const { contract } = await offerContract({ ...scope, db }, offer);
      const by = { memberId: agent.id, kind: 'realtime' } as const;
      return (await answerContract({ ...scope, db }, { by, contractId: contract.id, action: 'accept' }))
        .contract;
    });
    await sleep((Date.parse(startsAt!) - clock().getTime()) / 30 + 50);

    let [turn, repeats] = [0, 0];
    async function acknowledged<Result>(send: (server: RunningLivery) => Promise<Result | string>) {
      let last: unknown;
      for (let tries = 0; tries < 300; tries++, repeats++) {
        last = await send(servers[turn++ % 2]).catch((error: unknown) => String(error));
        if (typeof last !== 'string' || ['RS_OK', 'OK'].includes(last)) return last as Result;
        await sleep(100);
      }
      throw new Error(`Never acknowledged: ${String(last)}`);
    }

    async function play() {
      const { id, auth, seat } = await cluster.player(agent.id);
      const tally = { id, cash: 0, staked: 0 };
      while (!calm.signal.aborted) {
        const headers = { ...auth.headers, 'idempotency-key': randomUUID() };
        const { reference } = await acknowledged<{ reference: string }>(async (server) => {
          const answer = await callServer(
            server,
            'createDeposit',
            { method: 'sandbox', amount: '50' },
            headers,
          );
          return answer.success ? answer.value : answer.errorCode;
        });
        const paid = JSON.stringify({ reference, outcome: 'paid', amount: '50', currency: 'EUR' });
        const signed = { [signatureHeader]: sign(secret, 'callback:acme', paid) };
        await acknowledged(async (server) =>
          (await post(server, '/wps/payments/callback/acme/sandbox', paid, signed)).text(),
        );
        tally.cash += 50;
        for (let count = 0; count < 10; count++) {
          const [round, payout] = [randomUUID(), count % 3 === 0 ? 5 : 0];
          const bet = {
            ...seat,
            round,
            transaction_uuid: `bet-${round}`,
            amount: 2 * unit,
            round_closed: false,
          };
          const win = { ...seat, round, transaction_uuid: `win-${round}`, amount: payout * unit };
          await acknowledged((server) => callWalletOf(server, 'bet', bet));
          await acknowledged((server) =>
            callWalletOf(server, 'win', { ...win, reference_transaction_uuid: bet.transaction_uuid }),
          );
          tally.cash += payout - 2;
          tally.staked += 2;
        }
      }
      return tally;
    }

    async function wreck() {
      for (let kill = 0; kill < kills && !calm.signal.aborted; kill++) {
        await sleep(300 + ((kill * 137) % 500));
        await servers[kill % 2].stop('SIGKILL');
        servers[kill % 2] = await cluster.start();
        if (crashesAt.includes(kill)) await crash();
      }
      calm.abort();
    }
    const [tallies] = await Promise.all([Promise.all(Array.from({ length: 6 }, play)), wreck()]);

    // The last fault was the database's, so these two have recovered by themselves.
    for (const { port } of servers) expect((await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200);
    for (const { id, cash } of tallies)
      expect((await balanceOf(scope.db, id)).cash).toBe(BigInt(cash * unit));
    const staked = tallies.reduce((sum, tally) => sum + tally.staked, 0);
    await expect
      .poll(async () => (await balanceOf(scope.db, agent.id)).commission, { timeout: 60_000, interval: 500 })
      .toBe(BigInt((staked * unit) / 100));
    const { rows: periods } = await sql`select distinct period_start from statements`.execute(scope.db);
    expect(periods.length).toBeGreaterThan(1);
    expect(repeats).toBeGreaterThan(kills);
    expect(await cluster.run('db', 'check')).toMatchObject({ code: 0, stderr: '' });
  } finally {
    calm.abort();
    await cluster.close();
  }
}

test('20 killed servers and 3 crashes of PostgreSQL lose and double nothing', { timeout: 480_000 }, () =>
  withOwnPostgres(storm),
);
