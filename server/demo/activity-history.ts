import { CallFailure } from '../api/failure.ts';
import { activitiesOf } from '../modules/activities/store.ts';
import { applyForActivity, joinActivity } from '../modules/activities/take-part.ts';
import type { Scope } from '../modules/members/store.ts';

/** By the number of the sitting that it comes before. */
const firstOfPlayer = 2;
const reports: Partial<Record<number, string>> = {
  43: 'On my phone, a long game name is cut off in the search results.',
  45: 'The help page spells “withdrawal” in two ways.',
};

/** Has `player` join the deposit and play activities, and two sample players apply for the reviewed one. */
export async function makeSampleEntries(scope: Scope, memberId: number, sitting: number): Promise<void> {
  const comment = reports[sitting];
  if ((sitting !== firstOfPlayer && !comment) || !scope.merchant.flags.includes('rewardCenter')) return;
  for (const activity of await activitiesOf(scope).selectAll().orderBy('id').execute()) {
    const { id, revision, reviewed, condition } = activity;
    try {
      if (comment && reviewed) await applyForActivity(scope, memberId, { id, revision, comment });
      if (!comment && (condition.kind === 'deposit' || condition.kind === 'valid-bet'))
        await joinActivity(scope, memberId, activity);
    } catch (error) {
      // Staff may have closed it meanwhile, and a sample player may be on a break.
      if (!(error instanceof CallFailure)) throw error;
    }
  }
}
