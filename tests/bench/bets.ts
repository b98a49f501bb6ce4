// Signed bets over HTTP on PostgreSQL, beside pgbench's TPC-B in the same database and the same run.
import { execFile } from 'node:child_process';
import { generateKeyPairSync, randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { sql } from 'kysely';
import { findPrograms, withPostgres } from '../../cli/tasks/postgres.js';
import { issueGameToken } from '../../server/modules/bets/tokens.ts';
import { checkLedger } from '../../server/modules/ledger/check.ts';
import type { Scope } from '../../server/modules/members/store.ts';
import { drainRounds } from '../../server/modules/roll-ups/drain.ts';
import { listSessions } from '../../server/modules/sessions/store.ts';
import { grantOpeningFunds } from '../../server/modules/wallet/opening-grant.ts';
import { signBody, signatureHeader } from '../../server/providers/vendors/hub88/signature.ts';
import { openStore } from '../../server/store.ts';
import { prepareDatabase } from '../support/database.ts';
import { hub88Config, hub88Secrets } from '../support/hub88.ts';
import { startLivery } from '../support/livery.ts';
import { memberTools } from '../support/members.ts';
import { writeMerchant } from '../support/merchant-files.ts';
import { resolveMerchant } from '../support/resolve-merchant.ts';
import { postRequest, sendAll } from './http-load.ts';
import { median } from './median.ts';

const clients = 16;
const playerCount = 1000;
const goal = 0.5;
// The other rewards are on by default.
const config = { ...hub88Config(), flags: { pointsMall: true } };

const { values } = parseArgs({
  options: { bets: { type: 'string', default: '9600' }, rounds: { type: 'string', default: '3' } },
});
const [bets, rounds] = [Number(values.bets), Number(values.rounds)];
if (![bets / clients, rounds].every((count) => Number.isInteger(count) && count > 0)) {
  console.error(
    `Usage: tsx tests/bench/bets.ts [--bets 9600] [--rounds 3], with bets a multiple of ${clients}`,
  );
  process.exit(2);
}

const hubKeys = generateKeyPairSync('rsa', { modulusLength: 2048 });
const publicKey = hubKeys.publicKey.export({ type: 'spki', format: 'pem' }).toString();

/** Each has funds, a session and a game token, and one in ten has a limit to be checked. */
async function seatPlayers(scope: Scope) {
  const { db, merchant } = scope;
  const game = db.selectFrom('games').select(['id', 'code']).where('category', '=', 'RNG');
  const { id: gameId, code } = await game.executeTakeFirstOrThrow();
  const players = [];
  for (let index = 0; index < playerCount; index++) {
    const member = await memberTools(scope).member();
    await grantOpeningFunds(scope, member);
    const [{ id: sessionId }] = await listSessions(scope, member.id);
    const request = { memberId: member.id, sessionId, connection: 'hub88', vendorCode: 'ACME', gameId };
    players.push({ ...(await issueGameToken(scope, { ...request, category: 'RNG' })), game_code: code });
    if (index % 10 > 0) continue;
    const limit = { kind: 'loss', period: 'month', set_by: 'player', amount: 10n ** 12n } as const;
    await db
      .insertInto('member_limits')
      .values({ merchant_id: merchant.id, member_id: member.id, ...limit })
      .execute();
  }
  return players;
}

/** Each opens a round of its own, and every second one also settles it. */
function signedBets(players: object[]) {
  return Array.from({ length: bets }, (_, index) => {
    const body = JSON.stringify({
      ...players[randomInt(players.length)],
      request_uuid: randomUUID(),
      transaction_uuid: randomUUID(),
      supplier_transaction_id: randomUUID(),
      round: randomUUID(),
      round_closed: index % 2 === 0,
      amount: 10_000,
      currency: 'EUR',
      is_free: false,
    });
    const headers = {
      'content-type': 'application/json',
      [signatureHeader]: signBody(body, hubKeys.privateKey),
    };
    return postRequest('/vendor/hub88/transaction/bet', headers, body);
  });
}

async function pgbench(databaseUrl: string, ...args: string[]) {
  const program = join(findPrograms() ?? '', 'pgbench');
  return (await promisify(execFile)(program, [...args, databaseUrl])).stdout;
}

async function tpcb(databaseUrl: string) {
  const report = await pgbench(databaseUrl, '-n', '-j2', `-c${clients}`, `-t${bets / clients}`);
  const perSecond = Number(/^tps = ([\d.]+)/m.exec(report)?.[1]);
  if (!perSecond) throw new Error(report);
  return perSecond;
}

const quantile = (numbers: number[], share: number) =>
  [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length * share)];

