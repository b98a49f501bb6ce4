import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { VipStanding, vipCalls } from '../../../schemas/api/vip.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { paidRewards } from '../rewards/paid-rewards.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { describeStanding, giftKey, readStanding } from './standing.ts';

async function describeOwn(context: CallContext): Promise<VipStanding> {
  const standing = await describeStanding(context, sessionOf(context).member.id, context.say);
  return standing.isBlocked ? { ...standing, levels: [] } : standing;
}

async function claimGift(
  scope: Scope,
  memberId: number,
  request: CallRequest<'claimVipGift'>,
): Promise<void> {
  const key = giftKey(request.level);
  await lockMember(scope.db, memberId);
  // A retry succeeds, whatever has changed since.
  if ((await paidRewards(scope, memberId, 'vip')).has(key)) return;

  const { levels, revision, rank } = await readStanding(scope, memberId);
  if ((request.revision ?? revision) !== revision)
    throw new CallFailure('offer-changed', 'The VIP levels have changed. Look at them again.');
  const index = levels.findIndex((level) => level.key === request.level);
  const gift = levels[index]?.gift;
  if (!gift) throw new CallFailure('not-found', 'No VIP level with this key has a gift.');
  if (index >= rank) throw new CallFailure('offer-changed', 'You have not reached this level.');
  await claimReward(scope, memberId, gift, { key, source: 'vip' });
}

export const vipHandlers: Handlers<keyof typeof vipCalls> = {
  async vip(_request, context) {
    await drainRounds(context);
    return describeOwn(context);
  },

  async claimVipGift(request, context) {
    const { member } = sessionOf(context);
    await drainRounds(context);
    await context.db.transaction().execute((db) => claimGift({ ...context, db }, member.id, request));
    return describeOwn(context);
  },
};
