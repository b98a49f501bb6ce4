import type { Generated } from 'kysely';
import type { ContractEnder, ContractKind, ContractStatus, ContractTerms } from '../../schemas/contracts.ts';
import type { MemberRow } from './reward-tables.ts';
import type { Json } from './tables.ts';

interface PeriodRow {
  merchant_id: string;
  kind: ContractKind;
  period_start: Date;
  period_end: Date;
}

interface TeamRow {
  merchant_id: string;
  booked: Date;
  origin: Date;
  upline_id: number;
}

export type StatementAmount =
  | 'valid_bet'
  | 'win_loss'
  | 'bonuses'
  | 'rebates'
  | 'salaries'
  | 'won_bet'
  | 'lost_bet'
  | 'carry_in'
  | 'base'
  | 'carry_out'
  | 'gross'
  | 'passed_down'
  | 'result';

export interface ContractTables {
  contracts: MemberRow & {
    upline_id: number | null;
    kind: ContractKind;
    status: ContractStatus;
    terms: Json<ContractTerms>;
    offered_at: Date;
    starts_at: Date | null;
    ends_at: Date | null;
    ended_by: ContractEnder | null;
  };
  team_hours: TeamRow & { member_id: number; valid_bet: string; win_loss: string };
  team_slots: TeamRow & { stake: bigint; won_bet: string; lost_bet: string };
  team_closings: { merchant_id: string; closed_until: Date };
  team_stragglers: { round_id: bigint; booked: Date };
  open_periods: PeriodRow;
  settlement_runs: PeriodRow & { closed_at: Date; agents: number; total: string };
  statements: PeriodRow &
    Record<StatementAmount, string> & {
      id: Generated<bigint>;
      member_id: number;
      origin_start: Date;
      contract_id: number;
      above_id: number | null;
      active_members: number;
      tier: number;
      rate_ppm: number;
      loss_rate_ppm: number;
      is_paid: boolean;
    };
}
