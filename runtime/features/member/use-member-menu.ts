import { LayoutGrid, type LucideIcon, Network } from 'lucide-react';
import type { ComponentType } from 'react';
import { keysOf } from '../../../schemas/keys.ts';
import { type MemberPage, memberPages } from '../../../schemas/member-pages.ts';
import type { MemberMenuEntry } from '../../../schemas/site.ts';
import { useApi } from '../../lib/api.ts';
import { memberPageAddress } from '../../lib/member-pages.ts';
import type { MemberScreens } from '../../lib/member-screens.ts';
import { useSession } from '../../lib/session.ts';
import { useText } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { customLinkIcons } from '../../ui/icons.ts';

export interface MemberMenuItem {
  label: string;
  href: string;
  icon: LucideIcon;
  /** Missing for a custom link, and for the centre itself. */
  page?: MemberPage;
  Badge?: ComponentType | undefined;
}

/** A menu of member pages and custom links as things to show, without the pages that this site lacks. */
export function useMemberMenu(entries: readonly MemberMenuEntry[], screens: MemberScreens): MemberMenuItem[] {
  const { t } = useTranslation();
  const api = useApi();
  const text = useText();
  const isAgent = useSession().role === 'agent' && api.hasFeature('agent');

  function itemsOf(entry: MemberMenuEntry): MemberMenuItem[] {
    if (typeof entry !== 'string')
      return [{ label: text(entry.label), href: entry.href, icon: customLinkIcons[entry.icon ?? 'link'] }];
    if (entry === 'member') return [{ label: t('member:title'), href: '/member', icon: LayoutGrid }];
    if (entry === 'agentHome')
      return isAgent ? [{ label: t('member:agentCentre'), href: '/agentHome', icon: Network }] : [];
    if (entry === '@memberPages')
      return keysOf(memberPages)
        .filter((page) => !entries.includes(page))
        .flatMap(itemsOf);
    // The page itself stays open: it tells of the break, and holds the deposits' history.
    if (api.hidesMarketing && entry === 'depositv2') return [];
    const href = memberPageAddress(api, entry);
    const { icon, Badge } = screens[entry];
    return href ? [{ label: t(`member:page.${entry}`), href, icon, page: entry, Badge }] : [];
  }
  return entries.flatMap(itemsOf);
}