async function measure(scope: Scope, databaseUrl: string, port: number) {
  const players = await seatPlayers(scope);
  const batches = Array.from({ length: rounds + 1 }, () => signedBets(players));
  // With a branch for each client, pgbench is not held up by waiting for one row.
  await pgbench(databaseUrl, '-i', '-q', `-s${clients}`);
  const results = [];
  for (const batch of batches) {
    await sql`analyze`.execute(scope.db);
    const baseline = await tpcb(databaseUrl);
    const start = performance.now();
    const sent = await sendAll(port, batch, clients, '"RS_OK"');
    // What the server's job has yet to count must not slow the next baseline.
    await drainRounds(scope);
    results.push({ baseline, ...sent, countedPerSecond: bets / ((performance.now() - start) / 1000) });
  }
  const { transfers, problems } = await checkLedger(scope.db);
  if (problems.length > 0 || transfers !== playerCount + batches.flat().length) {
    throw new Error(`The ledger has ${transfers} transfers, and these problems: ${JSON.stringify(problems)}`);
  }

  const { rows } = await sql<{ server: string }>`
    select format('PostgreSQL %s, fsync %s, synchronous_commit %s', split_part(current_setting('server_version'), ' ', 1),
      current_setting('fsync'), current_setting('synchronous_commit')) as server`.execute(scope.db);
  console.log(`Bets on ${rows[0].server}: ${clients} clients, ${playerCount} players, ${bets} a round`);
  // The first round warms both sides up.
  const counted = results.slice(1);
  for (const { perSecond, baseline } of counted) {
    console.log(`${perSecond.toFixed(0)} bets and ${baseline.toFixed(0)} TPC-B transactions a second`);
  }
  const ratio = median(counted.map((run) => run.perSecond / run.baseline));
  const withCounting = median(counted.map((run) => run.countedPerSecond / run.baseline));
  const [p50, p99] = [0.5, 0.99].map((share) =>
    quantile(
      counted.flatMap((run) => run.latenciesMs),
      share,
    ).toFixed(1),
  );
  const verdict = ratio < goal ? `, under the goal of ${goal}` : '';
  console.log(`Median ratio ${ratio.toFixed(2)}${verdict}. A bet takes ${p50} ms, and ${p99} ms at p99.`);
  console.log(`Until the last bet's rewards are counted too, the ratio is ${withCounting.toFixed(2)}.`);
  if (ratio < goal) process.exitCode = 1;
}

await withPostgres(
  async (server) => {
    const { dataDir, databaseUrl = server, dispose } = await prepareDatabase({ server });
    const store = await openStore({ dataDir, databaseUrl });
    try {
      await writeMerchant(dataDir, 'bench', config);
      const env = { ...hub88Secrets, LIVERY_HUB88_PUBLIC_KEY: publicKey, DATABASE_URL: databaseUrl };
      const livery = await startLivery(['serve', '--api-only'], { cwd: dataDir, env });
      const merchant = await resolveMerchant('bench', config);
      await measure({ ...store, merchant }, databaseUrl, livery.port).finally(() => livery.stop());
    } finally {
      await store.close();
      await dispose();
    }
  },
  { durable: true },
);
