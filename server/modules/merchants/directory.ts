import { canonicalTag } from '../../../schemas/languages.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { matchLanguage } from '../../../schemas/rules/match-language.ts';

/** The hosts that a brand answers on. */
export function hostsOf(merchant: ResolvedMerchant): string[] {
  return [...merchant.domains, `${merchant.id}.localhost`];
}

export function acceptsAnyHost(merchant: ResolvedMerchant): boolean {
  return merchant.mode === 'demo' && merchant.domains.length === 0;
}

function indexBy(
  merchants: readonly ResolvedMerchant[],
  keysOf: (merchant: ResolvedMerchant) => string[],
): Map<string, ResolvedMerchant[]> {
  const index = new Map<string, ResolvedMerchant[]>();
  for (const merchant of merchants) {
    for (const key of new Set(keysOf(merchant))) index.set(key, [...(index.get(key) ?? []), merchant]);
  }
  return index;
}

function only(merchants: readonly ResolvedMerchant[] = []): ResolvedMerchant | undefined {
  return merchants.length === 1 ? merchants[0] : undefined;
}

/** The merchants being served. Flags, vendors, languages and domains live here, never in the database. */
export class Directory {
  all: readonly ResolvedMerchant[] = [];
  #byCode = new Map<string, ResolvedMerchant[]>();
  #byHost = new Map<string, ResolvedMerchant[]>();
  #onAnyHost: ResolvedMerchant | undefined;

  replace(merchants: readonly ResolvedMerchant[]): void {
    this.all = merchants;
    this.#byCode = indexBy(merchants, ({ id, api }) => [id, api.merchantCode.toLowerCase()]);
    this.#byHost = indexBy(merchants, hostsOf);
    const sole = only(merchants);
    this.#onAnyHost = sole && acceptsAnyHost(sole) ? sole : undefined;
  }

  byId(id: string): ResolvedMerchant | undefined {
    return this.#byCode.get(id)?.find((merchant) => merchant.id === id);
  }

  /** A code that names nobody never falls back to the host: the caller would get another brand's data. */
  find(code: string | undefined, hostname: string): ResolvedMerchant | undefined {
    const onHost = this.#byHost.get(hostname.toLowerCase().replace(/\.$/, ''));
    if (code === undefined) return only(onHost) ?? this.#onAnyHost;
    const key = code.toLowerCase();
    const named = this.#byCode.get(key) ?? [];
    return only(named) ?? only(named.filter((merchant) => onHost?.includes(merchant))) ?? this.byId(key);
  }
}

/** The merchant's language for a wire code such as `BN`, else one of its family, else the default. */
export function languageFor({ languages }: ResolvedMerchant, asked: string | undefined): string {
  const tag = canonicalTag(asked ?? '');
  if (!tag) return languages.default;
  return languages.supported.includes(tag)
    ? tag
    : (matchLanguage(tag, languages.supported) ?? languages.default);
}
