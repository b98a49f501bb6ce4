import type { Generated } from 'kysely';
import type { GameCategory } from '../../schemas/categories.ts';
import type { RebateRates, VipLevel } from '../../schemas/loyalty.ts';
import type { Day } from '../../schemas/rules/days.ts';
import type { MemberRow } from './reward-tables.ts';
import type { Json } from './tables.ts';

/** Whole numbers, which may be too large for a `bigint` column. */
export interface CategoryTotal {
  category: GameCategory;
  valid_bet: string;
  accrued_micros: string;
}

export interface LoyaltyTables {
  vip_ladders: { merchant_id: string; levels: Json<VipLevel[]>; revision: number; sample: boolean };
  vip_totals: { member_id: number; valid_bet: string };
  rebate_rates: {
    id: Generated<number>;
    merchant_id: string;
    starts_at: Date;
    rates: Json<RebateRates>;
    sample: boolean;
  };
  rebate_rounds: { round_id: bigint; rate_ppm: number };
  rebate_days: CategoryTotal & { merchant_id: string; member_id: number; day: Day };
  rebate_claims: MemberRow & { key: string; amount: bigint; totals: Json<CategoryTotal[]>; claimed_at: Date };
}
