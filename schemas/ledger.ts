/** Why money moved. Each kind has a label under `kind` in `locales/en/records.json`, or the type check fails. */
export const transferKinds = [
  'deposit',
  'deposit-hold',
  'deposit-release',
  'deposit-refund',
  'withdrawal',
  'withdrawal-paid',
  'withdrawal-release',
  'withdrawal-refund',
  'upline-transfer',
  'redemption',
  'redemption-paid',
  'redemption-release',
  'wallet-transfer',
  'adjustment',
  'grant',
  'bonus',
  'bonus-converted',
  'bonus-ended',
  'reward',
  'commission',
  'rebate',
  // Play, which the account record leaves to the betting record.
  'bet',
  'win',
  'rollback',
] as const;
export type TransferKind = (typeof transferKinds)[number];
