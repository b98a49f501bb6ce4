import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { LobbyCategory } from '../../../schemas/categories.ts';
import { type MenuName, findEntry } from '../../../schemas/features.ts';
import { isKeyOf } from '../../../schemas/keys.ts';
import type { MenuEntry } from '../../../schemas/site.ts';
import { useLanes } from '../../features/catalogue/lanes-context.tsx';
import { useChatLinks, useResourceLinks, useSupportLinks } from '../../features/support/support-links.ts';
import { useApi } from '../../lib/api.ts';
import { type DialogId, useOpenDialog } from '../../lib/dialogs.ts';
import { canonicalPath } from '../../lib/home-paths.ts';
import { activeEntries } from '../../lib/menu-keys.ts';
import { useSite, useText } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useHasSupport } from '../../lib/use-has-support.ts';
import { customLinkIcons, menuIcons, pageIcon } from '../../ui/icons.ts';
import { SmartLink } from '../../ui/smart-link.tsx';

export type MenuItem = { label: string; icon: LucideIcon; category?: LobbyCategory | undefined } & (
  | { href: string }
  | { dialog: DialogId }
);

export function menuItemKey(item: MenuItem): string {
  return `${'href' in item ? item.href : item.dialog} ${item.label}`;
}

/** Each entry of a configured menu with what it shows, in the language on screen. A member page has nothing here. */
export function useMenuEntries(menu: MenuName): { entry: MenuEntry; items: MenuItem[] }[] {
  const { t } = useTranslation();
  const api = useApi();
  const text = useText();
  const { categories } = useLanes();
  const isConfigured = useSupportLinks().length > 0;
  // The floating bar is for the operator's own channels, and stays away without any.
  const hasSupport = useHasSupport() && (isConfigured || menu !== 'floating');
  const chats = useChatLinks();
  const resources = useResourceLinks();

  function itemsOf(entry: MenuEntry): MenuItem[] {
    if (typeof entry !== 'string')
      return [{ label: text(entry.label), icon: customLinkIcons[entry.icon ?? 'link'], href: entry.href }];
    if (entry === '@pages')
      return api.site.pages.map(({ slug, title }) => ({
        label: text(title),
        icon: pageIcon,
        href: `/pages/${slug}`,
      }));
    if (entry === '@info')
      return (api.status?.info.sections ?? []).flatMap(({ path, title = '' }) =>
        path.startsWith('/info/') ? { label: title, icon: pageIcon, href: path } : [],
      );
    if (entry === '@social') return resources.filter(({ type }) => type !== 'android' && type !== 'ios');
    if (!isKeyOf(menuIcons, entry)) return [];

    const item = { label: t(`menu.${entry}`), icon: menuIcons[entry] };
    if (entry === 'support') return hasSupport ? [{ ...item, dialog: entry }] : [];
    if (entry === 'liveChat') return chats.map((chat) => ({ ...item, ...chat }));
    if (entry === 'notices' || entry === 'announcements') return [{ ...item, dialog: entry }];
    const { path = '/', category } = findEntry(entry)?.entry ?? {};
    return [{ ...item, href: path, category }];
  }

  return activeEntries(api, menu, categories).map((entry) => ({ entry, items: itemsOf(entry) }));
}

export function useMenu(menu: MenuName): MenuItem[] {
  return useMenuEntries(menu).flatMap(({ items }) => items);
}

interface MenuLinkProps {
  item: MenuItem;
  className: string;
  /** For a menu that may hide the label: it becomes a tooltip too. */
  tooltip?: boolean;
  /** In place of the icon and the label. */
  children?: ReactNode;
}

export function MenuLink({ item, className, tooltip = false, children }: MenuLinkProps): ReactNode {
  const site = useSite();
  const { pathname } = useLocation();
  const openDialog = useOpenDialog();
  const shared = { className, title: tooltip ? item.label : undefined };
  const content = children ?? (
    <>
      <item.icon />
      <span>{item.label}</span>
    </>
  );

  if ('dialog' in item) {
    return (
      <button type="button" aria-haspopup="dialog" onClick={() => openDialog(item.dialog)} {...shared}>
        {content}
      </button>
    );
  }
  const isCurrent = canonicalPath(site, pathname) === canonicalPath(site, item.href);
  return (
    <SmartLink href={item.href} aria-current={isCurrent ? 'page' : undefined} {...shared}>
      {content}
    </SmartLink>
  );
}
