import type { Generated } from 'kysely';
import type { BonusLoss, BonusTerms, Reward, RewardSource, Withholding } from '../../schemas/rewards.ts';
import type { Json } from './tables.ts';

export interface MemberRow {
  id: Generated<number>;
  merchant_id: string;
  member_id: number;
}

export interface RewardTables {
  rewards: MemberRow & {
    key: string;
    source: RewardSource;
    reward: Json<Reward>;
    withheld: Withholding | null;
    created_at: Date;
  };
  seeded_samples: { merchant_id: string; name: string };
  bonuses: MemberRow & {
    amount: bigint;
    status: 'waiting' | 'active' | 'converted' | 'given-up';
    granted_at: Date;
    ended_at: Date | null;
    source: RewardSource;
    terms: Json<BonusTerms>;
    loss: BonusLoss | null;
    after_round_id: bigint | null;
    started_at: Date | null;
    expires_at: Date | null;
    closing_balance: Generated<bigint>;
    converted: Generated<bigint>;
    wagered: Generated<string>;
  };
  bonus_progress: { bonus_id: number; weighted: string };
}
