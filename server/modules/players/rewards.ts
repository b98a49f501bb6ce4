import type { Selectable, SelectQueryBuilder } from 'kysely';
import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { readPage } from '../../db/lists.ts';
import type { Db, Tables } from '../../db/tables.ts';
import { staffKey } from '../ledger/client-key.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { readReward } from '../rewards/read-reward.ts';
import { rewardFact } from '../rewards/reward-facts.ts';
import { actOnPlayer } from './act-on.ts';
import { requirePlayer } from './find.ts';

function rewardsOf(
  db: Db,
  memberId: number,
): SelectQueryBuilder<Tables, 'rewards', Selectable<Tables['rewards']>> {
  return db.selectFrom('rewards').selectAll().where('member_id', '=', memberId);
}

export const playerRewardHandlers: StaffHandlers<'playerRewards' | 'rewardPlayer' | 'releaseReward'> = {
  async playerRewards(request, context) {
    const member = await requirePlayer(context, request.memberId);
    const latestFirst = rewardsOf(context.db, member.id).orderBy('created_at', 'desc').orderBy('id', 'desc');
    return readPage(latestFirst, request, ({ id, source, reward, withheld, created_at }) => ({
      id,
      source,
      reward,
      withheld: withheld ?? undefined,
      at: created_at.toISOString(),
    }));
  },

  rewardPlayer(request, context) {
    const key = staffKey(context);
    return actOnPlayer(context, request, async (transaction, member) => {
      const reward = readReward(context.merchant, 'reward', request.reward);
      const giving = await claimReward(transaction, member.id, reward, { key, source: 'staff' });
      const given = await rewardsOf(transaction.db, member.id)
        .where('key', '=', key)
        .executeTakeFirstOrThrow();
      if (rewardFact(given.reward) !== rewardFact(reward))
        throw new CallFailure('key-reused', 'This key was used for another reward.');
      return { reply: true, after: giving === 'given' ? { reward: rewardFact(reward) } : { repeat: true } };
    });
  },

  releaseReward: (request, context) =>
    actOnPlayer(context, request, async (transaction, member) => {
      const kept = await rewardsOf(transaction.db, member.id).where('id', '=', request.id).executeTakeFirst();
      if (!kept) throw new CallFailure('not-found', 'The player has no such reward.');
      if (!kept.withheld) throw new CallFailure('already-decided', 'This reward has been given already.');
      await claimReward(transaction, member.id, kept.reward, kept);
      return { reply: true, before: { withheld: kept.withheld }, after: { reward: rewardFact(kept.reward) } };
    }),
};
