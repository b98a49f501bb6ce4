import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { type Text, textIn } from '../../../schemas/text.ts';

/** A brand's text for the console and the audit log, which are in English. */
export function forStaff(text: Text, { languages }: ResolvedMerchant): string {
  return textIn(text, 'en', languages.default);
}
