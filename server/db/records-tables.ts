import type { GameCategory } from '../../schemas/categories.ts';
import type { TransferKind } from '../../schemas/ledger.ts';
import type { Day } from '../../schemas/rules/days.ts';
import type { ValidBetRule } from '../../schemas/rules/valid-bet.ts';

interface Play<Amount> {
  member_id: number;
  day: Day;
  category: GameCategory;
  vendor_code: string;
  /** Some of the stake was bonus funds. */
  with_bonus: boolean;
  /** A correction adds none. */
  rounds: number;
  stake: Amount;
  bonus_stake: Amount;
  payout: Amount;
  bonus_payout: Amount;
  valid_bet: Amount;
}

export interface RecordsTables {
  bet_lines: Play<bigint> & { round_id: bigint; counted_at: Date; rule: ValidBetRule };
  play_days: Play<string> & { merchant_id: string };
  balance_days: {
    member_id: number;
    day: Day;
    /** The account's name, or `balance` for cash and bonus. */
    wallet: string;
    kind: TransferKind;
    money_in: string;
    /** Zero or less. */
    money_out: string;
  };
  revenue_days: { merchant_id: string; day: Day; amount: string };
  money_days: { merchant_id: string; day: Day; kind: TransferKind; amount: string };
  balance_cursors: { member_id: number; transfer_id: bigint };
}
