import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { currencyDecimals } from '../../schemas/rules/currencies.ts';

/** A whole amount for a demo's sample, as a decimal. It is in proportion to the usual opening grant of 1,000. */
export function sampleAmount({ currency }: ResolvedMerchant, whole: number): string {
  return String(whole * (currencyDecimals(currency) === 0 ? 100 : 1));
}
