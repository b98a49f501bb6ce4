import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { type Reward, flagOfReward } from '../../../schemas/rewards.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { refusedAt } from '../../api/failure.ts';

/** What to store of a reward that staff entered in the `RewardField` of this name. */
export function readReward(merchant: ResolvedMerchant, field: string, reward: Reward): Reward {
  const flag = flagOfReward(reward);
  if (flag && !merchant.flags.includes(flag))
    throw refusedAt(`${field}.kind`, `This brand’s config has the flag ${flag} off.`);
  if ('amount' in reward && checkedUnits(reward.amount) === 0n)
    throw refusedAt(`${field}.amount`, 'Enter an amount above zero.');
  if (reward.kind !== 'bonus') return reward;
  const { weights, cap } = reward.terms;
  if (!Object.values(weights).some((weight) => weight > 0))
    throw refusedAt(`${field}.weights.RNG`, 'At least one category must count.');
  if (cap !== undefined && checkedUnits(cap) === 0n)
    throw refusedAt(`${field}.cap`, 'Enter an amount above zero, or leave it empty.');
  return reward;
}
