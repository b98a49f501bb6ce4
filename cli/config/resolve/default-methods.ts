import type { PayoutField } from '../../../schemas/cashier.ts';
import type { CashierConfig } from '../../../schemas/config/config.generated.ts';
import {
  account,
  bank,
  bankTransfer,
  demoInstructions,
  holder,
  sandboxCard,
} from './default-method-texts.ts';

export type MethodConfig = NonNullable<CashierConfig['methods']>[number];

export const bankAccountFields: PayoutField[] = [
  { key: 'holder', label: holder, kind: 'text' },
  { key: 'bank', label: bank, kind: 'text' },
  { key: 'account', label: account, kind: 'number' },
];

/** Withdrawal is never gated, so a brand with no other way to pay out gets this one. */
export const bankPayout: MethodConfig = { id: 'bank-payout', name: bankTransfer, withdrawal: {} };

export const demoMethods: MethodConfig[] = [
  {
    id: 'sandbox',
    provider: 'sandbox',
    name: sandboxCard,
    icon: 'card',
    deposit: {},
  },
  {
    id: 'bank',
    name: bankTransfer,
    deposit: {
      instructions: demoInstructions,
      details: [
        { label: holder, value: 'Demo Cashier Ltd' },
        { label: bank, value: 'Play Money Bank' },
        { label: account, value: '0000 1234 5678' },
      ],
    },
    withdrawal: {},
  },
];
