import type { Text } from './text.ts';

export const methodIcons = ['bank', 'card', 'mobile', 'wallet'] as const;
export type MethodIcon = (typeof methodIcons)[number];

/** Any other provider is an operator's own adapter. */
export const builtInProviders = ['manual', 'sandbox'] as const;

/** Both are decimals. */
export interface Fee {
  fixed: string;
  percent: string;
}

/** One direction of a method. Amounts are decimals, and include the fee. */
export interface Terms {
  min: string;
  max: string;
  fee: Fee;
  suggested: string[];
  instructions?: Text | undefined;
}

export interface TransferDetail {
  label: Text;
  value: string;
}

export interface DepositTerms extends Terms {
  expiryMinutes: number;
  details: TransferDetail[];
}

export interface PayoutField {
  key: string;
  label: Text;
  kind: 'text' | 'number';
  pattern?: string | undefined;
}

export interface WithdrawalTerms extends Terms {
  fields: PayoutField[];
}

export interface PaymentMethod {
  id: string;
  provider: string;
  name: Text;
  icon: MethodIcon;
  deposit?: DepositTerms | undefined;
  withdrawal?: WithdrawalTerms | undefined;
}

export interface CashierSettings {
  /** At least one of them pays withdrawals. */
  methods: PaymentMethod[];
  secondApprovalAbove: string;
  requireWithdrawPassword: boolean;
  receiptMinutes: number;
  uplineDailyLimit: string;
}
