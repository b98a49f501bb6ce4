import type { RewardOf } from '../../../schemas/rewards.ts';
import type { Scope } from '../members/store.ts';
import type { Gift } from '../rewards/givers.ts';

export async function giveTickets(
  scope: Scope,
  gift: Gift,
  { game, count }: RewardOf<'ticket'>,
): Promise<void> {
  const ticket = { merchant_id: scope.merchant.id, member_id: gift.memberId, reward_id: gift.rewardId, game };
  await scope.db
    .insertInto('prize_tickets')
    .values(Array.from({ length: count }, () => ticket))
    .execute();
}
