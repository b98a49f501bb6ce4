import type { LobbyCategory } from '../../schemas/categories.ts';
import {
  type FeatureId,
  type MemberKey,
  type MenuKey,
  type MenuName,
  featureById,
  findEntry,
} from '../../schemas/features.ts';
import { flags } from '../../schemas/flags.ts';
import type { MenuEntry } from '../../schemas/site.ts';
import type { Api } from './api.ts';

export const categoryKeys = {
  RNG: 'rng',
  LIVE: 'live',
  FISH: 'fish',
  PVP: 'pvp',
  SPORTS: 'sports',
  ESPORTS: 'esports',
  LOTT: 'lott',
  ELOTT: 'elott',
  COCKFIGHT: 'cockfight',
  MXWIN: 'mxwin',
} as const satisfies Record<LobbyCategory, MenuKey>;

export function categoryPath(category: LobbyCategory): string {
  return findEntry(categoryKeys[category])?.entry.path ?? '/';
}

function isReward(feature: FeatureId): boolean {
  const { flag } = featureById(feature);
  return flag !== undefined && flags[flag].parent === 'REWARDS';
}

export function isMemberKey(entry: MenuEntry): entry is MemberKey {
  return typeof entry === 'string' && !findEntry(entry);
}

/**
 * A menu as it stands now: `@categories` spelled out, less the categories that it names by themselves, and
 * without the entries whose feature is off, whose category has no vendor or whose section has no content.
 */
export function activeEntries(api: Api, menu: MenuName, categories: readonly LobbyCategory[]): MenuEntry[] {
  const configured = api.site.menus[menu];
  const spelledOut = categories
    // The header has no room for a second shelf of slots.
    .filter((category) => menu !== 'header' || category !== 'MXWIN')
    .map((category) => categoryKeys[category])
    .filter((key) => !configured.includes(key));

  return configured
    .flatMap((entry): MenuEntry[] => (entry === '@categories' ? spelledOut : [entry]))
    .filter((entry) => {
      if (typeof entry !== 'string' || isMemberKey(entry)) return true;
      const found = findEntry(entry);
      if (!found || !api.hasFeature(found.feature)) return false;
      if (api.hidesMarketing && isReward(found.feature)) return false;
      const { flag, category, path, isSection } = found.entry;
      if (isSection) return api.status?.info.sections?.some((section) => section.path === path);
      return (!flag || api.isOn(flag)) && (!category || categories.includes(category));
    });
}
