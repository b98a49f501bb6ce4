import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { giveBonus } from '../../../tests/support/bonuses.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import {
  type Player,
  hub88Config,
  hub88Games,
  hub88Secrets,
  seatPlayer,
} from '../../../tests/support/hub88.ts';
import { openPlatform } from '../../../tests/support/platform.ts';
import { euros } from '../../../tests/support/protection.ts';
import { bankDetails } from '../../../tests/support/withdrawals.ts';
import { dashboard as migration } from '../../db/migrations/0025-dashboard.ts';
import { giveReward } from '../rewards/give-reward.ts';
import { addPayoutAccount } from '../withdrawals/payout-accounts.ts';

const { app, services, brand, advance } = await openPlatform(hub88Secrets);
const { db } = services;

const goTo = (time: string) => advance(Date.parse(time) - services.clock().getTime());
const keyed = ({ auth }: Player) => ({ headers: { ...auth.headers, 'idempotency-key': randomUUID() } });
const demoAccounts = 4;
const both = { from: '2030-01-15', to: '2030-01-16' };

/** A brand at UTC+6, a second before its 16 January. */
async function start() {
  const fee = { fixed: '1' };
  const methods = [
    {
      id: 'bank',
      name: 'Bank',
      provider: 'manual',
      deposit: { fee, details: [{ label: 'IBAN', value: 'MT00 0000' }] },
      withdrawal: { fee },
    },
  ];
  const site = await brand({ ...hub88Config({ cashier: { methods } }), timeZone: 'Asia/Dhaka' }, hub88Games);
  goTo('2030-01-15T17:59:59Z');
  const finance = await site.staff('finance');
  return {
    site,
    finance,
    seat: () => seatPlayer(app, site, 0n),
    askToDeposit: async (player: Player, amount: string) => {
      const { reference } = await site.call('createDeposit', { method: 'bank', amount }, keyed(player));
      return () => finance.call('approveDeposit', { reference, amount });
    },
  };
}

async function bet(player: Player, round: string, stake: number) {
  expect(await player.bet(round, euros(stake), { round })).toMatchObject({ status: 'RS_OK' });
  return (payout: number) => player.win(`${round}-win`, round, euros(payout), { round, round_closed: true });
}

async function play(player: Player, round: string, stake: number, payout: number) {
  const settle = await bet(player, round, stake);
  await settle(payout);
}

