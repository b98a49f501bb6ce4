import { isDay } from '../../../schemas/rules/days.ts';
import { CallFailure } from '../../api/failure.ts';
import type { Scope } from '../members/store.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { drainRounds, whileCounting } from '../roll-ups/drain.ts';
import { readAttempts } from './progress.ts';

export async function claimMission(
  outer: Scope,
  memberId: number,
  id: number,
  periodStart: string,
): Promise<void> {
  if (!isDay(periodStart)) throw new CallFailure('invalid-request', 'periodStart is not a day.');
  await drainRounds(outer);
  // No rollback is counted between the check and the payment, and claims take turns.
  await whileCounting(outer, async (scope) => {
    const { db, clock } = scope;
    const own = { member_id: memberId, mission_id: id, period_start: periodStart };
    const row = await db
      .selectFrom('mission_progress')
      .select('claimed_at')
      .where((where) => where.and(own))
      .executeTakeFirst();
    if (row?.claimed_at) return;
    const attempt = (await readAttempts(scope, memberId)).find(
      (one) => one.mission.id === id && one.periodStart === periodStart,
    );
    if (attempt?.status !== 'complete')
      throw new CallFailure('offer-changed', 'This mission is not finished.');
    await claimReward(scope, memberId, attempt.reward, {
      key: `mission:${id}:${periodStart}`,
      source: 'mission',
    });
    await db
      .updateTable('mission_progress')
      .set({ claimed_at: clock(), made_up: String(attempt.owed) })
      .where((where) => where.and(own))
      .execute();
  });
}
