import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { roundDown, toDecimal } from '../../../schemas/rules/money.ts';
import type { Programme, referralStaffCalls } from '../../../schemas/staff/referral.ts';
import { refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { duringDays, readPage } from '../../db/lists.ts';
import type { Facts } from '../../db/staff-tables.ts';
import { audited } from '../audit/audited.ts';
import type { Scope } from '../members/store.ts';
import { readReward } from '../rewards/read-reward.ts';
import { rewardFact } from '../rewards/reward-facts.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { describeOffer, latestOffer, saveOffer } from './offers.ts';
import { standings, statusOf } from './standings.ts';

async function currentProgramme(scope: Scope): Promise<Programme | undefined> {
  const offer = await latestOffer(scope);
  return offer && { ...describeOffer(offer), isOpen: offer.is_open };
}

function readProgramme({ merchant }: Scope, given: Programme): Programme {
  for (const field of ['deposit', 'validBet'] as const) {
    const units = checkedUnits(given[field]);
    if (units === 0n) throw refusedAt(field, 'Enter an amount above zero: a sign-up alone earns nothing.');
    if (roundDown(units, merchant.currency) !== units)
      throw refusedAt(field, `Enter whole minor units of ${merchant.currency}.`);
  }
  return {
    ...given,
    referrerReward: readReward(merchant, 'referrerReward', given.referrerReward),
    friendReward: given.friendReward && readReward(merchant, 'friendReward', given.friendReward),
  };
}

function factsOf({ isOpen, deposit, validBet, days, referrerReward, friendReward }: Programme): Facts {
  return {
    open: isOpen,
    deposit,
    validBet,
    days,
    referrerReward: rewardFact(referrerReward),
    friendReward: friendReward ? rewardFact(friendReward) : 'none',
  };
}

export const referralStaffHandlers: StaffHandlers<keyof typeof referralStaffCalls> = {
  referralProgramme: async (_request, context) => ({ programme: await currentProgramme(context) }),

  setReferralProgramme: (request, context) =>
    audited(context, async (transaction) => {
      const programme = readProgramme(context, request);
      const before = await currentProgramme(transaction);
      await saveOffer(transaction, programme);
      return {
        reply: true,
        subject: 'Referral offer',
        before: before && factsOf(before),
        after: factsOf(programme),
      };
    }),

  async referrals(request, context) {
    const latestFirst = standings(context)
      .where(duringDays('joined_at', request, context.merchant.timeZone))
      .orderBy('joined_at', 'desc')
      .orderBy('member_id', 'desc');
    await drainRounds(context);
    return readPage(latestFirst, request, (standing) => ({
      friend: { id: standing.member_id, account: standing.account },
      referrer: { id: standing.referrer_id, account: standing.referrer_account },
      status: statusOf(standing, 'referrer', context.clock()),
      bar: standing.bar ?? undefined,
      offer: describeOffer(standing),
      deposited: toDecimal(BigInt(standing.deposited)),
      validBet: toDecimal(BigInt(standing.played)),
      joinedAt: standing.joined_at.toISOString(),
      friendPaidAt: standing.friend_paid_at?.toISOString(),
    }));
  },
};
