import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { type Reward, usualBonusTerms } from '../../schemas/rewards.ts';
import { currencyDecimals } from '../../schemas/rules/currencies.ts';
import { checkedUnits } from '../../schemas/rules/fees.ts';

/** A whole amount of play money, as a decimal. It is in proportion to the usual opening grant of 1,000. */
export function playAmount({ currency }: ResolvedMerchant, whole: number): string {
  return String(whole * (currencyDecimals(currency) === 0 ? 100 : 1));
}

/** The cashier's amounts fit the currency, so they tell one of which a unit buys little, such as the taka. */
function depositsInHundreds({ server }: ResolvedMerchant): boolean {
  const least = server.cashier.methods.flatMap(({ deposit }) => deposit?.min ?? []);
  return least.length > 0 && least.every((min) => checkedUnits(min) >= checkedUnits('100'));
}

/**
 * The amount of a sample offer, from its figure in euros. It is never more than a hundred times that, since the
 * invented games take the same stakes in every currency, and a goal must stay within their reach.
 */
export function sampleAmount(merchant: ResolvedMerchant, whole: number): string {
  return depositsInHundreds(merchant) ? String(whole * 100) : playAmount(merchant, whole);
}

export function sampleCash(merchant: ResolvedMerchant, whole: number): Reward {
  return { kind: 'cash', amount: sampleAmount(merchant, whole) };
}

/** Cash, on a brand without bonuses. */
export function sampleBonus(merchant: ResolvedMerchant, whole: number): Reward {
  if (!merchant.flags.includes('bonuses')) return sampleCash(merchant, whole);
  return { kind: 'bonus', amount: sampleAmount(merchant, whole), terms: usualBonusTerms };
}
