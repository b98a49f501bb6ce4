import { sql } from 'kysely';
import type { Friend, Invitation, referralCalls } from '../../../schemas/api/referral.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import { readPage } from '../../db/lists.ts';
import { isBlocked } from '../bets/blocks.ts';
import { maskName } from '../boards/mask.ts';
import type { Scope } from '../members/store.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { claimReferral } from './claim.ts';
import { referralCodeOf } from './link.ts';
import { describeOffer, latestOffer } from './offers.ts';
import { type Standing, standings, statusOf } from './standings.ts';

function upTo(goal: bigint, done: string): bigint {
  return BigInt(done) < goal ? BigInt(done) : goal;
}

function describeInvitation({ clock, merchant }: Scope, standing: Standing): Invitation {
  return {
    status: statusOf(standing, 'friend', clock()),
    offer: describeOffer(standing),
    deposited: toBalance(upTo(standing.deposit, standing.deposited), merchant.currency),
    validBet: toBalance(upTo(standing.valid_bet, standing.played), merchant.currency),
    endsAt: standing.ends_at.toISOString(),
  };
}

/** A referrer learns nothing of a friend's money beyond what the offer asks, and never why one does not qualify. */
function describeFriend({ clock }: Scope, standing: Standing): Friend {
  const status = statusOf(standing, 'referrer', clock());
  const percent = (goal: bigint, done: string): number =>
    status === 'ineligible' ? 0 : Number((upTo(goal, done) * 100n) / goal);
  return {
    id: standing.member_id,
    name: maskName(standing.account),
    status,
    offer: describeOffer(standing),
    depositPercent: percent(standing.deposit, standing.deposited),
    playPercent: percent(standing.valid_bet, standing.played),
    joinedAt: standing.joined_at.toISOString(),
    endsAt: standing.ends_at.toISOString(),
  };
}

export const referralHandlers: Handlers<keyof typeof referralCalls> = {
  async referral(_request, context) {
    const { member } = sessionOf(context);
    if (await isBlocked(context, member.id)) return { isBlocked: true };
    await drainRounds(context);
    const offer = await latestOffer(context);
    const own = await standings(context).where('member_id', '=', member.id).executeTakeFirst();
    return {
      isBlocked: false,
      invite: offer?.is_open
        ? { code: await referralCodeOf(context, member.id), offer: describeOffer(offer) }
        : undefined,
      invitation: own?.friend_reward ? describeInvitation(context, own) : undefined,
    };
  },

  async referredFriends(request, context) {
    const { member } = sessionOf(context);
    if (await isBlocked(context, member.id)) return { rows: [], hasMore: false };
    await drainRounds(context);
    const friends = standings(context)
      .where('referrer_id', '=', member.id)
      .orderBy(sql`is_earned and referrer_paid_at is null`, 'desc')
      .orderBy('member_id', 'desc');
    return readPage(friends, request, (standing) => describeFriend(context, standing));
  },

  async claimReferral({ friendId }, context) {
    const { member } = sessionOf(context);
    await drainRounds(context);
    await context.db.transaction().execute((db) => claimReferral({ ...context, db }, member.id, friendId));
    return true;
  },
};
