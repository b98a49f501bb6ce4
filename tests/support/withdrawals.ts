// A player with money and a payout account, for tests of the server.
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { toDecimal, toUnits } from '../../schemas/rules/money.ts';
import { balanceOf } from '../../server/modules/ledger/balances.ts';
import { postTransfer } from '../../server/modules/ledger/transfers.ts';
import type { MemberDraft } from '../../server/modules/members/create.ts';
import { addPayoutAccount } from '../../server/modules/withdrawals/payout-accounts.ts';
import { giveBonus } from './bonuses.ts';
import type { TestBrand } from './platform.ts';

export const bankDetails = { holder: 'Asha Rahman', bank: 'River Bank', account: '1234 5678 9012' };

/** A brand in euros whose one method, `bank`, has these terms. */
export function payoutConfig(withdrawal: object = {}, cashier: object = {}, provider = 'manual') {
  const methods = [{ id: 'bank', name: 'Bank transfer', provider, withdrawal }];
  return { vendors: [], currency: 'EUR', server: { cashier: { methods, ...cashier } } };
}

export function proofPicture() {
  return sharp({ create: { width: 320, height: 200, channels: 3, background: '#cfd8e3' } })
    .png()
    .toBuffer();
}

export async function fundedPlayer(site: TestBrand, cash = '1000', columns?: Partial<MemberDraft>) {
  const member = await site.member(columns);
  const { id: memberId, auth } = member;
  /** A negative amount is taken by force, as a rollback would take it. */
  function grant(decimal: string, account: 'cash' | 'bonus' | `vendor:${string}` = 'cash') {
    const amount = toUnits(decimal)!;
    if (account === 'bonus') return giveBonus(site.scope, memberId, amount);
    return postTransfer(site.scope, {
      key: randomUUID(),
      kind: 'grant',
      forced: true,
      lines: [
        { account: 'grants', amount: -amount },
        { memberId, account, amount },
      ],
    });
  }
  await grant(cash);
  const { id: accountId } = await addPayoutAccount(site.scope, memberId, 'bank', bankDetails);
  const keyed = (key: string = randomUUID()) => ({ headers: { ...auth.headers, 'idempotency-key': key } });

  return {
    ...member,
    accountId,
    grant,
    keyed,
    ask: (amount: string, key?: string, fields: object = {}) =>
      site.request('withdraw', { accountId, amount, ...fields }, keyed(key)),
    withdraw: (amount: string) => site.call('withdraw', { accountId, amount }, keyed()),
    sees: async (id: number) => (await site.call('withdrawals', { id }, auth)).rows[0],
    /** Such as `700 cash, 300 hold`. */
    async money() {
      const balances = await balanceOf(site.scope.db, memberId);
      return `${toDecimal(balances.cash)} cash, ${toDecimal(balances.hold)} hold`;
    },
    async notices() {
      const messages = site.scope.db.selectFrom('inbox_messages').select(['kind', 'details']);
      const rows = await messages.where('member_id', '=', memberId).orderBy('id').execute();
      return rows.map(({ kind, details }) => [kind, ...Object.values(details)].join(' ')).slice(1);
    },
  };
}
