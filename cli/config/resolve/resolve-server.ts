import type { ContentConfig, ServerConfig } from '../../../schemas/config/config.generated.ts';
import { defaultAgentSettings } from '../../../schemas/contracts.ts';
import { type SeedContent, type ServerSeed, defaultAccountSettings } from '../../../schemas/merchant.ts';
import { type Brand, resolveCashier } from './resolve-cashier.ts';
import { resolveLoyalty } from './resolve-loyalty.ts';
import { noPointRules } from '../../../schemas/points.ts';
import { defaultProtection } from '../../../schemas/protection.ts';

function resolveContent({
  banners = [],
  notices = [],
  promotions = [],
  help,
  ...rest
}: ContentConfig): SeedContent {
  return {
    ...rest,
    ...(help && { help: help.map((article) => ({ topic: 'other', ...article })) }),
    banners: banners.map((banner) => ({ group: 'w_home', ...banner })),
    notices,
    promotions: promotions.map((promotion) => ({ type: 'others', ...promotion })),
  };
}

export function resolveServer(server: ServerConfig, brand: Brand): ServerSeed {
  const gtagId = server.analytics?.gtagId;
  const { terms, ...accounts } = server.accounts ?? {};
  return {
    catalog: server.catalog,
    sampleHistory: server.sampleHistory ?? false,
    support: server.support ?? [],
    resources: server.resources ?? [],
    content: server.content && resolveContent(server.content),
    analytics: gtagId ? { gtagId } : undefined,
    cdns: { images: [], launch: [], ...server.cdns },
    maintenance: { enabled: false, ...server.maintenance },
    accounts: { ...defaultAccountSettings, ...accounts },
    terms,
    ...resolveLoyalty(server),
    points: server.points && { ...noPointRules, ...server.points },
    protection: { ...defaultProtection, ...server.protection },
    agents: { ...defaultAgentSettings, ...server.agents },
    wallet: { single: true, roundSilenceMinutes: 60, ...server.wallet },
    cashier: resolveCashier(server.cashier ?? {}, brand),
    connections: server.connections ?? {},
  };
}
