import { roleOf } from '../../../schemas/accounts.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { playAmount } from '../../demo/sample-amount.ts';
import { postTransfer } from '../ledger/transfers.ts';
import type { Member, Scope } from '../members/store.ts';

/** Gives a real member of a demo merchant their play money, once, however often it is called. */
export async function grantOpeningFunds(scope: Scope, member: Pick<Member, 'id' | 'type'>): Promise<void> {
  const { mode, auth, server } = scope.merchant;
  const role = roleOf(member.type, auth.memberTypes);
  if (mode !== 'demo' || !role || role === 'trial') return;
  const amount = checkedUnits(server.wallet.openingGrant ?? playAmount(scope.merchant, 1000));
  if (amount === 0n) return;
  await postTransfer(scope, {
    key: `opening-grant:${member.id}`,
    kind: 'grant',
    // The config's amount may have changed since, and this is still the same grant.
    contents: '',
    lines: [
      { account: 'grants', amount: -amount },
      { memberId: member.id, account: 'cash', amount },
    ],
  });
}
