import type { Generated } from 'kysely';
import type {
  ItemPicture,
  ItemType,
  PointKind,
  PointRules,
  RedemptionStatus,
  RedemptionType,
} from '../../schemas/points.ts';
import type { RewardOf, RewardSource } from '../../schemas/rewards.ts';
import type { Wording } from '../../schemas/staff/wording.ts';
import type { Json } from './tables.ts';

/** Each of a member's running totals is rounded down by itself. `other` holds rewards and spending. */
export type Pot = 'deposit' | 'play' | 'other';

export type Chips = RewardOf<'cash' | 'bonus'>;

export interface PointTables {
  point_rules: {
    id: Generated<number>;
    merchant_id: string;
    /** It holds for what happens later than this. */
    after_at: Date;
    rules: Json<PointRules>;
    /** False while the config has the flag off. */
    is_earning: boolean;
    sample: boolean;
  };
  /** `exact` is in points, with every fraction. */
  point_totals: { member_id: number; pot: Pot; exact: string };
  point_entries: {
    id: Generated<bigint>;
    member_id: number;
    pot: Pot;
    kind: PointKind;
    points: bigint;
    at: Date;
    /** The deposit's or the redemption's. */
    reference: string | null;
    source: RewardSource | null;
    /** The deposit or the valid bet, in units. */
    amount: string | null;
    ratio: string | null;
  };
  mall_items: {
    id: Generated<number>;
    merchant_id: string;
    /** Counts staff's changes, and no sale. */
    revision: Generated<number>;
    type: ItemType;
    name: Json<Wording>;
    description: Json<Wording>;
    picture: ItemPicture;
    image: string | null;
    points: number;
    amount: bigint;
    stock: number | null;
    needs_address: boolean;
    reward: Json<Chips | null>;
    is_listed: boolean;
  };
  redemptions: {
    id: Generated<number>;
    merchant_id: string;
    member_id: number;
    reference: string;
    /** The client's key, and what a repeat under it must match. */
    key: string;
    contents: string;
    type: RedemptionType;
    status: RedemptionStatus;
    item_id: number | null;
    name: Json<Wording | null>;
    /** Items, or a conversion's units. */
    quantity: number;
    points_each: number;
    amount_each: bigint;
    /** All that chips or a conversion paid. */
    payout: bigint | null;
    payout_account: Chips['kind'] | null;
    points_balance: bigint;
    address: string | null;
    remark: string | null;
    applied_at: Date;
    decided_at: Date | null;
  };
}
