// A player's steps. Each needs a transaction, and gives the status that follows, also when it is a repeat.
import {
  type ActivityStatus,
  type ContactChannel,
  activityLimits,
  commentLength,
} from '../../../schemas/activities.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { lockName } from '../../db/lock.ts';
import { json } from '../../db/tables.ts';
import { isBlocked } from '../bets/blocks.ts';
import { type Scope, lockMember, updateMember } from '../members/store.ts';
import { claimReward, isGivable } from '../rewards/give-reward.ts';
import { claimUpload } from '../uploads/store.ts';
import { recordConsent } from './consent.ts';
import { readFacts } from './progress.ts';
import { isCommitted, rewardDue, standingOf } from './standing.ts';
import { type EntryChange, type Seat, findEntry, lockActivity, writeEntry } from './store.ts';

interface Seen {
  id: number;
  revision: number;
}

const changed = (): CallFailure => new CallFailure('offer-changed', 'This activity has changed or closed.');

export async function lockSeat(scope: Scope, memberId: number, activityId: number): Promise<Seat> {
  await lockMember(scope.db, memberId);
  const activity = await lockActivity(scope, activityId);
  return { memberId, activity, entry: await findEntry(scope, memberId, activityId) };
}

/** Pays under the one key that a claim and staff's issue share. */
export async function payEntry(scope: Scope, seat: Seat, reward: Reward, change: EntryChange): Promise<void> {
  await claimReward(scope, seat.memberId, reward, {
    key: `activity:${seat.activity.id}`,
    source: 'activity',
  });
  await writeEntry(scope, seat, { ...change, reward: json(reward) });
}

async function statusOf(scope: Scope, seat: Seat): Promise<ActivityStatus> {
  return standingOf(seat.activity, await readFacts(scope, seat)).status;
}

/** Runs `step` if the activity is open to this player, as they saw it. */
async function enter(
  scope: Scope,
  memberId: number,
  { id, revision }: Seen,
  step: (seat: Seat) => Promise<void>,
): Promise<ActivityStatus> {
  const seat = await lockSeat(scope, memberId, id);
  const { activity, entry } = seat;
  if (await isBlocked(scope, memberId))
    throw new CallFailure('play-blocked', 'A blocked player cannot join.');
  const status = await statusOf(scope, seat);
  if (isCommitted(entry)) return status;
  const isOpen = activity.published && (status === 'join' || status === 'applying');
  if (!isOpen || activity.revision !== revision) throw changed();
  if (!(await isGivable(scope, activity.reward)))
    throw new CallFailure('reward-unavailable', 'This kind of reward is switched off just now.');
  await step(seat);
  return statusOf(scope, { ...seat, entry: await findEntry(scope, memberId, id) });
}

export function joinActivity(scope: Scope, memberId: number, seen: Seen): Promise<ActivityStatus> {
  return enter(scope, memberId, seen, async (seat) => {
    const { condition, reviewed } = seat.activity;
    if (condition.kind === 'contact')
      throw new CallFailure('invalid-request', 'This activity asks for a number.');
    await writeEntry(scope, seat, { status: reviewed ? 'applying' : 'joined' });
  });
}

export function applyForActivity(
  scope: Scope,
  memberId: number,
  { comment = '', pictures = [], ...seen }: Seen & { comment?: string; pictures?: string[] },
): Promise<ActivityStatus> {
  return enter(scope, memberId, seen, async (seat) => {
    const { condition, reviewed } = seat.activity;
    if (!reviewed || condition.kind === 'contact')
      throw new CallFailure('invalid-request', 'This activity takes no application.');
    const length = commentLength(comment);
    if (length > activityLimits.comment) throw invalidFields({ comment: 'length' });
    if (length === 0 && pictures.length === 0) throw invalidFields({ comment: 'required' });
    for (const id of pictures) await claimUpload(scope, memberId, id, 'activity', 'pictures');
    await writeEntry(scope, seat, { status: 'process', comment: comment.trim(), pictures: json(pictures) });
  });
}

async function refuseRewardedNumber({ db, merchant }: Scope, number: string): Promise<void> {
  // Two activities may ask for a number, so the activity's lock is not enough.
  await lockName(db, `activity-contact:${merchant.id}:${number}`);
  const earlier = await db
    .selectFrom('activity_entries')
    .select('id')
    .where('merchant_id', '=', merchant.id)
    .where('contact', '=', number)
    .where('status', '<>', 'rejected')
    .executeTakeFirst();
  if (earlier) throw invalidFields({ mobileNum: 'taken' });
}

/** `number` is in E.164. The reward is paid at once, unless staff review the numbers. */
export function giveContact(
  scope: Scope,
  memberId: number,
  {
    channel,
    number,
    marketing,
    ...seen
  }: Seen & { channel: ContactChannel; number: string; marketing: boolean },
): Promise<ActivityStatus> {
  return enter(scope, memberId, seen, async (seat) => {
    const { condition, reviewed, reward } = seat.activity;
    if (condition.kind !== 'contact')
      throw new CallFailure('invalid-request', 'This activity asks for no number.');
    await refuseRewardedNumber(scope, number);
    const { profile } = await lockMember(scope.db, memberId);
    await updateMember(scope.db, memberId, { profile: json({ ...profile, [channel]: number }) });
    await recordConsent(scope, memberId, { agreed: marketing, channel, number });
    if (reviewed) await writeEntry(scope, seat, { status: 'process', contact: number });
    else await payEntry(scope, seat, reward, { status: 'claimed', contact: number });
  });
}

/** Drain the roll-ups before the transaction. */
export async function claimActivity(scope: Scope, memberId: number, id: number): Promise<ActivityStatus> {
  const seat = await lockSeat(scope, memberId, id);
  const facts = await readFacts(scope, seat);
  const { status } = standingOf(seat.activity, facts);
  if (status === 'claimed' || status === 'issued') return status;
  if (status !== 'claim' || !seat.entry) throw new CallFailure('offer-changed', 'There is nothing to claim.');
  const reward = rewardDue(seat.entry, facts.progress, scope.merchant.currency);
  await payEntry(scope, seat, reward, { status: 'claimed' });
  return 'claimed';
}
