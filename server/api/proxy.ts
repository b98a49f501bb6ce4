import { BlockList, isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { type CountryLookup, openCountryFile } from '../modules/status/country-file.ts';
import { type ServerError, refusal } from '../problem.ts';

/** What the server believes about the proxies in front of it. */
export interface ProxySettings {
  /** Whether the peer at this many hops from the server is a proxy of the operator's. */
  trusts: (address: string, hop: number) => boolean;
  /** In lower case. Set only when some proxy is trusted. */
  countryHeader: string | undefined;
  /** For a request that comes without that header. */
  countryOf: CountryLookup | undefined;
}

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function invalid(message: string, hint: string): ServerError {
  return refusal('setting-invalid', message, hint);
}

function trustedAddresses(setting: string): BlockList {
  const list = new BlockList();
  for (const entry of setting
    .replace(/\bloopback\b/, '127.0.0.0/8,::1')
    .split(/[\s,]+/)
    .filter(Boolean)) {
    const [, address = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
    const bits = familyOf(address) === 'ipv6' ? 128 : 32;
    if (!isIP(address) || Number(prefix ?? bits) > bits) {
      throw invalid(
        `"${entry}" in LIVERY_TRUST_PROXY is not an address or a range.`,
        'Write the proxies’ addresses, such as 127.0.0.1,10.0.0.0/8, or how many stand in front of this server.',
      );
    }
    list.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return list;
}

function readTrust(setting: string): ProxySettings['trusts'] | undefined {
  if (['', 'false', '0'].includes(setting)) return undefined;
  // `true` means one proxy. Trusting every hop would let a visitor choose their own address.
  if (setting === 'true') return (_address, hop) => hop < 1;
  if (/^\d{1,2}$/.test(setting)) return (_address, hop) => hop < Number(setting);
  const list = trustedAddresses(setting);
  return (address) => isIP(address) !== 0 && list.check(address, familyOf(address));
}

export function readProxySettings(environment: NodeJS.ProcessEnv): ProxySettings {
  const trusts = readTrust(environment.LIVERY_TRUST_PROXY?.trim().toLowerCase() ?? '');
  const countryHeader = environment.LIVERY_COUNTRY_HEADER?.trim().toLowerCase() || undefined;
  if (countryHeader && !/^[\w-]+$/.test(countryHeader)) {
    throw invalid(
      `LIVERY_COUNTRY_HEADER is "${countryHeader}", which is not the name of a header.`,
      'Write the name alone, such as CF-IPCountry.',
    );
  }
  if (countryHeader && !trusts) {
    throw invalid(
      'LIVERY_COUNTRY_HEADER is set, but no proxy is trusted to send it.',
      'Set LIVERY_TRUST_PROXY to the proxy’s address, such as 127.0.0.1.',
    );
  }
  const countryFile = environment.LIVERY_COUNTRY_FILE?.trim();
  const countryOf = countryFile ? openCountryFile(countryFile) : undefined;
  return { trusts: trusts ?? (() => false), countryHeader, countryOf };
}

export interface Visitor {
  ip: string;
  /** ISO 3166-1 alpha-2, where a trusted proxy or the country file has told it. */
  country?: string;
}

export function ipOf(request: FastifyRequest): string {
  return (isIP(request.ip) ? request.ip : (request.socket.remoteAddress ?? '')).replace(
    /^::ffff:(?=\d+\.)/,
    '',
  );
}

export function visitorOf(
  request: FastifyRequest,
  { trusts, countryHeader, countryOf }: ProxySettings,
): Visitor {
  const peer = request.socket.remoteAddress ?? '';
  const ip = ipOf(request);
  const header = countryHeader && trusts(peer, 0) ? request.headers[countryHeader] : undefined;
  const told = String(header ?? countryOf?.(ip)).toUpperCase();
  // Proxies write XX or ZZ when they do not know.
  return /^(?!XX|ZZ)[A-Z]{2}$/.test(told) ? { ip, country: told } : { ip };
}
