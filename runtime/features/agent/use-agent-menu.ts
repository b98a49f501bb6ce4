import { ArrowUpFromLine, CirclePlus, Headset, type LucideIcon, Mail } from 'lucide-react';
import type { ComponentType } from 'react';
import { type AgentGroup, type AgentPage, agentPages } from '../../../schemas/agent-pages.ts';
import { isKeyOf, keysOf } from '../../../schemas/keys.ts';
import type { AgentMenuEntry } from '../../../schemas/site.ts';
import { agentPageAddress } from '../../lib/agent-pages.ts';
import { useApi } from '../../lib/api.ts';
import { memberPageAddress } from '../../lib/member-pages.ts';
import { useText } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useHasSupport } from '../../lib/use-has-support.ts';
import { customLinkIcons } from '../../ui/icons.ts';
import type { FrameParts } from './frame-parts.ts';

type Group = AgentGroup | 'account';

export interface AgentMenuItem {
  label: string;
  icon: LucideIcon;
  /** Missing for customer service, which is a dialog without an address. */
  href?: string;
  /** Missing for a custom link. */
  group?: Group;
  page?: AgentPage;
  Badge?: ComponentType | undefined;
}

const memberIcons = { depositv2: CirclePlus, withdraw: ArrowUpFromLine, messageV2: Mail };

/** Groups stand in the order of their first entries. A custom link joins the entry before it. */
function grouped(items: AgentMenuItem[]): [Group, AgentMenuItem[]][] {
  const groups = new Map<Group, AgentMenuItem[]>();
  let group = items.find((item) => item.group)?.group ?? 'account';
  for (const item of items) {
    group = item.group ?? group;
    groups.set(group, [...(groups.get(group) ?? []), item]);
  }
  return [...groups];
}

/** `menus.agent` as things to show, without what this site lacks. */
export function useAgentMenu({ screens, UnreadBadge }: FrameParts): [Group, AgentMenuItem[]][] {
  const { t } = useTranslation();
  const api = useApi();
  const text = useText();
  const hasSupport = useHasSupport();
  const entries = api.site.menus.agent;

  function itemsOf(entry: AgentMenuEntry): AgentMenuItem[] {
    if (typeof entry !== 'string')
      return [{ label: text(entry.label), href: entry.href, icon: customLinkIcons[entry.icon ?? 'link'] }];
    if (entry === '@agentPages')
      return keysOf(agentPages)
        .filter((page) => !entries.includes(page))
        .flatMap(itemsOf);
    if (entry === 'support')
      return hasSupport ? [{ label: t('menu.support'), icon: Headset, group: 'account' }] : [];
    if (isKeyOf(memberIcons, entry)) {
      const href = memberPageAddress(api, entry);
      if (!href || (api.hidesMarketing && entry === 'depositv2')) return [];
      const Badge = entry === 'messageV2' ? UnreadBadge : undefined;
      return [{ label: t(`member:page.${entry}`), href, icon: memberIcons[entry], group: 'account', Badge }];
    }
    const href = agentPageAddress(api, entry);
    const { icon, Badge } = screens[entry];
    const { group } = agentPages[entry];
    return href ? [{ label: t(`agent:pages.${entry}`), href, icon, group, page: entry, Badge }] : [];
  }
  return grouped(entries.flatMap(itemsOf));
}
