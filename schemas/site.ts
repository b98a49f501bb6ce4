import type { MemberTypes } from './accounts.ts';
import type { AgentPage, AgentService } from './agent-pages.ts';
import type { MotifName } from './brand/motif-names.ts';
import type { ArtColors, ColorScheme, Layout } from './brand/tokens.ts';
import type { GameCategory } from './categories.ts';
import type { MemberKey, MenuKey, MenuName } from './features.ts';
import type { FlagName } from './flags.ts';
import type { MemberMenuName, MemberPage } from './member-pages.ts';
import type { LaunchKind } from './rules/launch.ts';
import type { Text } from './text.ts';

export const linkIcons = [
  'link',
  'info',
  'help',
  'shield',
  'star',
  'gift',
  'trophy',
  'news',
  'mail',
] as const;
export type LinkIcon = (typeof linkIcons)[number];

export interface CustomLink {
  label: Text;
  /** A route such as `/rng?vassalage=ORBIT`, or an https address. */
  href: string;
  icon?: LinkIcon;
}

export type MenuEntry = MenuKey | MemberKey | CustomLink;

/** `member` is the centre itself, and `@memberPages` every page that the menu does not name. */
export type MemberMenuEntry = MemberPage | 'member' | 'agentHome' | '@memberPages' | CustomLink;

/** `@agentPages` is every agent page that the menu does not name. */
export type AgentMenuEntry = AgentPage | AgentService | '@agentPages' | CustomLink;

export interface SiteVendor {
  code: string;
  name: string;
  categories: GameCategory[];
  /** Without one, a mark is composed. */
  logo?: string;
  /** Read it through `launchKindOf`, which knows the defaults. */
  launch?: LaunchKind;
  /** Its Play button lists its games, in place of opening its lobby. */
  group?: boolean;
}

export interface SiteLanguage {
  /** BCP 47, in canonical case. On the wire it is upper case: `EN`, `BN`. */
  tag: string;
  /** In the language itself. */
  name: string;
  dir: 'ltr' | 'rtl';
  /** The locale for `Intl`, with its digits and calendar set. */
  locale: string;
  /** In the name of each of its files of messages: see `messagesPath`. */
  hash: string;
  /** The address of a style sheet of fonts that only this language loads. */
  fonts?: string | undefined;
}

export interface Hero {
  /** Each missing text has a translated default. */
  title?: Text;
  text?: Text;
  action?: { label: Text; href: string };
  /** Without one, a picture is composed around the motif. */
  image?: string;
  motif?: MotifName;
}

export interface LobbySettings {
  /** Vendors to move out of the sports lane, beside those whose own `categories` say so. */
  esportsVendors: string[];
  cockfightVendors: string[];
  /** Without a list, slot vendors 11 to 20. */
  mxwinVendors?: string[];
  /** The thresholds of the two search filters; the bet is a decimal in the merchant's currency. */
  minBetFilter: string;
  minLinesFilter: number;
  /** Only ever in demo mode. */
  simulatedJackpot?: boolean;
}

export interface Licence {
  authority?: string;
  number?: string;
  url?: string;
}

export interface SiteLegal {
  company?: string;
  licence?: Licence;
  minimumAge: number;
  /** Where a birthday is collected, the higher of this and `minimumAge` is shown and enforced. */
  birthdayAge: number;
  copyrightFrom: number;
  /** Without one, the current year. */
  copyrightTo?: number;
}

/** A Firebase project's web settings, which are public. */
export interface FirebaseSettings {
  apiKey: string;
  authDomain: string;
  projectId: string;
  /** Firebase sends and checks the SMS codes of login and registration, in place of our own SMS adapter. */
  phone: boolean;
}

export interface AuthSettings {
  memberTypes: MemberTypes;
  firebase?: FirebaseSettings;
}

/** How the page reaches a platform that is not ours. */
export interface ApiOverrides {
  /** The code that calls carry; the merchant's id unless set. */
  merchantCode: string;
  /** By call name. */
  paths: Record<string, string>;
  /** Other names for the `Merchant`, `Language` and `Authorization` headers. */
  headers: Record<string, string>;
  /** By our `modId`. */
  modIds: Record<string, string>;
  /** Where that platform has the member pages whose calls it lacks. */
  links: Partial<Record<MemberPage, string>>;
}

/** An operator's own page: an HTML fragment to fetch per language, or an address to frame. */
export type SitePage = { slug: string; title: Text } & ({ html: Text } | { frame: string });

export interface SiteScript {
  src: string;
  /** Loaded only once the player agrees. */
  consent: boolean;
  /** Its `data-` attributes, by the rest of their names. */
  data?: Record<string, string>;
}

/** All that a built site knows about its brand. Anyone can read it. Files are absolute addresses under `basePath`. */
export interface SiteConfig {
  id: string;
  name: string;
  /** The footer's about text; it has a translated default. */
  description?: Text;
  mode: 'demo' | 'production';
  /** Starts and ends with a slash. */
  basePath: string;
  /** Ends with a slash. */
  apiUrl: string;
  currency: string;
  timeZone: string;
  layout: Layout;
  defaultScheme: ColorScheme | 'system';
  art: ArtColors;
  logo: {
    /** A square mark: the operator's icon, or the generated emblem. */
    icon: string;
    /** The operator's logo for each scheme. Without it, the icon and the name make a wordmark. */
    full?: Record<ColorScheme, { src: string; width: number; height: number }>;
  };
  defaultLanguage: string;
  languages: SiteLanguage[];
  /** The flags that are on. */
  flags: FlagName[];
  /** Without a list, every vendor that the server has. */
  vendors?: SiteVendor[];
  lobby: LobbySettings;
  menus: Record<MenuName, MenuEntry[]> &
    Record<MemberMenuName, MemberMenuEntry[]> & { agent: AgentMenuEntry[] };
  hero: Hero | false;
  pages: SitePage[];
  scripts: SiteScript[];
  /** The origins that pictures and frames may come from, beside the site's own and the API's. */
  origins: { images: string[]; frames: string[] };
  legal: SiteLegal;
  api: ApiOverrides;
  auth: AuthSettings;
}
