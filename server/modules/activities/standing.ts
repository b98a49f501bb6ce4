// Where a player stands in an activity. Nothing here reads the database.
import { type ActivityStatus, type Closure, type Condition, percentOf } from '../../../schemas/activities.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { roundDown, toDecimal } from '../../../schemas/rules/money.ts';
import type { FirstDeposit } from '../deposits/paid-in.ts';
import { type ActivityRow, type Entry, isFull } from './store.ts';

export type Offer = Pick<
  ActivityRow,
  'starts_at' | 'ends_at' | 'created_at' | 'condition' | 'places' | 'taken'
>;

export interface Facts {
  now: Date;
  entry: Pick<Entry, 'status' | 'condition'> | undefined;
  /** Needed only where the condition is a first deposit. */
  firstDeposit: FirstDeposit | undefined;
  /** Towards the condition's amount. */
  progress: bigint;
}

export interface Standing {
  status: ActivityStatus;
  closure?: Closure;
}

/** Whether the player has come far enough to keep the terms as they were. */
export function isCommitted<Own extends Pick<Entry, 'status'>>(entry: Own | undefined): entry is Own {
  return entry !== undefined && entry.status !== 'applying';
}

export function hasEnded({ ends_at }: Pick<Offer, 'ends_at'>, now: Date): boolean {
  return ends_at !== null && ends_at <= now;
}

/** A first deposit counts if it was made while the activity ran, even before the player joined. */
export function firstDepositProgress(offer: Offer, first: FirstDeposit | undefined): bigint {
  const isInTime =
    first && first.creditedAt >= (offer.starts_at ?? offer.created_at) && !hasEnded(offer, first.creditedAt);
  return isInTime ? first.amount : 0n;
}

function isMet(condition: Condition, progress: bigint): boolean {
  return !('amount' in condition) || progress >= checkedUnits(condition.amount);
}

export function standingOf(offer: Offer, { now, entry, firstDeposit, progress }: Facts): Standing {
  const own = isCommitted(entry) ? entry : undefined;
  if (own && own.status !== 'joined') return { status: own.status };
  const { condition } = own ?? offer;
  // What was earned in time can be claimed after the end.
  if (own && isMet(condition, progress)) return { status: 'claim' };
  if (hasEnded(offer, now)) return { status: 'close', closure: 'ended' };
  const isSpent = firstDeposit && !isMet(condition, firstDepositProgress(offer, firstDeposit));
  if (condition.kind === 'first-deposit' && isSpent)
    return { status: 'close', closure: 'first-deposit-made' };
  if (own) return { status: 'joined' };
  if (offer.starts_at && offer.starts_at > now) return { status: 'coming-soon' };
  if (isFull(offer)) return { status: 'close', closure: 'full' };
  return { status: entry ? 'applying' : 'join' };
}

/** The reward for this progress: as it stands, or a share of the deposit up to its amount. */
export function rewardDue(
  { condition, reward }: { condition: Condition; reward: Reward },
  progress: bigint,
  currency: string,
): Reward {
  const percent = percentOf(condition);
  if (!percent || !('amount' in reward)) return reward;
  const share = roundDown((progress * BigInt(percent)) / 100n, currency);
  return share < checkedUnits(reward.amount) ? { ...reward, amount: toDecimal(share) } : reward;
}

export function isEmptyReward(reward: Reward): boolean {
  return 'amount' in reward && checkedUnits(reward.amount) === 0n;
}
