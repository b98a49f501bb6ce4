import { roleOf } from '../../../schemas/accounts.ts';
import { randomText } from '../members/create.ts';
import { type Member, type Scope, playersOf } from '../members/store.ts';
import { readFlags } from '../merchants/store.ts';
import { latestOffer } from './offers.ts';

const dayMs = 86_400_000;

/** A member's code, which is drawn when it is first asked for, and never changes. */
export async function referralCodeOf(scope: Scope, memberId: number): Promise<string> {
  const { db, merchant } = scope;
  const own = db.selectFrom('referral_codes').select('code').where('member_id', '=', memberId);
  const known = await own.executeTakeFirst();
  if (known) return known.code;
  // The draw may be taken, or another request may be quicker. Either way, looking again settles it.
  await db
    .insertInto('referral_codes')
    .values({ member_id: memberId, merchant_id: merchant.id, code: randomText(8).toUpperCase() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return referralCodeOf(scope, memberId);
}

/** A name that the friend typed holds over a code that came with a link. */
function findReferrer(scope: Scope, friend: Member): Promise<Member | undefined> {
  const owner = scope.db
    .selectFrom('referral_codes')
    .select('member_id')
    .where('merchant_id', '=', scope.merchant.id)
    .where('code', '=', friend.referral_code?.toUpperCase() ?? '');
  return playersOf(scope)
    .where('id', '=', friend.recommender_id ?? owner)
    .where('id', '<>', friend.id)
    .executeTakeFirst();
}

/** Ties a new member to whoever invited them, under the offer that is open. It runs at their first login. */
export async function linkReferral(scope: Scope, friend: Member): Promise<void> {
  const { db, merchant } = scope;
  if (friend.last_login_at || !(friend.referral_code || friend.recommender_id)) return;
  if (roleOf(friend.type, merchant.auth.memberTypes) === 'trial') return;
  const offer = (await readFlags(scope))('referral') ? await latestOffer(scope) : undefined;
  const referrer = offer?.is_open && (await findReferrer(scope, friend));
  if (!referrer) return;
  await db
    .insertInto('referrals')
    .values({
      member_id: friend.id,
      merchant_id: merchant.id,
      referrer_id: referrer.id,
      offer_id: offer.id,
      joined_at: friend.created_at,
      ends_at: new Date(friend.created_at.getTime() + offer.days * dayMs),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
