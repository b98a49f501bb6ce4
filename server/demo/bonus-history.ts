import { type Reward, usualBonusTerms } from '../../schemas/rewards.ts';
import { type Member, type Scope, findMemberByAccount } from '../modules/members/store.ts';
import { linkReferral } from '../modules/referral/link.ts';
import { giveReward } from '../modules/rewards/give-reward.ts';
import { sampleAmount } from './sample-amount.ts';

/** By the number of the sitting that it comes before: the last two of `player`. The second bonus waits. */
const bonusAmounts: Partial<Record<number, number>> = { 38: 50, 47: 20 };

/** The first of them deposits, and so leaves `player` a reward to claim. */
const friends = ['oddsocks22', 'nightferry', 'rainydice'];

/** Gives `player` bonuses and invited friends, in the transaction of a sitting of the sample history. */
export async function makeSampleBonus(scope: Scope, member: Member, sitting: number): Promise<void> {
  const { merchant } = scope;
  const whole = bonusAmounts[sitting];
  if (whole && merchant.flags.includes('bonuses')) {
    const terms = { ...usualBonusTerms, multiple: 30, days: 60, cap: sampleAmount(merchant, whole * 5) };
    const reward: Reward = { kind: 'bonus', amount: sampleAmount(merchant, whole), terms };
    await giveReward(scope, member.id, reward, { key: `sample-bonus:${sitting}`, source: 'staff' });
  }
  const referrer = friends.includes(member.account) && (await findMemberByAccount(scope, 'player'));
  if (referrer && referrer.origin.method === 'demo')
    await linkReferral(scope, { ...member, recommender_id: referrer.id });
}
