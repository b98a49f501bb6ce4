// Times the roll-ups and the settlement of one day on PostgreSQL, at two sizes: one is ten times the other.
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { withPostgres } from '../../cli/tasks/postgres.js';
import type { ContractKind, ContractTerms } from '../../schemas/contracts.ts';
import { answerContract } from '../../server/modules/contracts/answer.ts';
import { offerContract } from '../../server/modules/contracts/offer.ts';
import { type Scope, insertMembers } from '../../server/modules/members/store.ts';
import { drainRounds } from '../../server/modules/roll-ups/drain.ts';
import { settle } from '../../server/modules/settlement/settle.ts';
import { seedMerchant } from '../../server/seeding/seed.ts';
import { openStore } from '../../server/store.ts';
import { prepareDatabase } from '../support/database.ts';
import { resolveMerchant } from '../support/resolve-merchant.ts';

const slowestRatio = 12;
const betsPerPlayer = 100;
const playersPerAgent = 20;
/** The last day of a dividend period, so that all four kinds close. */
const day = '2030-01-31';

const { values } = parseArgs({ options: { bets: { type: 'string', default: '1000000' } } });
const most = Number(values.bets);
if (!Number.isInteger(most / 500_000) || most <= 0) {
  console.error('Usage: tsx tests/bench/settlement.ts [--bets 1000000], with a multiple of 500000');
  process.exit(2);
}

async function addMembers(scope: Scope, role: 'agent' | 'member', uplines: (number | null)[]) {
  const { merchant } = scope;
  const rows = uplines.map((upline_id) => {
    const account = crypto.randomUUID();
    const [type] = merchant.auth.memberTypes[role];
    return { merchant, account, nickname: account, type, upline_id, language: 'en', password_hash: null };
  });
  return insertMembers(scope, rows);
}

function termsOf(kind: ContractKind, depth: number): ContractTerms {
  const rate = String((kind === 'dividend' ? 40 : 1) / (depth + 1));
  const tier = { validBet: '0', activeMembers: 0, rate };
  return kind === 'realtime' ? { tiers: [{ ...tier, lossRate: rate }], singleBet: '2' } : { tiers: [tier] };
}

/** Teams of 25: a top agent, four below, and five below each of those. All have all four contracts. */
async function addTeam(scope: Scope) {
  const top = await addMembers(scope, 'agent', [null]);
  const middle = await addMembers(scope, 'agent', Array(4).fill(top[0].id));
  const bottom = await addMembers(
    scope,
    'agent',
    middle.flatMap(({ id }) => Array(5).fill(id)),
  );
  for (const [depth, agents] of [top, middle, bottom].entries()) {
    for (const { id, upline_id } of agents) {
      for (const kind of ['dividend', 'daily', 'hourly', 'realtime'] as const) {
        const terms = termsOf(kind, depth === 2 ? 3 : depth);
        const { contract } = await offerContract(scope, { uplineId: upline_id, downlineId: id, kind, terms });
        await answerContract(scope, {
          by: { memberId: id, kind },
          contractId: contract.id,
          action: 'accept',
        });
      }
    }
  }
  await addMembers(
    scope,
    'member',
    [...top, ...middle, ...bottom].flatMap(({ id }) => Array(playersPerAgent).fill(id)),
  );
}

/** The rounds' own triggers stamp and queue them. Each player's bets are spread over the whole day. */
async function addBets({ db, merchant }: Scope, bets: number) {
  await sql`
    with players as (select array_agg(id) as ids from members where type = ${merchant.auth.memberTypes.member[0]})
    insert into rounds (merchant_id, member_id, game_id, reference, vendor_code, category, stake, bonus_stake, payout,
      opened_at, last_active_at, settled_at)
    select ${merchant.id}, ids[1 + (n::bigint * 7919) % cardinality(ids)], (select min(id) from games), n::text, 'ACME', 'RNG',
      stake, 0, case when n % 11 < 3 then stake * 3 else 0 end, at, at, at
    from players, generate_series(0, ${bets - 1}::integer) as n, lateral (
      select 100000 * (1 + n % 7) as stake, ${`${day}T00:00:00Z`}::text::timestamptz + interval '24 hours' * (n::float / ${bets}) as at
    ) as derived`.execute(db);
  await sql`vacuum analyze`.execute(db);
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measure(postgres: string, bets: number) {
  const database = await prepareDatabase({ server: postgres });
  let now = new Date('2030-01-10T00:00:00Z');
  const store = await openStore({ ...database, clock: () => now });
  try {
    const flags = { agent: true, agentContracts: true, pointsMall: true };
    const merchant = await resolveMerchant('bench', { currency: 'EUR', timeZone: 'UTC', flags });
    const scope = { db: store.db, clock: store.clock, merchant };
    await seedMerchant(scope, merchant, 'start');
    const agents = bets / betsPerPlayer / playersPerAgent;
    for (let made = 0; made < agents; made += 25)
      await scope.db.transaction().execute((db) => addTeam({ ...scope, db }));
    await addBets(scope, bets);

    const sum = () => sql`select member_id, sum(stake - payout) from rounds group by 1`.execute(scope.db);
    const sums = [await timed(sum), await timed(sum), await timed(sum)];
    now = new Date('2030-02-01T00:00:01Z');
    const [rollUp, settling] = [await timed(() => drainRounds(scope)), await timed(() => settle(scope))];

    const { rows } = await sql<{ paid: string; due: string; lines: bigint }>`
      select (select sum(result) from statements where kind = 'daily' and is_paid) as paid,
        (select sum(stake) / 100 from rounds) as due, (select count(*) from statements) as lines`.execute(
      scope.db,
    );
    const [{ paid, due, lines }] = rows;
    if (Number(paid) !== Number(due)) throw new Error(`The daily salaries come to ${paid}, not ${due}.`);
    const [total, plain] = [rollUp + settling, sums.sort((a, b) => a - b)[1]];
    console.log(
      `${bets} bets, ${bets / betsPerPlayer} players, ${agents} agents: roll-ups ${rollUp.toFixed(1)} s, ` +
        `${lines} statements settled and paid in ${settling.toFixed(1)} s; ` +
        `${(total / plain).toFixed(0)} times one sum by player (${plain.toFixed(3)} s)`,
    );
    return total;
  } finally {
    await store.close();
    await database.dispose();
  }
}

await withPostgres(async (postgres) => {
  const small = await measure(postgres, most / 10);
  const ratio = (await measure(postgres, most)) / small;
  if (ratio > slowestRatio) process.exitCode = 1;
  console.log(`Ten times the size costs ${ratio.toFixed(1)} times as much (goal: at most ${slowestRatio})`);
});
