// Times a page of each record over HTTP on PostgreSQL, in two databases: one has ten times the other's bets.
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { withPostgres } from '../../cli/tasks/postgres.js';
import { postTransfer } from '../../server/modules/ledger/transfers.ts';
import type { Scope } from '../../server/modules/members/store.ts';
import { drainRounds } from '../../server/modules/roll-ups/drain.ts';
import { startServer } from '../../server/start.ts';
import { openStore } from '../../server/store.ts';
import { addDays, dayOf } from '../../schemas/rules/days.ts';
import { prepareDatabase } from '../support/database.ts';
import { memberTools } from '../support/members.ts';
import { resolveMerchant } from '../support/resolve-merchant.ts';
import { dayCount, loadBets, playerShare } from './bulk-bets.ts';
import { median } from './median.ts';

const rounds = 100;
const slowestRatio = 2;

const { values } = parseArgs({ options: { bets: { type: 'string', default: '1000000' } } });
const most = Number(values.bets);
if (!Number.isInteger(most / 100_000) || most <= 0) {
  console.error('Usage: tsx tests/bench/records.ts [--bets 1000000], with a multiple of 100000');
  process.exit(2);
}

const today = dayOf(new Date(), 'UTC');
const month = `from=${addDays(today, -dayCount)}&to=${addDays(today, 1)}`;
const cases = {
  'Betting record': 'bets?',
  'Its 20th page': 'bets?page=20',
  'A rare category': 'bets?category=SPORTS',
  'A rare vendor': 'bets?vassalage=RARE',
  'Bonus bets': 'bets?funds=bonus',
  'Open bets': 'bets?status=open',
  'Account record': 'transactions?',
  'Profit and loss': 'profit?',
  'Credit report': 'statement?',
};

const cleanUps: (() => unknown)[] = [];

/** Two a day, for the account record. */
async function payIn(scope: Scope, memberId: number) {
  for (let index = 0; index < 2 * (dayCount - 1); index++) {
    const clock = () => new Date(Date.now() - index * 12 * 3_600_000);
    const lines = [
      { account: 'grants', amount: -1_000_000n },
      { memberId, account: 'cash', amount: 1_000_000n },
    ] as const;
    await postTransfer({ ...scope, clock }, { key: `grant:${index}`, kind: 'grant', lines });
  }
}

async function prepare(postgres: string, bets: number) {
  const database = await prepareDatabase({ server: postgres });
  cleanUps.push(database.dispose);
  const merchant = await resolveMerchant('bench', { currency: 'EUR', timeZone: 'UTC' });
  const server = await startServer({
    ...database,
    merchants: [merchant],
    host: '127.0.0.1',
    port: 0,
    environment: {},
  });
  const store = await openStore(database);
  cleanUps.push(server.close, store.close);
  const scope = { ...store, merchant };
  const { id, auth } = await memberTools(scope).member();
  await payIn(scope, id);
  await loadBets(scope, id, bets);

  const start = performance.now();
  await drainRounds(scope);
  const own = bets / playerShare;
  console.log(
    `${bets} bets: the player’s ${own} were counted in ${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
  await sql`analyze bet_lines, play_days, balance_days, round_queue`.execute(scope.db);

  async function read(path: string) {
    const headers = { merchant: merchant.id, ...auth.headers };
    const response = await fetch(`http://127.0.0.1:${server.port}/wps/records/${path}&${month}`, { headers });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).value;
  }
  const staked = (await read('statement?')).rows.find(({ item }: { item: string }) => item === 'bet').amount;
  const found = [(await read('bets?')).totals.stake, (await read('profit?')).totals.stake, -staked];
  if (found.some((stake) => Number(stake) !== own))
    throw new Error(`The stakes are ${found.join()}, not ${own}.`);
  return read;
}

await withPostgres(async (postgres) => {
  try {
    const readers = [await prepare(postgres, most / 10), await prepare(postgres, most)];
    console.log(
      `Records on PostgreSQL: median ms of a page with its totals, at ${most / 10} and ${most} bets`,
    );
    for (const [name, path] of Object.entries(cases)) {
      const times = readers.map((): number[] => []);
      for (let round = 0; round < rounds; round++) {
        for (const [index, read] of readers.entries()) {
          const start = performance.now();
          await read(path);
          times[index].push(performance.now() - start);
        }
      }
      const [small, large] = times.map(median);
      const ratio = large / small;
      if (ratio > slowestRatio) process.exitCode = 1;
      const verdict = ratio > slowestRatio ? `, over the goal of ${slowestRatio}` : '';
      console.log(`${name}: ${small.toFixed(2)}, ${large.toFixed(2)} (${ratio.toFixed(2)} times${verdict})`);
    }
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
});
