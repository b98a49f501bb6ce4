import { createContext } from 'react';
import type { Endpoint, Extension } from '../../schemas/api/declare.ts';
import type { Status } from '../../schemas/api/system.ts';
import { type FeatureId, hasFeature } from '../../schemas/features.ts';
import type { FlagName } from '../../schemas/flags.ts';
import { isFlagOn, isModuleOn } from '../../schemas/rules/flags.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import { useRequired } from './use-required.ts';

/** The brand, the language and the server's status: all that a screen needs to decide and to call. */
export interface Api {
  site: SiteConfig;
  language: string;
  /** Undefined until the server has answered. */
  status: Status | undefined;
  /** The status is known and normal. Until then no call is made and no live data shows. */
  live: boolean;
  /** The player is taking a break, so nothing may show that invites them to play or deposit. */
  hidesMarketing: boolean;
  isOn: (flag: FlagName) => boolean;
  hasFeature: (id: FeatureId) => boolean;
  /** Whether the call's module is on. */
  allows: (endpoint: Endpoint) => boolean;
  offers: (extension: Extension) => boolean;
}

const marketing: readonly FlagName[] = [
  'promotions',
  'articles',
  'popups',
  'missions',
  'leaderboard',
  'appDownload',
  'winners',
  'jackpot',
];

export function createApi(
  site: SiteConfig,
  language: string,
  status: Status | undefined,
  hidesMarketing = false,
): Api {
  const switches = { ceiling: site.flags, tree: status?.info.whitelabel, modIds: site.api.modIds };
  const isOn = (flag: FlagName): boolean =>
    isFlagOn(flag, switches) && !(hidesMarketing && marketing.includes(flag));
  return {
    site,
    language,
    status,
    live: status?.status === 0,
    hidesMarketing,
    isOn,
    hasFeature: (id) => hasFeature(id, isOn, site),
    allows: (endpoint) => isModuleOn(endpoint.modId, switches),
    offers: (extension) => status?.info.extensions?.includes(extension) ?? false,
  };
}

export const ApiContext = createContext<Api | undefined>(undefined);

export function useApi(): Api {
  return useRequired(ApiContext);
}
