import { type AliasedRawBuilder, sql } from 'kysely';
import type { PlayFigures, Wallet } from '../../../schemas/api/records.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { currencyDecimals } from '../../../schemas/rules/currencies.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { namedVendors } from '../catalogue/vendors.ts';
import type { Scope } from '../members/store.ts';

/** A `bigint` column, or a `numeric` one, which is read as text. */
type Units = bigint | string;

/** An amount with every unit. */
export function exact(units: Units, { currency }: ResolvedMerchant): string {
  return toDecimal(BigInt(units), currencyDecimals(currency));
}

export function sumOf<Name extends string>(column: Name): AliasedRawBuilder<string, Name> {
  return sql<string>`coalesce(sum(${sql.ref(column)}), 0)::text`.as(column);
}

const amountColumns = ['stake', 'bonus_stake', 'payout', 'bonus_payout'] as const;
export const playSums = (['rounds', ...amountColumns, 'valid_bet'] as const).map(sumOf);

export type PlayRow = Record<(typeof amountColumns)[number] | 'valid_bet', Units> & {
  rounds: number | string;
};

export function playFigures(row: PlayRow, merchant: ResolvedMerchant): PlayFigures {
  return {
    rounds: Number(row.rounds),
    stake: exact(row.stake, merchant),
    bonusStake: exact(row.bonus_stake, merchant),
    payout: exact(row.payout, merchant),
    bonusPayout: exact(row.bonus_payout, merchant),
    validBet: exact(row.valid_bet, merchant),
    profit: exact(BigInt(row.payout) - BigInt(row.stake), merchant),
  };
}

/** A vendor that has left the config goes by its code. */
export function vendorName(code: string, merchant: ResolvedMerchant): string {
  return (
    namedVendors(merchant).find((vendor) => vendor.code.toUpperCase() === code.toUpperCase())?.name ?? code
  );
}

export function describeWallet(wallet: string, merchant: ResolvedMerchant): Wallet {
  const code = /^vendor:(.+)/.exec(wallet)?.[1];
  return code ? { wallet, vendor: vendorName(code, merchant) } : { wallet };
}

/** Reads rows and totals as of one moment, so that they agree while play goes on. */
export function inSnapshot<Result>(scope: Scope, read: (scope: Scope) => Promise<Result>): Promise<Result> {
  const snapshot = scope.db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return snapshot.execute((db) => read({ ...scope, db }));
}
