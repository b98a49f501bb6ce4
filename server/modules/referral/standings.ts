// Nothing here is stored: progress is read as it stands, so a rolled-back bet takes its share back. Drain first.
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { ReferralBar, ReferralStatus } from '../../../schemas/referral.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import type { OfferTerms } from './offers.ts';

export type Side = 'referrer' | 'friend';

export interface Standing extends Selectable<Tables['referrals']>, OfferTerms {
  account: string;
  referrer_account: string;
  /** In units, within the offer's days. */
  deposited: string;
  played: string;
  bar: ReferralBar | null;
  /** The friend has done all that is asked, and nothing bars a reward. */
  is_earned: boolean;
}

const deposited = sql`
  select coalesce(sum(amount), 0) as deposited from deposits
  where deposits.member_id = referrals.member_id and status = 'credited' and ended_at < referrals.ends_at`;

const played = sql`
  select coalesce(sum(bet_lines.valid_bet), 0) as played from bet_lines join rounds on rounds.id = round_id
  where bet_lines.member_id = referrals.member_id and settled_at < referrals.ends_at and not was_blocked`;

// Any earlier account counts, not only the referrer's: a player is new once. `offset 0` keeps the look-up by mark.
const isSecondAccount = sql`exists (
  select from all_marks as own, lateral (
    select other.member_id from all_marks as other where other.kind = own.kind and other.value = own.value offset 0
  ) as holder
  where own.member_id = friend.id and holder.member_id < friend.id
    and (select merchant_id = friend.merchant_id and sample = friend.sample from members where id = holder.member_id))`;

export function standings({
  db,
  clock,
  merchant,
}: Scope): SelectQueryBuilder<Tables & { standing: Standing }, 'standing', Standing> {
  const all = sql<Standing>`(
    select referrals.*, offer.deposit, offer.valid_bet, offer.days, offer.referrer_reward, offer.friend_reward,
      friend.account, referrer.account as referrer_account, deposited, played, bar,
      deposited >= offer.deposit and played >= offer.valid_bet and bar is null as is_earned
    from referrals
    join referral_offers as offer on offer.id = offer_id
    join members as friend on friend.id = referrals.member_id
    join members as referrer on referrer.id = referrer_id,
    lateral (${deposited}) as paid_in, lateral (${played}) as play,
    lateral (select case
      when ${isSecondAccount} then 'second-account'
      when exists (select from member_blocks where member_id = friend.id and reason = 'self-exclusion') then 'excluded'
      when is_blocked(friend.id, ${clock()}) or coalesce(friend.suspended_at, friend.closed_at) is not null
        then 'blocked'
    end as bar offset 0) as barred
    where referrals.merchant_id = ${merchant.id}
  )`;
  return db.selectFrom(all.as('standing')).selectAll();
}

export function statusOf(standing: Standing, side: Side, now: Date): ReferralStatus {
  if (standing[`${side}_paid_at`]) return 'paid';
  if (standing.bar) return 'ineligible';
  if (standing.is_earned) return 'ready';
  return standing.ends_at > now ? 'playing' : 'expired';
}
