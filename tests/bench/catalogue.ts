// Times the lobby's calls over HTTP with 1,000 games and with 10,000, side by side in one run.
import { inventGames } from '../../server/demo/games.ts';
import { startServer } from '../../server/start.ts';
import { prepareDatabase } from '../support/database.ts';
import { resolveMerchant } from '../support/resolve-merchant.ts';
import { median } from './median.ts';

const sizes = [1000, 10_000];
const rounds = 300;
const slowestRatio = 2;

const cases = {
  'A page of slots': 'gameList?gameType=RNG&pageSize=24&pageNo=3',
  'One vendor’s page': 'gameList?gameType=RNG&vassalage=V7&pageSize=24',
  'Search, two words': 'gameList?gameName=golden+dra&pageSize=24',
  'Search, one letter': 'gameList?gameName=a&pageSize=24',
  'Search with both filters': 'gameList?gameName=go&minBet=1&minLineNum=25&pageSize=24',
  Vendors: 'gameVendors',
  'Game types': 'gameTypes',
};

const vendors = Array.from({ length: 40 }, (_, index) => ({ code: `V${index}`, categories: ['RNG'] }));

async function merchantWith(size: number) {
  const titles = Array.from({ length: size / 25 }, (_, index) =>
    inventGames({ code: `T${index}`, name: '', categories: ['RNG'] }),
  );
  const games = titles
    .flat()
    .slice(0, size)
    .map((game, index) => ({ ...game, code: String(index), vendorCode: `V${index % vendors.length}` }));
  return { ...(await resolveMerchant(`games-${size}`, { vendors, flags: { bingo: true } })), games };
}

const database = await prepareDatabase();
const merchants = await Promise.all(sizes.map(merchantWith));
const server = await startServer({ ...database, merchants, host: '127.0.0.1', port: 0, environment: {} });

async function time(merchant: string, path: string) {
  const start = performance.now();
  const response = await fetch(`http://127.0.0.1:${server.port}/wps/relay/${path}`, {
    headers: { merchant },
  });
  const body = await response.text();
  if (!response.ok) throw new Error(body);
  return performance.now() - start;
}

try {
  console.log(
    `Catalogue on ${database.databaseUrl ? 'PostgreSQL' : 'PGlite'}: median ms with ${sizes.join(' and ')} games`,
  );
  const first = [];
  for (const { id } of merchants) first.push((await time(id, 'gameVendors')).toFixed(0));
  console.log(`The first call after a change: ${first.join(', ')}`);
  for (const [name, path] of Object.entries(cases)) {
    const times = merchants.map((): number[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const [index, { id }] of merchants.entries()) times[index].push(await time(id, path));
    }
    const [small = 0, large = 0] = times.map(median);
    const ratio = large / small;
    if (ratio > slowestRatio) process.exitCode = 1;
    const verdict = ratio > slowestRatio ? `, over the goal of ${slowestRatio}` : '';
    console.log(`${name}: ${small.toFixed(2)}, ${large.toFixed(2)} (${ratio.toFixed(2)} times${verdict})`);
  }
} finally {
  await server.close();
  await database.dispose();
}
