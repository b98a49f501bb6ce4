import type { Generated } from 'kysely';
import type { GameCategory } from '../../schemas/categories.ts';
import type { BlockReason, LimitKind, LimitPeriod } from '../../schemas/protection.ts';
import type { TransferKind } from '../../schemas/ledger.ts';

/** `debt` is at most 0, `commission` has either sign, and the others are at least 0. */
export type MemberAccount = 'cash' | 'bonus' | 'hold' | 'commission' | 'debt' | `vendor:${string}`;

/**
 * The other side of play, bonuses, cash rewards, the mall's sales, a demo's play money, and money paid in or
 * out; the fees on that; and staff's corrections.
 */
export type HouseAccount =
  | 'games'
  | 'bonuses'
  | 'rewards'
  | 'mall'
  | 'grants'
  | 'payments'
  | 'fees'
  | 'adjustments'
  | 'commissions';

/** A round's figures. Stake and payout are net of rollbacks, and include their bonus shares. */
interface RoundFigures {
  stake: bigint;
  bonus_stake: bigint;
  payout: bigint;
  bonus_payout: bigint;
}

/** Every amount is in units: see `schemas/rules/money.ts`. */
export interface LedgerTables {
  ledgers: { merchant_id: string; mode: 'demo' | 'production'; currency: string; time_zone: string };
  accounts: { merchant_id: string; member_id: number; name: MemberAccount; balance: bigint };
  transfers: {
    id: Generated<bigint>;
    merchant_id: string;
    key: string;
    kind: TransferKind;
    /** What a repeat of the key must match. */
    contents: string;
    posted_at: Date;
  };
  entries: {
    transfer_id: bigint;
    line: number;
    /** Null for the house. */
    member_id: number | null;
    account: MemberAccount | HouseAccount;
    amount: bigint;
    /** What a member's account held after this entry. */
    balance: bigint | null;
  };
  /** Each member's transfers other than play, so that they can be listed without reading any bet. */
  movements: {
    member_id: number;
    transfer_id: bigint;
    kind: TransferKind;
    reference: string | null;
    /** The change in cash and bonus together, and what they held afterwards. */
    amount: bigint;
    balance: string;
    posted_at: Date;
  };
  /** Debt that a forced transfer booked, for staff to look at. */
  shortfalls: {
    transfer_id: bigint;
    merchant_id: string;
    member_id: number;
    amount: bigint;
    reviewed_at: Date | null;
  };
  game_tokens: {
    token_hash: string;
    merchant_id: string;
    member_id: number;
    session_id: string;
    connection: string;
    vendor_code: string;
    /** Null for a vendor's lobby. */
    game_id: number | null;
    category: GameCategory;
    issued_at: Date;
  };
  vendor_transactions: {
    id: string;
    merchant_id: string;
    connection: string;
    kind: 'bet' | 'win' | 'rollback';
    member_id: number;
    reference: string | null;
    game_code: string | null;
    round: string | null;
    amount: bigint | null;
    /** The shares that moved: negative where the member paid. */
    cash: bigint;
    bonus: bigint;
    bonus_id: number | null;
    round_id: bigint | null;
    transfer_id: bigint | null;
    received_at: Date;
  };
  rounds: RoundFigures & {
    id: Generated<bigint>;
    merchant_id: string;
    member_id: number;
    game_id: number;
    /** The vendor's name for the round. */
    reference: string;
    vendor_code: string;
    category: GameCategory;
    opened_at: Date;
    last_active_at: Date;
    settled_at: Date | null;
    /** These two are as they stood at settlement. */
    upline_id: number | null;
    was_blocked: boolean | null;
  };
  round_queue: RoundFigures & {
    id: Generated<bigint>;
    merchant_id: string;
    round_id: bigint;
    /** -1 takes back figures that were queued before. */
    sign: 1 | -1;
    queued_at: Date;
  };
  member_blocks: {
    id: Generated<number>;
    merchant_id: string;
    member_id: number;
    reason: BlockReason;
    /** What it was copied from, on this brand or another. */
    exclusion_id: number | null;
    starts_at: Date;
    ends_at: Date | null;
  };
  member_limits: {
    id: Generated<number>;
    merchant_id: string;
    /** Null holds for every member. */
    member_id: number | null;
    kind: LimitKind;
    period: LimitPeriod;
    set_by: 'player' | 'operator';
    amount: bigint;
  };
  play_hours: { member_id: number; hour: Date; staked: string; cash_lost: string };
  sandbox_keys: { side: 'operator' | 'vendor'; private_key: string };
}
