import { extensions } from '../../../schemas/api/declare.ts';
import type { Status, systemCalls } from '../../../schemas/api/system.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { currencySymbol } from '../../../schemas/rules/currencies.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { isAllowed } from '../../origins.ts';
import { readSections } from '../content/articles.ts';
import { registrationRules } from '../members/rules.ts';
import { acceptsAnyHost, hostsOf } from '../merchants/directory.ts';
import { isRegionRestricted } from './region.ts';
import { supportPath } from './support.ts';

function domainsOf(merchant: ResolvedMerchant): string[] {
  return acceptsAnyHost(merchant) ? [] : hostsOf(merchant);
}

async function infoOf(context: CallContext): Promise<Required<Status['info']>> {
  const { merchant, settings, tree, isOn, say } = context;
  return {
    customerService: settings.support.map(({ type, title, url }) => ({
      csType: type,
      title: say(title),
      path: supportPath(merchant.id, url),
    })),
    domainRoute: domainsOf(merchant),
    mainDomain: merchant.domains[0] ?? '',
    resources: settings.resources.map(({ type, url }) => ({ resourceType: type, url })),
    whitelabel: tree,
    registerRules: registrationRules(context),
    encryptionKey: context.encryptionKey,
    analytics: isOn('analytics') ? settings.analytics : {},
    // The config's origins may have narrowed since these were stored.
    imageCDNs: settings.cdns.images.filter((cdn) => isAllowed(merchant, 'images', cdn)),
    launchGameCDNs: settings.cdns.launch.filter((cdn) => isAllowed(merchant, 'frames', cdn)),
    currencySymbol: currencySymbol(merchant.currency),
    sections: await readSections(context),
    extensions: extensions.filter((name) => name !== 'demo' || merchant.mode === 'demo'),
  };
}

export const statusHandlers: Handlers<keyof typeof systemCalls> = {
  async systemStatus(_request, context) {
    const { enabled: maintenance, until } = context.settings.maintenance;
    const regionRestriction = isRegionRestricted(context.merchant, context.visitor);
    const unlessInMaintenance = regionRestriction ? 2 : 0;
    // Work that overruns stays closed, but an end time in the past would only mislead.
    const isEndAhead = maintenance && until !== undefined && new Date(until) > context.clock();
    return {
      status: maintenance ? 1 : unlessInMaintenance,
      maintenance,
      regionRestriction,
      maintenanceEnd: isEndAhead ? until : null,
      location: context.visitor,
      info: await infoOf(context),
    };
  },
  whitelabel: (_request, { tree }) => tree,
  domainRoute: (_request, { merchant }) => domainsOf(merchant),
};
