import type { RewardOf } from '../../../schemas/rewards.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { postTransfer } from '../ledger/transfers.ts';
import type { Scope } from '../members/store.ts';
import type { Gift } from './givers.ts';

export async function payCash(scope: Scope, gift: Gift, reward: RewardOf<'cash'>): Promise<void> {
  const amount = checkedUnits(reward.amount);
  await postTransfer(scope, {
    key: `reward:${gift.rewardId}`,
    kind: gift.source === 'rebate' ? 'rebate' : 'reward',
    lines: [
      { account: 'rewards', amount: -amount },
      { memberId: gift.memberId, account: 'cash', amount },
    ],
  });
}