test('each figure falls on the merchant’s day on which it happened', async () => {
  const { site, finance, seat, askToDeposit } = await start();
  const [asha, ben] = [await seat(), await seat()];
  await site.trial();
  await askToDeposit(asha, '200').then((credit) => credit());
  const creditBen = await askToDeposit(ben, '50');
  await play(asha, 'lost', 30, 5);
  const settle = await bet(asha, 'overnight', 10);
  const { id: accountId } = await addPayoutAccount(site.scope, asha.id, 'bank', bankDetails);
  const { id } = await site.call('withdraw', { accountId, amount: '40' }, keyed(asha));
  await giveBonus(site.scope, ben.id, euros(20));
  // Reading now must not count anything twice later.
  const before = await finance.call('dashboard', both);

  goTo('2030-01-15T18:00:00Z');
  await site.agent();
  await play(ben, 'with-bonus', 8, 0);
  await creditBen();
  await askToDeposit(asha, '100').then((credit) => credit());
  await askToDeposit(asha, '70');
  await settle(14);
  await finance.call('approveWithdrawal', { id, seen: 'requested' });
  await finance.call('payWithdrawal', { id, seen: 'approved', reference: 'TX-1' });
  const reward = { kind: 'cash', amount: '3' } as const;
  await db
    .transaction()
    .execute((inner) =>
      giveReward({ ...site.scope, db: inner }, ben.id, reward, { key: randomUUID(), source: 'staff' }),
    );
  await asha.fund(euros(500), 'commission');

  const { rows, totals } = await finance.call('dashboard', both);
  expect(rows).toEqual([
    // Asha has 199 − 25 − 10, of which 40 is on hold. Ben has his bonus.
    {
      day: '2030-01-15',
      registrations: demoAccounts + 2,
      firstDeposits: 1,
      deposits: '200.00',
      withdrawals: '0.00',
      grossRevenue: '25.00',
      bonusCost: '20.00',
      netRevenue: '5.00',
      balances: '184.00',
    },
    // Asha gains 99 + 14 − 40, and Ben 49 + 3 − 8.
    {
      day: '2030-01-16',
      registrations: 1,
      firstDeposits: 1,
      deposits: '150.00',
      withdrawals: '40.00',
      grossRevenue: '4.00',
      bonusCost: '3.00',
      netRevenue: '1.00',
      balances: '301.00',
    },
  ]);
  expect(totals).toEqual({
    registrations: demoAccounts + 3,
    firstDeposits: 2,
    deposits: '350.00',
    withdrawals: '40.00',
    grossRevenue: '29.00',
    bonusCost: '23.00',
    netRevenue: '6.00',
    balances: '301.00',
  });
  expect(before.rows).toEqual([rows[0]]);
  expect((await finance.call('dashboard', { from: '2030-01-16' })).rows).toEqual([rows[1]]);
  expect((await finance.call('dashboard', { from: '2030-01-15', to: '2030-01-15' })).rows).toEqual([rows[0]]);
  await expectSoundBooks(db);

  // A database from before the dashboard gets the same figures from its roll-ups.
  await sql`truncate revenue_days, money_days`.execute(db);
  for (const statement of migration.filter((text) => text.startsWith('insert')))
    await sql.raw(statement).execute(db);
  expect(await finance.call('dashboard', both)).toEqual({ rows, totals });

  const other = await start();
  goTo('2030-01-15T18:00:00Z');
  const { registrations, ...rest } = (await other.finance.call('dashboard', both)).totals;
  expect(registrations).toBe(demoAccounts);
  expect(Object.values(rest).map(Number)).toEqual(Array(7).fill(0));
});

test('a bonus that is given up costs nothing, even when its bet wins afterwards', async () => {
  const { site, finance, seat } = await start();
  const player = await seat();
  await giveBonus(site.scope, player.id, euros(20));
  const settle = await bet(player, 'open', 5);

  goTo('2030-01-15T18:00:00Z');
  const [{ id }] = (await site.call('bonuses', {}, player.auth)).running;
  await site.call('giveUpBonus', { id }, keyed(player));
  await settle(50);
  expect(await finance.call('dashboard', both)).toMatchObject({
    rows: [
      { grossRevenue: '0.00', bonusCost: '20.00', balances: '15.00' },
      { grossRevenue: '-45.00', bonusCost: '-65.00', balances: '0.00' },
    ],
    totals: { netRevenue: '0.00' },
  });
});

test('a late rollback corrects its own day, and a debt lowers the balances', async () => {
  const { finance, seat } = await start();
  const player = await seat();
  await player.fund(euros(10));
  await play(player, 'won', 10, 30);
  await play(player, 'lost', 25, 0);
  goTo('2030-01-15T18:00:00Z');
  await player.rollback('undo', 'won-win', { round: 'won' });
  expect((await finance.call('dashboard', both)).rows).toMatchObject([
    { grossRevenue: '5.00', balances: '5.00' },
    { grossRevenue: '30.00', balances: '-25.00' },
  ]);
});

test('it shows 30 days unless asked, none to come, and at most 366', async () => {
  const { finance } = await start();
  const days = async (range: Record<string, string>) =>
    (await finance.call('dashboard', range)).rows.map(({ day }) => day);
  expect(await days({})).toHaveLength(30);
  expect(await days({ from: '2030-01-14', to: '2030-02-01' })).toEqual(['2030-01-14', '2030-01-15']);
  expect(await days({ from: '2030-02-01', to: '2030-02-02' })).toEqual([]);
  expect(await days({ from: '2029-01-15' })).toHaveLength(366);
  expect((await finance.refusal('dashboard', { from: '2029-01-14' })).message).toMatch(/up to 366 days/);
  expect((await finance.refusal('dashboard', { from: '2030-02-30' })).errorCode).toBe('invalid-request');
});
