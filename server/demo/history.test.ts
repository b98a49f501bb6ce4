import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareDatabase } from '../../tests/support/database.ts';
import { testTime } from '../../tests/support/platform.ts';
import { resolveMerchant } from '../../tests/support/resolve-merchant.ts';
import { platformOn } from '../../tests/support/second-platform.ts';
import { checkLedger } from '../modules/ledger/check.ts';
import { settleAll } from '../modules/settlement/settle.ts';
import { openStore } from '../store.ts';
import { sittingCount } from './history.ts';
import { roundsPerSitting } from './sitting.ts';

test('a sample history stops with the server, goes on after a restart, and is played once', async () => {
  const database = await prepareDatabase();
  const errors: unknown[] = [];
  const onError = (error: unknown) => errors.push(error);
  const { db, clock, close } = await openStore({ ...database, clock: () => testTime, onError });
  onTestFinished(() => close().then(database.dispose));
  const vendors = [{ code: 'ACME', categories: ['RNG', 'PVP', 'LOTT'] }];
  const merchants = [
    await resolveMerchant('sample', {
      vendors,
      flags: { agent: true, agentContracts: true },
      server: { sampleHistory: true },
    }),
    await resolveMerchant('plain', { vendors }),
  ];
  async function start() {
    const platform = await platformOn({ db, clock }, onError);
    await platform.load(merchants);
    await platform.app.listen({ host: '127.0.0.1', port: 0 });
    return platform;
  }
  const readRounds = () => db.selectFrom('rounds').selectAll().orderBy('opened_at').execute();

  const first = await start();
  await vi.waitFor(async () => expect(await readRounds()).not.toEqual([]), { timeout: 30_000, interval: 5 });
  await first.app.close();
  const runSettlement = () => settleAll({ db, clock }, merchants, onError);
  await runSettlement();
  const total = sittingCount * roundsPerSitting;
  expect((await readRounds()).length).toBeLessThan(total);

  // Two servers share what is left.
  for (const platform of [await start(), await start()]) {
    await platform.sandbox.catchUp();
    await platform.app.close();
  }
  const rounds = await readRounds();
  expect(rounds).toHaveLength(total);
  expect(
    rounds.filter((round) => round.merchant_id !== 'sample' || !(round.settled_at! <= testTime)),
  ).toEqual([]);
  expect(+testTime - +rounds[0].opened_at).toBeGreaterThan(14 * 86_400_000);
  expect(new Set(rounds.map((round) => round.member_id)).size).toBe(9);
  const joined = await db.selectFrom('members').select(['id', 'created_at']).execute();
  expect(
    rounds.filter((round) =>
      joined.some(({ id, created_at }) => id === round.member_id && created_at > round.opened_at),
    ),
  ).toEqual([]);
  expect(rounds.some((round) => round.category === 'LOTT')).toBe(true);
  const deposits = await db.selectFrom('deposits').select('status').orderBy('status').execute();
  expect(deposits.map(({ status }) => status).join(' ')).toMatch(
    /^(claimed ){2}(credited ){7}held rejected$/,
  );
  expect(await db.selectFrom('sessions').select('id').execute()).toEqual([]);

  await runSettlement();
  const contracts = await db.selectFrom('contracts').select('status').orderBy('status').execute();
  expect(contracts.map(({ status }) => status).join(' ')).toMatch(/^(active ){12}offered$/);
  const paid = await db.selectFrom('statements').selectAll().where('is_paid', '=', true).execute();
  expect(new Set(paid.map(({ member_id, kind }) => `${member_id} ${kind}`)).size).toBe(12);
  expect(+testTime - Math.min(...paid.map((line) => +line.period_end))).toBeGreaterThan(14 * 86_400_000);
  expect((await checkLedger(db)).problems).toEqual([]);
  expect(errors).toEqual([]);
});
