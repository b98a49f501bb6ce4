import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { ProxySettings, Visitor } from '../../api/proxy.ts';
import type { Problem } from '../../problem.ts';

export function isRegionRestricted({ legal, mode }: ResolvedMerchant, { country }: Visitor): boolean {
  if (legal.allowedCountries.length === 0) return false;
  return country === undefined ? mode === 'production' : !legal.allowedCountries.includes(country);
}

export function checkCountrySource(merchant: ResolvedMerchant, proxy: ProxySettings): Problem[] {
  if (proxy.countryHeader || proxy.countryOf || !isRegionRestricted(merchant, { ip: '' })) return [];
  return [
    {
      severity: 'warning',
      code: 'no-country-source',
      merchantId: merchant.id,
      path: 'legal.allowedCountries',
      message:
        `"${merchant.id}" will refuse every visitor: ` +
        'it allows only some countries, and the server cannot tell a visitor’s.',
      hint:
        'Set LIVERY_COUNTRY_FILE to a country database in MaxMind’s format. ' +
        'Or set LIVERY_TRUST_PROXY to your proxy’s address, ' +
        'and LIVERY_COUNTRY_HEADER to the header in which it sends the country.',
    },
  ];
}
