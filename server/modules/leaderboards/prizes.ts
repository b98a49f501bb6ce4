import { sql } from 'kysely';
import type { Reward } from '../../../schemas/rewards.ts';
import type { Scope } from '../members/store.ts';
import { giveReward } from '../rewards/give-reward.ts';

/** Pays the prizes of closed periods, each in a transaction of its own. One that fails stays due for the next run. */
export async function payPrizes(scope: Scope, onError: (error: unknown) => void): Promise<void> {
  const due = await scope.db
    .selectFrom('leaderboard_places as places')
    .innerJoin('leaderboards', 'leaderboards.id', 'board_id')
    .select(['board_id', 'period_start', 'place', 'member_id'])
    .select(
      sql<Reward>`(select prizes -> (place - 1) from leaderboard_periods
        where board_id = places.board_id and period_start = places.period_start)`.as('prize'),
    )
    .where('merchant_id', '=', scope.merchant.id)
    .where('outcome', '=', 'due')
    .orderBy('period_start')
    .orderBy('place')
    .execute();

  for (const { prize, ...place } of due) {
    const paying = scope.db.transaction().execute(async (db) => {
      const row = db.updateTable('leaderboard_places').where((where) => where.and(place));
      const taken = await row
        .where('outcome', '=', 'due')
        .set({ outcome: 'paid' })
        .returning('place')
        .execute();
      if (taken.length === 0) return;
      const key = `leaderboard:${place.board_id}:${place.period_start}`;
      const giving = await giveReward({ ...scope, db }, place.member_id, prize, {
        key,
        source: 'leaderboard',
      });
      if (giving !== 'given' && giving !== 'repeated') await row.set({ outcome: 'withheld' }).execute();
    });
    await paying.catch(onError);
  }
}
