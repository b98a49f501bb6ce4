import {
  type Reward,
  type RewardKind,
  type RewardOf,
  type RewardSource,
  type Withholding,
  flagOfReward,
} from '../../../schemas/rewards.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { CallFailure } from '../../api/failure.ts';
import { json } from '../../db/tables.ts';
import { isBlocked } from '../bets/blocks.ts';
import { type Notice, notify } from '../inbox/notify.ts';
import { type Member, type Scope, lockMember } from '../members/store.ts';
import { readFlags } from '../merchants/store.ts';
import { type Gift, givers } from './givers.ts';

export interface Occasion {
  /** Unique for the member, such as `vip:3`. A key is paid once. */
  key: string;
  source: RewardSource;
}

export type Giving = 'given' | 'repeated' | Withholding;

/** Whether rewards of this kind can be given just now. */
export async function isGivable(scope: Scope, reward: Reward): Promise<boolean> {
  const flag = flagOfReward(reward);
  return !flag || (await readFlags(scope))(flag);
}

async function findWithholding(scope: Scope, member: Member, reward: Reward): Promise<Withholding | null> {
  if (member.closed_at || member.suspended_at || (await isBlocked(scope, member.id))) return 'blocked';
  return (await isGivable(scope, reward)) ? null : 'switched-off';
}

async function handOver<Kind extends RewardKind>(
  scope: Scope,
  gift: Gift,
  kind: Kind,
  reward: RewardOf<Kind>,
): Promise<void> {
  await givers[kind](scope, gift, reward);
}

function noticeOf(reward: Reward): Notice {
  return 'amount' in reward
    ? { kind: `${reward.kind}-received`, amount: checkedUnits(reward.amount) }
    : { kind: `${reward.kind}-received` };
}

/**
 * The one way in which a reward is paid. It needs a transaction, and takes the member's lock. A reward that
 * cannot be given is kept as withheld: staff see it on the player's page, and its key can still be paid.
 */
export async function giveReward(
  scope: Scope,
  memberId: number,
  reward: Reward,
  { key, source }: Occasion,
): Promise<Giving> {
  const { db, clock, merchant } = scope;
  if ('amount' in reward && checkedUnits(reward.amount) <= 0n) throw new Error(`The reward ${key} is empty.`);
  const withheld = await findWithholding(scope, await lockMember(db, memberId), reward);
  const facts = { source, reward: json(reward), withheld, created_at: clock() };
  const row = await db
    .insertInto('rewards')
    .values({ merchant_id: merchant.id, member_id: memberId, key, ...facts })
    .onConflict((known) =>
      known.columns(['member_id', 'key']).doUpdateSet(facts).where('rewards.withheld', 'is not', null),
    )
    .returning('id')
    .executeTakeFirst();
  if (!row) return 'repeated';
  if (withheld) return withheld;
  await handOver(scope, { rewardId: row.id, memberId, source }, reward.kind, reward);
  await notify(scope, memberId, noticeOf(reward));
  return 'given';
}

/** For a reward that someone asks for: a refusal undoes the transaction, so that it can be claimed later. */
export async function claimReward(
  scope: Scope,
  memberId: number,
  reward: Reward,
  occasion: Occasion,
): Promise<'given' | 'repeated'> {
  const giving = await giveReward(scope, memberId, reward, occasion);
  if (giving === 'blocked') throw new CallFailure('play-blocked', 'A blocked player gets no reward.');
  if (giving === 'switched-off')
    throw new CallFailure('reward-unavailable', 'This kind of reward is switched off just now.');
  return giving;
}
