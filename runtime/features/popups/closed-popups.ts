import type { Popup } from '../../../schemas/api/content.ts';
import type { SiteConfig } from '../../../schemas/site.ts';
import { localStore, sessionStore } from '../../lib/storage.ts';

export type PopupName = Pick<Popup, 'id' | 'execution'>;

export function nameOf({ execution, id }: PopupName): string {
  return `${execution}:${encodeURIComponent(id)}`;
}

/** Signing out forgets a player's list, and keeps the visitor's: see `clearSession`. */
const closedKey = ({ execution }: PopupName): string => `closedPopups${execution}`;

const today = (): string => new Date().toDateString().replaceAll(' ', '-');

function closedInTab(site: SiteConfig, popup: PopupName): string[] {
  return sessionStore(site).get(closedKey(popup))?.split(' ') ?? [];
}

function quietToday(site: SiteConfig): string[] {
  const [day, ...names] = localStore(site).get('quietPopups')?.split(' ') ?? [];
  return day === today() ? names : [];
}

export function isClosed(site: SiteConfig, popup: PopupName): boolean {
  return [...closedInTab(site, popup), ...quietToday(site)].includes(nameOf(popup));
}

/** Closes it for this tab's session, and with `forToday` in every tab until the device's midnight. */
export function closePopup(site: SiteConfig, popup: PopupName, forToday: boolean): void {
  sessionStore(site).set(closedKey(popup), [...closedInTab(site, popup), nameOf(popup)].join(' '));
  if (forToday) localStore(site).set('quietPopups', [today(), ...quietToday(site), nameOf(popup)].join(' '));
}
