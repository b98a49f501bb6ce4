import type { ColumnType, Generated } from 'kysely';
import type { Reward } from '../../schemas/rewards.ts';
import type { Json } from './tables.ts';

export interface ReferralTables {
  referral_offers: {
    id: Generated<number>;
    merchant_id: string;
    is_open: boolean;
    deposit: bigint;
    valid_bet: bigint;
    days: number;
    referrer_reward: Json<Reward>;
    friend_reward: ColumnType<Reward | null, Json<Reward>['__insert__'] | undefined, never>;
    created_at: Date;
  };
  referral_codes: { member_id: number; merchant_id: string; code: string };
  referrals: {
    /** The friend. */
    member_id: number;
    merchant_id: string;
    referrer_id: number;
    offer_id: number;
    joined_at: Date;
    ends_at: Date;
    /** When both were told that they can claim. */
    announced_at: Date | null;
    referrer_paid_at: Date | null;
    friend_paid_at: Date | null;
  };
  former_marks: { member_id: number; kind: 'mobile' | 'email'; value: string };
}
