import type { Selectable } from 'kysely';
import type { ReferralOffer } from '../../../schemas/api/referral.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import type { Programme } from '../../../schemas/staff/referral.ts';
import { type Tables, json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export type OfferRow = Selectable<Tables['referral_offers']>;
export type OfferTerms = Pick<
  OfferRow,
  'deposit' | 'valid_bet' | 'days' | 'referrer_reward' | 'friend_reward'
>;

export function latestOffer({ db, merchant }: Scope): Promise<OfferRow | undefined> {
  const offers = db.selectFrom('referral_offers').selectAll().where('merchant_id', '=', merchant.id);
  return offers.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

export async function saveOffer({ db, clock, merchant }: Scope, programme: Programme): Promise<void> {
  await db
    .insertInto('referral_offers')
    .values({
      merchant_id: merchant.id,
      is_open: programme.isOpen,
      deposit: checkedUnits(programme.deposit),
      valid_bet: checkedUnits(programme.validBet),
      days: programme.days,
      referrer_reward: json(programme.referrerReward),
      friend_reward: programme.friendReward && json(programme.friendReward),
      created_at: clock(),
    })
    .execute();
}

export function describeOffer(offer: OfferTerms): ReferralOffer {
  return {
    deposit: toDecimal(offer.deposit),
    validBet: toDecimal(offer.valid_bet),
    days: offer.days,
    referrerReward: offer.referrer_reward,
    friendReward: offer.friend_reward ?? undefined,
  };
}
