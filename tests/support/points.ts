// A brand with a points mall, and players with points and a withdraw password, for tests of the server.
import { randomUUID } from 'node:crypto';
import { toDecimal, toUnits } from '../../schemas/rules/money.ts';
import { balanceOf } from '../../server/modules/ledger/balances.ts';
import { postTransfer } from '../../server/modules/ledger/transfers.ts';
import { hashPassword } from '../../server/modules/members/passwords.ts';
import { giveReward } from '../../server/modules/rewards/give-reward.ts';
import type { TestBrand } from './platform.ts';

export const paymentPassword = 'Second-word-7';
let hashed: Promise<string> | undefined;

export const mallConfig = {
  vendors: [],
  currency: 'EUR',
  languages: { default: 'en', supported: ['en', 'bn'] },
  flags: { pointsMall: true },
  server: { points: { exchange: [{ points: 100, amount: '1.50' }] } },
};

export const kettle = {
  type: 'goods',
  name: { en: 'Kettle' },
  description: {},
  picture: 'mug',
  points: 300,
  amount: '0',
  needsAddress: true,
  isListed: true,
};

export async function shopper(site: TestBrand, points = 1000, cash = '0') {
  const member = await site.member({
    payment_password_hash: await (hashed ??= hashPassword(paymentPassword)),
  });
  const { id: memberId, auth } = member;
  const amount = toUnits(cash)!;
  await site.scope.db.transaction().execute(async (db) => {
    const scope = { ...site.scope, db };
    await giveReward(scope, memberId, { kind: 'points', points }, { key: 'start', source: 'staff' });
    if (amount === 0n) return;
    await postTransfer(scope, {
      key: randomUUID(),
      kind: 'grant',
      lines: [
        { account: 'grants', amount: -amount },
        { memberId, account: 'cash', amount },
      ],
    });
  });
  const keyed = (key: string = randomUUID()) => ({ headers: { ...auth.headers, 'idempotency-key': key } });
  const order = { revision: 1, quantity: 1, receivingAddress: '7 River Road', paymentPassword };
  const row = { points: 100, amount: '1.5', units: 1, paymentPassword };
  return {
    ...member,
    redeem: (itemId: number, fields: object = {}, key?: string) =>
      site.request('redeemPoints', { ...order, itemId, ...fields }, keyed(key)),
    convert: (fields: object = {}, key?: string) =>
      site.request('convertPoints', { ...row, ...fields }, keyed(key)),
    history: async () => (await site.call('redemptions', {}, auth)).rows,
    /** Such as `700 points, 5 cash, 0 hold`. */
    async worth() {
      const held = await balanceOf(site.scope.db, memberId);
      const { points: left } = await site.call('pointsBalance', {}, auth);
      return `${left} points, ${toDecimal(held.cash)} cash, ${toDecimal(held.hold)} hold`;
    },
  };
}
