import { CallFailure } from '../../api/failure.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { standings, statusOf } from './standings.ts';

/** Pays a member for this friend, or without one for having been invited. It needs a transaction. */
export async function claimReferral(scope: Scope, memberId: number, friendId?: number): Promise<void> {
  const { db, clock } = scope;
  const side = friendId === undefined ? 'friend' : 'referrer';
  await lockMember(db, memberId);
  const standing = await standings(scope)
    .where('member_id', '=', friendId ?? memberId)
    .where(side === 'friend' ? 'member_id' : 'referrer_id', '=', memberId)
    .executeTakeFirst();
  const reward = standing?.[`${side}_reward`];
  if (!standing || !reward) throw new CallFailure('not-found', 'There is no such reward.');
  const status = statusOf(standing, side, clock());
  if (status === 'paid') return;
  if (status !== 'ready') throw new CallFailure('offer-changed', 'This reward has not been earned.');

  await claimReward(scope, memberId, reward, { key: `referral:${standing.member_id}`, source: 'referral' });
  await db
    .updateTable('referrals')
    .set(`${side}_paid_at`, clock())
    .where('member_id', '=', standing.member_id)
    .execute();
}
