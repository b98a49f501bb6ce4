import type { LucideIcon } from 'lucide-react';
import { type ResourceType, resourceTypes } from '../../../schemas/categories.ts';
import { chatPath } from '../../../schemas/support.ts';
import { useApi } from '../../lib/api.ts';
import { apiAddress } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { resourceIcons } from '../../ui/icons.ts';

const isHttps = (address: string): boolean => address.startsWith('https://');

/** The customer-service entries. They are there during maintenance and restriction too. */
export function useSupportLinks(): { type: string; label: string; href: string }[] {
  const { site, status } = useApi();
  return (status?.info.customerService ?? []).map(({ csType, title, path }) => ({
    type: csType,
    label: title,
    href: isHttps(path) ? path : apiAddress(site, path),
  }));
}

/** Into the chat popup: one for each provider, or else one for the built-in chat. */
export function useChatLinks(): { label: string; href: string }[] {
  const { t } = useTranslation();
  const api = useApi();
  const providers = useSupportLinks().filter(({ type }) => type === 'LIVECHAT');
  if (!api.hasFeature('live-chat') || !api.offers('liveChat')) return [];
  if (providers.length === 0) return [{ label: t('menu.liveChat'), href: chatPath }];
  return providers.map(({ label }, index) => ({ label, href: `${chatPath}?model=${index + 1}` }));
}

/** The social and messaging channels, and the Android download. */
export function useResourceLinks(): { type: ResourceType; label: string; icon: LucideIcon; href: string }[] {
  const { t } = useTranslation();
  return (useApi().status?.info.resources ?? []).flatMap(({ resourceType, url }) => {
    const type = resourceTypes.find((known) => known === resourceType.toLowerCase());
    return type && isHttps(url)
      ? [{ type, label: t(`resource.${type}`), icon: resourceIcons[type], href: url }]
      : [];
  });
}
