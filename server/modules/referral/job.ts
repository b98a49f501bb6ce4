import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Services } from '../../db/tables.ts';
import { notify } from '../inbox/notify.ts';
import type { Scope } from '../members/store.ts';
import { readFlags } from '../merchants/store.ts';
import { type Standing, standings } from './standings.ts';

/** A friend who qualified at the last moment is still found, also after some downtime. */
const lookBackMs = 7 * 86_400_000;

function announce(
  outer: Scope,
  { member_id: friendId, referrer_id, friend_reward }: Standing,
): Promise<void> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    const first = await db
      .updateTable('referrals')
      .set({ announced_at: scope.clock() })
      .where('member_id', '=', friendId)
      .where('announced_at', 'is', null)
      .returningAll()
      .executeTakeFirst();
    if (!first) return;
    if (!first.referrer_paid_at) await notify(scope, referrer_id, { kind: 'referral-earned' });
    if (!first.friend_paid_at && friend_reward) await notify(scope, friendId, { kind: 'referral-earned' });
  });
}

/** The job. It tells both sides, once, that they can claim, and pays nothing. */
export async function announceReferrals(
  services: Services,
  merchants: readonly ResolvedMerchant[],
): Promise<void> {
  const since = new Date(services.clock().getTime() - lookBackMs);
  for (const merchant of merchants.filter(({ flags }) => flags.includes('referral'))) {
    const scope = { ...services, merchant };
    const earned = await standings(scope)
      .where('announced_at', 'is', null)
      .where('ends_at', '>', since)
      .where('is_earned', '=', true)
      .execute();
    if (earned.length === 0 || !(await readFlags(scope))('referral')) continue;
    for (const standing of earned) await announce(scope, standing);
  }
}
