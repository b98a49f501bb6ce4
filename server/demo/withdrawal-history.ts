import type { PayoutField } from '../../schemas/cashier.ts';
import { checkedUnits, feeOf } from '../../schemas/rules/fees.ts';
import { roundDown, toDecimal } from '../../schemas/rules/money.ts';
import { matchesPattern } from '../../schemas/rules/patterns.ts';
import { balanceOf } from '../modules/ledger/balances.ts';
import type { Member, Scope } from '../modules/members/store.ts';
import { approve, markPaid, reject } from '../modules/withdrawals/decisions.ts';
import {
  type PayoutAccountRow,
  addPayoutAccount,
  payoutAccountsOf,
} from '../modules/withdrawals/payout-accounts.ts';
import { confirmReceipt, disputeReceipt } from '../modules/withdrawals/receipts.ts';
import { requestWithdrawal } from '../modules/withdrawals/request.ts';
import { netOf } from '../modules/withdrawals/store.ts';

type Fate = 'requested' | 'approved' | 'rejected' | 'received' | 'disputed';

/** By the number of the sitting that it comes before. Those of `player` are 2, 11, 20 and so on. */
const fates: Partial<Record<number, Fate>> = {
  18: 'received',
  20: 'received',
  25: 'rejected',
  37: 'disputed',
  40: 'approved',
  43: 'requested',
  46: 'requested',
};

function inventValue({ key, kind, pattern = '' }: PayoutField, { account, id }: Member): string | undefined {
  const ending = String(1000 + ((id * 7919) % 9000));
  const texts = key === 'bank' ? ['Play Money Bank'] : [account, `${account}@example.com`];
  const values =
    kind === 'number' ? [`00005550${ending}`, `0170000${ending}`, `XX00DEMO0000555000${ending}`] : texts;
  return values.find((value) => matchesPattern(pattern, value));
}

/** The member's own, or a new one for the first method whose fields invented values can fill. */
async function accountOf(scope: Scope, member: Member): Promise<PayoutAccountRow | undefined> {
  const [known] = await payoutAccountsOf(scope, member.id);
  if (known) return known;
  for (const { id, withdrawal } of scope.merchant.server.cashier.methods) {
    const details = withdrawal?.fields.map((field) => [field.key, inventValue(field, member)]);
    if (details?.every(([, value]) => value))
      return addPayoutAccount(scope, member.id, id, Object.fromEntries(details));
  }
  return undefined;
}

/** Makes the withdrawal that goes with a sitting, if it has one, in that sitting's transaction. */
export async function makeSampleWithdrawal(scope: Scope, member: Member, sitting: number): Promise<void> {
  const { currency, server } = scope.merchant;
  const fate = fates[sitting];
  const account = fate && (await accountOf(scope, member));
  const terms = server.cashier.methods.find(({ id }) => id === account?.method)?.withdrawal;
  if (!account || !terms) return;
  const { cash } = await balanceOf(scope.db, member.id);
  const amounts = [terms.min, ...terms.suggested]
    .map(checkedUnits)
    .filter((units) => units * 4n <= cash && feeOf(units, terms.fee, currency) < units);
  const amount = amounts.at(-1 - (sitting % 2));
  if (!amount) return;

  const order = { key: `sample-withdrawal:${sitting}`, memberId: member.id, accountId: account.id, amount };
  const requested = await requestWithdrawal(scope, order);
  if (fate === 'rejected') await reject(scope, requested, 'The account is not in your name.');
  if (fate === 'rejected' || fate === 'requested') return;
  const approved = await approve(scope, requested);
  if (fate === 'approved' || approved.status !== 'approved') return;
  const paid = await markPaid(scope, approved, 'pay', `PAY${sitting * 104_729}`);
  if (fate === 'received') await confirmReceipt(scope, member.id, paid.id);
  if (fate === 'disputed') {
    const received = toDecimal(roundDown(netOf(paid) / 2n, currency));
    await disputeReceipt(scope, member.id, { id: paid.id, received, remark: 'Only half of it has arrived.' });
  }
}
