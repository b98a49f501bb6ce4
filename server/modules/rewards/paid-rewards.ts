import type { Reward, RewardSource } from '../../../schemas/rewards.ts';
import type { Scope } from '../members/store.ts';

/** What a member has been paid from one source, by key. */
export async function paidRewards(
  { db }: Scope,
  memberId: number,
  source: RewardSource,
): Promise<Map<string, { reward: Reward; paidAt: Date }>> {
  const rows = await db
    .selectFrom('rewards')
    .select(['key', 'reward', 'created_at as paidAt'])
    .where('member_id', '=', memberId)
    .where('source', '=', source)
    .where('withheld', 'is', null)
    .execute();
  return new Map(rows.map(({ key, ...paid }) => [key, paid]));
}
