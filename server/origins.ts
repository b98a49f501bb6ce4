import type { ResolvedMerchant } from '../schemas/merchant.ts';
import { apiOrigins, isOnOrigins } from '../schemas/rules/origins.ts';
import type { Problem } from './problem.ts';

export type OriginKind = 'images' | 'frames';

/** A path on the image CDN or the site, as against an address that names a scheme or a host. */
export function isPath(address: string): boolean {
  return !/^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(address.replace(/[\s\p{Cc}]/gu, ''));
}

export function isHttps(address: string): boolean {
  return /^https:\/\/[^\s\p{Cc}]+$/iu.test(address) && URL.canParse(address);
}

/** Whether the site's Content Security Policy lets a page load this address. */
export function isAllowed(merchant: ResolvedMerchant, kind: OriginKind, address: string): boolean {
  if (isPath(address)) return true;
  return isOnOrigins(address, [...merchant.origins[kind], ...apiOrigins(merchant.apiUrl)]);
}

/** The refusal of an address that no page could load; none for one that is allowed. */
export function checkOrigin(
  merchant: ResolvedMerchant,
  kind: OriginKind,
  address: string | undefined,
  path: string,
): Problem[] {
  if (address === undefined || isAllowed(merchant, kind, address)) return [];
  const hint = isHttps(address)
    ? `Add "${new URL(address).origin}" to origins.${kind}.`
    : `Use an https address, and list its origin in origins.${kind}.`;
  const message = `"${address.slice(0, 200)}" is outside origins.${kind}, so the site could not load it.`;
  return [{ severity: 'error', code: 'origin-not-allowed', merchantId: merchant.id, path, message, hint }];
}

export function checkHttps(merchant: ResolvedMerchant, address: string, path: string): Problem[] {
  if (isHttps(address)) return [];
  const message = `"${address}" is not an https address.`;
  return [{ severity: 'error', code: 'address-invalid', merchantId: merchant.id, path, message }];
}
