import type { AgentSettings } from './contracts.ts';
import type { FieldRule, RegistrationField } from './accounts.ts';
import type { MotifName } from './brand/motif-names.ts';
import type { ColorScheme, Layout } from './brand/tokens.ts';
import type { CashierSettings } from './cashier.ts';
import type { BannerGroup, PromotionType, ResourceType, SupportType } from './categories.ts';
import type { Execution, HelpTopic } from './content.ts';
import type { RebateRates, VipLevel } from './loyalty.ts';
import type { Messages } from './page.ts';
import type { PointRules } from './points.ts';
import type { ProtectionSettings } from './protection.ts';
import type { SiteConfig, SiteLegal } from './site.ts';
import type { Text } from './text.ts';

export const fontNames = ['inter', 'manrope', 'outfit', 'sora', 'nunito', 'oswald', 'fraunces'] as const;
export type FontName = (typeof fontNames)[number];

/** One of ours, or the operator's WOFF2 file. */
export type Font = FontName | { file: string };

/** A preset with the merchant's `theme` laid over it. Colours are `#rrggbb`. */
export interface ResolvedTheme {
  preset: string;
  brand: string;
  /** Without one, the brand colour marks the main action too. */
  accent?: string;
  default: ColorScheme | 'system';
  layout: Layout;
  radius: 'sharp' | 'soft' | 'round';
  density: 'compact' | 'comfortable';
  tile: 'portrait' | 'square' | 'arch';
  /** How much of the brand's hue the backdrops take. */
  tint: 'neutral' | 'subtle' | 'rich';
  headings: 'normal' | 'uppercase';
  font: { body: Font; display: Font };
  /** By dotted name, such as `color.surface`: one value, or one per scheme. */
  tokens: Record<string, string | Partial<Record<ColorScheme, string>>>;
  css?: string;
}

interface SeedPicture {
  /** An https address within `origins.images`. Without one, a picture is composed around the motif. */
  image?: string;
  motif?: MotifName;
}

/** A route, an https address, `promotion:<key>` or `game:<vendor code>/<game code>`. */
type SeedLink = string;

/** Anything in `server.content`. Each list takes some of these keys. */
export interface SeedItem extends SeedPicture {
  key?: string;
  title: Text;
  text?: Text;
  summary?: Text;
  /** HTML. */
  body?: Text;
  link?: SeedLink;
  group?: BannerGroup;
  execution?: Execution;
  type?: PromotionType;
  topic?: HelpTopic;
  promotionType?: PromotionType;
}

export type SeedContent = Record<'banners' | 'notices' | 'promotions', SeedItem[]> &
  Partial<Record<'popups' | 'help' | 'news' | 'blog' | 'pages' | 'agentNotices', SeedItem[]>>;

export interface PhoneCountry {
  /** ISO 3166-1 alpha-2. */
  countryCode: string;
  /** Bounds on the national number. */
  minDigits?: number;
  maxDigits?: number;
}

export interface AccountSettings {
  /** Only what differs from the default rules. */
  fields: Partial<Record<RegistrationField, Partial<FieldRule>>>;
  /** Registration demands the captcha. */
  captcha: boolean;
  passwordExpiryDays: number;
  /** A login from an unknown device needs a second factor. */
  secondFactor: boolean;
  /** The default first. Empty takes `legal.allowedCountries`, or else every country. */
  phoneCountries: PhoneCountry[];
  /** The wait before another code can be sent. */
  codeMinutes: number;
}

export const defaultAccountSettings: AccountSettings = {
  fields: {},
  captcha: false,
  passwordExpiryDays: 90,
  secondFactor: false,
  phoneCountries: [],
  codeMinutes: 1,
};

export interface WalletSettings {
  single: boolean;
  /** A decimal. */
  openingGrant?: string;
  roundSilenceMinutes: number;
}

export interface Hub88Settings {
  url: string;
  operatorId: number;
  brand?: string;
  vendors?: string[];
}

/** A merchant's `server` block: first values for the database. None of it reaches a site. */
export interface ServerSeed {
  /** A CSV or JSON file of games. */
  catalog?: string;
  sampleHistory: boolean;
  support: { type: SupportType; title: Text; url: string }[];
  resources: { type: ResourceType; url: string }[];
  /** Without it, a demo merchant gets sample content. */
  content?: SeedContent;
  analytics?: { gtagId: string };
  cdns: { images: string[]; launch: string[] };
  /** `until` is an ISO 8601 instant. `games` are closed by themselves: `VENDOR`, or `VENDOR/code`. */
  maintenance: { enabled: boolean; until?: string; games?: string[] };
  accounts: AccountSettings;
  /** The HTML of `server.accounts.terms`. Without it, a demo merchant gets sample terms. */
  terms?: Text;
  /** Without one of these, a demo merchant gets samples. */
  vip?: { levels: VipLevel[] };
  rebate?: RebateRates;
  /** Without it, a demo merchant gets sample ratios. */
  points?: PointRules;
  /** These are never stored: the config decides them at every start. */
  agents: AgentSettings;
  wallet: WalletSettings;
  cashier: CashierSettings;
  protection: ProtectionSettings;
  connections: { hub88?: Hub88Settings };
}

type SharedWithSite =
  | 'id'
  | 'name'
  | 'description'
  | 'mode'
  | 'basePath'
  | 'apiUrl'
  | 'currency'
  | 'timeZone'
  | 'flags'
  | 'vendors'
  | 'lobby'
  | 'menus'
  | 'hero'
  | 'pages'
  | 'scripts'
  | 'api'
  | 'auth';

/**
 * A merchant after `extends`, `--env`, the preset and the defaults, with every value in its one spelling.
 * Files (`logo`, `hero.image`, a vendor's `logo`, a page's `html`, fonts, `theme.css`, `server.catalog`) are
 * absolute paths on disk. A script's `src` is such a path or an https address.
 */
export interface ResolvedMerchant extends Pick<SiteConfig, SharedWithSite> {
  /** Lower-case ASCII host names, without a port. The first is the main one. */
  domains: string[];
  /** `icon` alone gives a wordmark beside it; `dark` and `light` are both set or both missing. */
  logo: { dark?: string; light?: string; icon?: string };
  theme: ResolvedTheme;
  languages: {
    default: string;
    supported: string[];
    /** By language tag, then by namespace. */
    overrides: Record<string, Messages>;
  };
  origins: Record<'images' | 'frames' | 'connect' | 'scripts' | 'styles' | 'fonts' | 'media', string[]>;
  legal: SiteLegal & { /** ISO 3166-1 alpha-2; empty allows all. */ allowedCountries: string[] };
  server: ServerSeed;
}
