import { type AgentPage, agentPageByName } from '../../schemas/agent-pages.ts';
import type { Api } from './api.ts';

/** Where an agent page is. Undefined where the site lacks it. */
export function agentPageAddress(api: Api, page: AgentPage): string | undefined {
  const { feature, flag, extension } = agentPageByName(page);
  const isThere =
    api.hasFeature(feature) && (!flag || api.isOn(flag)) && (!extension || api.offers(extension));
  return isThere ? `/agentHome/${page}` : undefined;
}
