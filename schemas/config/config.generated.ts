// Generated from schemas/config/*.schema.json by `npm run generate`. Do not edit.
/**
 * @maxItems 500
 */
export type VendorsConfig = {
  code: string;
  name?: string;
  /**
   * @minItems 1
   */
  categories: ('RNG' | 'LIVE' | 'FISH' | 'PVP' | 'SPORTS' | 'ESPORTS' | 'LOTT' | 'ELOTT' | 'COCKFIGHT')[];
  logo?: string;
  launch?: 'page' | 'popup' | 'window' | 'lottery' | 'vnLottery' | 'seaLottery';
  group?: boolean;
}[];
export type HeroConfig =
  | boolean
  | {
      title?:
        | string
        | {
            [k: string]: string;
          };
      text?:
        | string
        | {
            [k: string]: string;
          };
      action?: {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
      };
      image?: string;
      motif?:
        | 'reels'
        | 'cherries'
        | 'melon'
        | 'bell'
        | 'gems'
        | 'crown'
        | 'coins'
        | 'chest'
        | 'clover'
        | 'lantern'
        | 'pyramid'
        | 'bolt'
        | 'cards'
        | 'chips'
        | 'dice'
        | 'wheel'
        | 'dominoes'
        | 'fish'
        | 'shark'
        | 'octopus'
        | 'balls'
        | 'ticket'
        | 'rocket'
        | 'controller'
        | 'swords'
        | 'football'
        | 'cricket'
        | 'basketball'
        | 'trophy'
        | 'rooster'
        | 'gift';
    };
/**
 * @maxItems 100
 */
export type PagesConfig = {
  slug: string;
  title:
    | string
    | {
        [k: string]: string;
      };
  html?:
    | string
    | {
        [k: string]: string;
      };
  frame?: string;
}[];
/**
 * @maxItems 20
 */
export type ScriptsConfig = {
  src: string;
  consent?: boolean;
  data?: {
    [k: string]: string;
  };
}[];

export interface MerchantConfig {
  $schema?: string;
  schemaVersion?: number;
  extends?: string;
  name?: string;
  description?:
    | string
    | {
        [k: string]: string;
      };
  mode?: 'demo' | 'production';
  /**
   * @maxItems 100
   */
  domains?: string[];
  basePath?: string;
  apiUrl?: string;
  currency?: string;
  timeZone?: string;
  logo?:
    | string
    | {
        dark?: string;
        light?: string;
        icon?: string;
      };
  theme?: ThemeConfig;
  languages?: LanguagesConfig;
  flags?: FlagsConfig;
  vendors?: VendorsConfig;
  lobby?: LobbyConfig;
  menus?: MenusConfig;
  hero?: HeroConfig;
  pages?: PagesConfig;
  scripts?: ScriptsConfig;
  origins?: OriginsConfig;
  legal?: LegalConfig;
  auth?: AuthConfig;
  api?: ApiConfig;
  server?: ServerConfig;
}
export interface ThemeConfig {
  preset?: string;
  brand?: string;
  accent?: string;
  default?: 'dark' | 'light' | 'system';
  layout?: 'sidebar' | 'topnav';
  radius?: 'sharp' | 'soft' | 'round';
  density?: 'compact' | 'comfortable';
  tile?: 'portrait' | 'square' | 'arch';
  tint?: 'neutral' | 'subtle' | 'rich';
  headings?: 'normal' | 'uppercase';
  font?:
    | ((('inter' | 'manrope' | 'outfit' | 'sora' | 'nunito' | 'oswald' | 'fraunces') | string) & string)
    | {
        body?: (('inter' | 'manrope' | 'outfit' | 'sora' | 'nunito' | 'oswald' | 'fraunces') | string) &
          string;
        display?: (('inter' | 'manrope' | 'outfit' | 'sora' | 'nunito' | 'oswald' | 'fraunces') | string) &
          string;
      };
  tokens?: TokensConfig;
  css?: string;
}
export interface TokensConfig {
  'color.background'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.chrome'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.surface'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.surfaceRaised'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.brandSoft'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.text'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.textMuted'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.brandText'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.danger'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.success'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.warning'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.brand'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.brandHover'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.onBrand'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.accent'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.accentHover'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.onAccent'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.border'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.borderStrong'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.focus'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.overlay'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'color.shadow'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'font.body'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'font.display'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'font.displayWeight'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'font.displayCase'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'font.displayTracking'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'radius.control'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'radius.card'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'radius.tile'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'space.gap'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'space.section'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
  'tile.aspect'?:
    | string
    | {
        dark?: string;
        light?: string;
      };
}
export interface LanguagesConfig {
  default?: string;
  /**
   * @minItems 1
   * @maxItems 60
   */
  supported?: string[];
  overrides?: {
    [k: string]:
      | string
      | {
          [k: string]: unknown;
        };
  };
}
export interface FlagsConfig {
  search?: boolean;
  hotGames?: boolean;
  cockfight?: boolean;
  bingo?: boolean;
  favourites?: boolean;
  recentGames?: boolean;
  winners?: boolean;
  jackpot?: boolean;
  promotions?: boolean;
  notices?: boolean;
  popups?: boolean;
  articles?: boolean;
  infoPages?: boolean;
  appDownload?: boolean;
  feedback?: boolean;
  liveChat?: boolean;
  themeSwitch?: boolean;
  analytics?: boolean;
  usernameRegistration?: boolean;
  mobileRegistration?: boolean;
  mobileRegistrationPassword?: boolean;
  registrationSmsCode?: boolean;
  smsLogin?: boolean;
  loginCountryCode?: boolean;
  passwordResetBySms?: boolean;
  passwordExpiry?: boolean;
  socialLogin?: boolean;
  freePlay?: boolean;
  agent?: boolean;
  agentContracts?: boolean;
  agentDividend?: boolean;
  agentDailySalary?: boolean;
  agentHourlySalary?: boolean;
  agentRealtimeSalary?: boolean;
  transferUpline?: boolean;
  rewardCenter?: boolean;
  bonuses?: boolean;
  vip?: boolean;
  pointsMall?: boolean;
  rebate?: boolean;
  referral?: boolean;
  missions?: boolean;
  leaderboard?: boolean;
  tickets?: boolean;
  redEnvelope?: boolean;
  goldenEgg?: boolean;
  prizeWheel?: boolean;
}
export interface LobbyConfig {
  esportsVendors?: string[];
  cockfightVendors?: string[];
  mxwinVendors?: string[];
  minBetFilter?: string;
  minLinesFilter?: number;
  simulatedJackpot?: boolean;
}
export interface MenusConfig {
  /**
   * @maxItems 60
   */
  header?: (
    | (
        | 'home'
        | '@categories'
        | 'hot'
        | 'rng'
        | 'live'
        | 'fish'
        | 'pvp'
        | 'mxwin'
        | 'sports'
        | 'esports'
        | 'lott'
        | 'elott'
        | 'cockfight'
        | 'favourites'
        | 'recent'
        | 'pointsMall'
        | 'winners'
        | 'leaderboard'
        | 'search'
        | 'promotions'
        | 'news'
        | 'blog'
        | 'partner'
        | 'contact'
        | '@info'
        | 'help'
        | 'terms'
        | '@pages'
        | 'download'
        | 'agent'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
  /**
   * @maxItems 60
   */
  side?: (
    | (
        | 'home'
        | '@categories'
        | 'hot'
        | 'rng'
        | 'live'
        | 'fish'
        | 'pvp'
        | 'mxwin'
        | 'sports'
        | 'esports'
        | 'lott'
        | 'elott'
        | 'cockfight'
        | 'favourites'
        | 'recent'
        | 'pointsMall'
        | 'winners'
        | 'leaderboard'
        | 'search'
        | 'promotions'
        | 'notices'
        | 'support'
        | 'liveChat'
        | 'news'
        | 'blog'
        | 'partner'
        | 'contact'
        | '@info'
        | 'help'
        | 'terms'
        | '@pages'
        | 'announcements'
        | 'download'
        | 'agent'
        | 'member'
        | 'depositv2'
        | 'withdraw'
        | 'transferFund'
        | 'transferUpline'
        | 'rewardCenter'
        | 'missionLeaderboard'
        | 'tickets'
        | 'vip'
        | 'manualRebate'
        | 'myPoints'
        | 'personalHistoryCopy'
        | 'transactionHistory'
        | 'personalProfit'
        | 'creditReport'
        | 'securityCenter'
        | 'messageV2'
        | 'feedback'
        | 'identity'
        | 'limits'
        | 'breaks'
        | 'privacy'
        | 'bonusDetails'
        | 'referral'
        | 'bonusBets'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
  /**
   * @maxItems 60
   */
  home?: (
    | 'hero'
    | 'categories'
    | 'vendors'
    | '@categories'
    | 'hot'
    | 'rng'
    | 'live'
    | 'fish'
    | 'pvp'
    | 'mxwin'
    | 'sports'
    | 'esports'
    | 'lott'
    | 'elott'
    | 'cockfight'
    | 'winners'
    | 'jackpot'
    | 'search'
    | 'promotions'
    | 'notices'
  )[];
  /**
   * @maxItems 60
   */
  footer?: (
    | (
        | 'home'
        | 'hot'
        | 'rng'
        | 'live'
        | 'fish'
        | 'pvp'
        | 'mxwin'
        | 'sports'
        | 'esports'
        | 'lott'
        | 'elott'
        | 'cockfight'
        | 'favourites'
        | 'recent'
        | 'pointsMall'
        | 'winners'
        | 'leaderboard'
        | 'search'
        | 'promotions'
        | 'notices'
        | 'support'
        | 'liveChat'
        | 'news'
        | 'blog'
        | 'partner'
        | 'contact'
        | '@info'
        | 'help'
        | 'terms'
        | '@pages'
        | 'announcements'
        | 'download'
        | 'agent'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
  /**
   * @maxItems 60
   */
  floating?: (
    | (
        | 'home'
        | 'hot'
        | 'rng'
        | 'live'
        | 'fish'
        | 'pvp'
        | 'mxwin'
        | 'sports'
        | 'esports'
        | 'lott'
        | 'elott'
        | 'cockfight'
        | 'favourites'
        | 'recent'
        | 'pointsMall'
        | 'winners'
        | 'leaderboard'
        | 'search'
        | 'promotions'
        | 'notices'
        | 'support'
        | 'liveChat'
        | 'news'
        | 'blog'
        | 'partner'
        | 'contact'
        | '@info'
        | 'help'
        | 'terms'
        | '@social'
        | 'announcements'
        | 'download'
        | 'agent'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
  /**
   * @maxItems 60
   */
  member?: (
    | (
        | '@memberPages'
        | 'depositv2'
        | 'withdraw'
        | 'transferFund'
        | 'transferUpline'
        | 'rewardCenter'
        | 'missionLeaderboard'
        | 'tickets'
        | 'vip'
        | 'manualRebate'
        | 'bonusDetails'
        | 'referral'
        | 'myPoints'
        | 'personalHistoryCopy'
        | 'bonusBets'
        | 'transactionHistory'
        | 'personalProfit'
        | 'creditReport'
        | 'securityCenter'
        | 'messageV2'
        | 'feedback'
        | 'identity'
        | 'limits'
        | 'breaks'
        | 'privacy'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
  /**
   * @maxItems 60
   */
  avatar?: (
    | (
        | 'member'
        | 'agentHome'
        | 'depositv2'
        | 'withdraw'
        | 'transferFund'
        | 'transferUpline'
        | 'rewardCenter'
        | 'missionLeaderboard'
        | 'tickets'
        | 'vip'
        | 'manualRebate'
        | 'bonusDetails'
        | 'referral'
        | 'myPoints'
        | 'personalHistoryCopy'
        | 'bonusBets'
        | 'transactionHistory'
        | 'personalProfit'
        | 'creditReport'
        | 'securityCenter'
        | 'messageV2'
        | 'feedback'
        | 'identity'
        | 'limits'
        | 'breaks'
        | 'privacy'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
  /**
   * @maxItems 60
   */
  agent?: (
    | (
        | '@agentPages'
        | 'depositv2'
        | 'withdraw'
        | 'messageV2'
        | 'support'
        | 'agentTeamOverview'
        | 'agentAnnouncement'
        | 'downlineManagmentView'
        | 'registerCenter'
        | 'invitationLinks'
        | 'personalHistoryCopy'
        | 'palStatementsAgentCopy'
        | 'agentDownlineTransactionDetailsCopy'
        | 'agentRevenueReport'
        | 'agentDividendRecordCopy2'
        | 'agentDailyWages2'
        | 'agentHourSalary'
        | 'agentRealtimeSalary'
      )
    | {
        label:
          | string
          | {
              [k: string]: string;
            };
        href: string;
        icon?: 'link' | 'info' | 'help' | 'shield' | 'star' | 'gift' | 'trophy' | 'news' | 'mail';
      }
  )[];
}
export interface OriginsConfig {
  images?: string[];
  frames?: string[];
  connect?: string[];
  scripts?: string[];
  styles?: string[];
  fonts?: string[];
  media?: string[];
}
export interface LegalConfig {
  company?: string;
  licence?: {
    authority?: string;
    number?: string;
    url?: string;
  };
  allowedCountries?: string[];
  minimumAge?: number;
  birthdayAge?: number;
  copyrightFrom?: number;
  copyrightTo?: number;
}
export interface AuthConfig {
  memberTypes?: {
    /**
     * @minItems 1
     * @maxItems 100
     */
    member?: number[];
    /**
     * @maxItems 100
     */
    agent?: number[];
    /**
     * @maxItems 100
     */
    trial?: number[];
  };
  firebase?: {
    apiKey: string;
    authDomain: string;
    projectId: string;
    phone?: boolean;
  };
}
export interface ApiConfig {
  merchantCode?: string;
  paths?: {
    [k: string]: string;
  };
  headers?: {
    Merchant?: string;
    Language?: string;
    Authorization?: string;
  };
  modIds?: {
    [k: string]: string;
  };
  links?: {
    [k: string]: string;
  };
}
export interface ServerConfig {
  catalog?: string;
  sampleHistory?: boolean;
  support?: {
    type: 'LIVECHAT' | 'HELPDESK' | 'TELEGRAM' | 'WHATSAPP';
    title:
      | string
      | {
          [k: string]: string;
        };
    url: string;
  }[];
  resources?: {
    type:
      | 'facebook'
      | 'instagram'
      | 'x'
      | 'youtube'
      | 'tiktok'
      | 'telegram'
      | 'whatsapp'
      | 'line'
      | 'zalo'
      | 'messaging'
      | 'android'
      | 'ios';
    url: string;
  }[];
  content?: ContentConfig;
  accounts?: AccountsConfig;
  protection?: ProtectionConfig;
  wallet?: WalletConfig;
  cashier?: CashierConfig;
  vip?: VipConfig;
  rebate?: RebateConfig;
  agents?: AgentsConfig;
  connections?: ConnectionsConfig;
  analytics?: {
    gtagId?: string;
  };
  cdns?: {
    images?: string[];
    launch?: string[];
  };
  maintenance?: {
    enabled?: boolean;
    until?: string;
    /**
     * @maxItems 1000
     */
    games?: string[];
  };
  points?: PointsConfig;
}
export interface ContentConfig {
  banners?: {
    group?: 'w_home' | 'w_leftmenu' | 'w_login' | 'w_register' | 'w_forget';
    title:
      | string
      | {
          [k: string]: string;
        };
    text?:
      | string
      | {
          [k: string]: string;
        };
    link?: string;
    image?: string;
    motif?:
      | 'reels'
      | 'cherries'
      | 'melon'
      | 'bell'
      | 'gems'
      | 'crown'
      | 'coins'
      | 'chest'
      | 'clover'
      | 'lantern'
      | 'pyramid'
      | 'bolt'
      | 'cards'
      | 'chips'
      | 'dice'
      | 'wheel'
      | 'dominoes'
      | 'fish'
      | 'shark'
      | 'octopus'
      | 'balls'
      | 'ticket'
      | 'rocket'
      | 'controller'
      | 'swords'
      | 'football'
      | 'cricket'
      | 'basketball'
      | 'trophy'
      | 'rooster'
      | 'gift';
  }[];
  notices?: {
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
    promotionType?:
      | 'sports'
      | 'live'
      | 'slots'
      | 'cards'
      | 'fish'
      | 'lotto'
      | 'rebate'
      | 'pointsMall'
      | 'ranking'
      | 'deposit'
      | 'app'
      | 'newbie'
      | 'others';
  }[];
  promotions?: {
    key: string;
    type?:
      | 'sports'
      | 'live'
      | 'slots'
      | 'cards'
      | 'fish'
      | 'lotto'
      | 'rebate'
      | 'pointsMall'
      | 'ranking'
      | 'deposit'
      | 'app'
      | 'newbie'
      | 'others';
    title:
      | string
      | {
          [k: string]: string;
        };
    summary?:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
    image?: string;
    motif?:
      | 'reels'
      | 'cherries'
      | 'melon'
      | 'bell'
      | 'gems'
      | 'crown'
      | 'coins'
      | 'chest'
      | 'clover'
      | 'lantern'
      | 'pyramid'
      | 'bolt'
      | 'cards'
      | 'chips'
      | 'dice'
      | 'wheel'
      | 'dominoes'
      | 'fish'
      | 'shark'
      | 'octopus'
      | 'balls'
      | 'ticket'
      | 'rocket'
      | 'controller'
      | 'swords'
      | 'football'
      | 'cricket'
      | 'basketball'
      | 'trophy'
      | 'rooster'
      | 'gift';
  }[];
  popups?: {
    execution: 'A' | 'B' | 'F';
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
    promotionType?:
      | 'sports'
      | 'live'
      | 'slots'
      | 'cards'
      | 'fish'
      | 'lotto'
      | 'rebate'
      | 'pointsMall'
      | 'ranking'
      | 'deposit'
      | 'app'
      | 'newbie'
      | 'others';
    image?: string;
    motif?:
      | 'reels'
      | 'cherries'
      | 'melon'
      | 'bell'
      | 'gems'
      | 'crown'
      | 'coins'
      | 'chest'
      | 'clover'
      | 'lantern'
      | 'pyramid'
      | 'bolt'
      | 'cards'
      | 'chips'
      | 'dice'
      | 'wheel'
      | 'dominoes'
      | 'fish'
      | 'shark'
      | 'octopus'
      | 'balls'
      | 'ticket'
      | 'rocket'
      | 'controller'
      | 'swords'
      | 'football'
      | 'cricket'
      | 'basketball'
      | 'trophy'
      | 'rooster'
      | 'gift';
  }[];
  help?: {
    key: string;
    topic?: 'account' | 'cashier' | 'games' | 'rewards' | 'safety' | 'other';
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
  }[];
  news?: {
    key: string;
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
    summary?:
      | string
      | {
          [k: string]: string;
        };
    image?: string;
    motif?:
      | 'reels'
      | 'cherries'
      | 'melon'
      | 'bell'
      | 'gems'
      | 'crown'
      | 'coins'
      | 'chest'
      | 'clover'
      | 'lantern'
      | 'pyramid'
      | 'bolt'
      | 'cards'
      | 'chips'
      | 'dice'
      | 'wheel'
      | 'dominoes'
      | 'fish'
      | 'shark'
      | 'octopus'
      | 'balls'
      | 'ticket'
      | 'rocket'
      | 'controller'
      | 'swords'
      | 'football'
      | 'cricket'
      | 'basketball'
      | 'trophy'
      | 'rooster'
      | 'gift';
  }[];
  blog?: {
    key: string;
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
    summary?:
      | string
      | {
          [k: string]: string;
        };
    image?: string;
    motif?:
      | 'reels'
      | 'cherries'
      | 'melon'
      | 'bell'
      | 'gems'
      | 'crown'
      | 'coins'
      | 'chest'
      | 'clover'
      | 'lantern'
      | 'pyramid'
      | 'bolt'
      | 'cards'
      | 'chips'
      | 'dice'
      | 'wheel'
      | 'dominoes'
      | 'fish'
      | 'shark'
      | 'octopus'
      | 'balls'
      | 'ticket'
      | 'rocket'
      | 'controller'
      | 'swords'
      | 'football'
      | 'cricket'
      | 'basketball'
      | 'trophy'
      | 'rooster'
      | 'gift';
  }[];
  pages?: {
    key: string;
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
    image?: string;
    motif?:
      | 'reels'
      | 'cherries'
      | 'melon'
      | 'bell'
      | 'gems'
      | 'crown'
      | 'coins'
      | 'chest'
      | 'clover'
      | 'lantern'
      | 'pyramid'
      | 'bolt'
      | 'cards'
      | 'chips'
      | 'dice'
      | 'wheel'
      | 'dominoes'
      | 'fish'
      | 'shark'
      | 'octopus'
      | 'balls'
      | 'ticket'
      | 'rocket'
      | 'controller'
      | 'swords'
      | 'football'
      | 'cricket'
      | 'basketball'
      | 'trophy'
      | 'rooster'
      | 'gift';
  }[];
  agentNotices?: {
    title:
      | string
      | {
          [k: string]: string;
        };
    body:
      | string
      | {
          [k: string]: string;
        };
  }[];
}
export interface AccountsConfig {
  fields?: {
    username?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    mobileNum?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    password?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    paymentPassword?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    email?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    nickname?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    payeeName?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    fullname?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    birthday?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    idNumber?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    nationality?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    address?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    qqNum?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    line?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    whatsapp?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    facebook?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    telegram?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    zalo?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    wechat?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    skype?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    recommenderId?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
    affiliateCode?: {
      enabled?: boolean;
      required?: boolean;
      minLength?: number;
      maxLength?: number;
      patternId?: number;
      acceptedPattern?: string;
    };
  };
  captcha?: boolean;
  passwordExpiryDays?: number;
  secondFactor?: boolean;
  phoneCountries?: {
    countryCode: string;
    minDigits?: number;
    maxDigits?: number;
  }[];
  codeMinutes?: number;
  terms?:
    | string
    | {
        [k: string]: string;
      };
}
export interface ProtectionConfig {
  limits?: {
    deposit?: {
      day?: string;
      week?: string;
      month?: string;
    };
    loss?: {
      day?: string;
      week?: string;
      month?: string;
    };
    stake?: {
      day?: string;
      week?: string;
      month?: string;
    };
  };
  raiseAfterHours?: number;
  realityCheckMinutes?: number;
  identityBefore?: ('deposit' | 'play')[];
}
export interface WalletConfig {
  single?: boolean;
  openingGrant?: string;
  roundSilenceMinutes?: number;
}
export interface CashierConfig {
  /**
   * @maxItems 30
   */
  methods?: {
    id: string;
    provider?: string;
    name:
      | string
      | {
          [k: string]: string;
        };
    icon?: 'bank' | 'card' | 'mobile' | 'wallet';
    deposit?: {
      min?: string;
      max?: string;
      fee?: {
        fixed?: string;
        percent?: string;
      };
      /**
       * @maxItems 8
       */
      suggested?: string[];
      instructions?:
        | string
        | {
            [k: string]: string;
          };
      expiryMinutes?: number;
      /**
       * @maxItems 10
       */
      details?: {
        label:
          | string
          | {
              [k: string]: string;
            };
        value: string;
      }[];
    };
    withdrawal?: {
      min?: string;
      max?: string;
      fee?: {
        fixed?: string;
        percent?: string;
      };
      /**
       * @maxItems 8
       */
      suggested?: string[];
      instructions?:
        | string
        | {
            [k: string]: string;
          };
      /**
       * @minItems 1
       * @maxItems 10
       */
      fields?: {
        key: string;
        label:
          | string
          | {
              [k: string]: string;
            };
        kind?: 'text' | 'number';
        pattern?: string;
      }[];
    };
  }[];
  secondApprovalAbove?: string;
  requireWithdrawPassword?: boolean;
  receiptMinutes?: number;
  uplineDailyLimit?: string;
}
export interface VipConfig {
  /**
   * @maxItems 30
   */
  levels: {
    key: string;
    name:
      | string
      | {
          [k: string]: string;
        };
    badge?: 'bronze' | 'silver' | 'gold' | 'platinum' | 'emerald' | 'sapphire' | 'ruby' | 'diamond';
    validBet?: string;
    deposits?: string;
    gift?: string;
  }[];
}
export interface RebateConfig {
  rates?: {
    RNG?: string;
    LIVE?: string;
    FISH?: string;
    PVP?: string;
    SPORTS?: string;
    ESPORTS?: string;
    LOTT?: string;
    ELOTT?: string;
    COCKFIGHT?: string;
  };
  levels?: {
    [k: string]: {
      RNG?: string;
      LIVE?: string;
      FISH?: string;
      PVP?: string;
      SPORTS?: string;
      ESPORTS?: string;
      LOTT?: string;
      ELOTT?: string;
      COCKFIGHT?: string;
    };
  };
}
export interface AgentsConfig {
  dividendPeriod?: 'half-month' | 'month';
  carryDeficit?: boolean;
  activeBet?: string;
}
export interface ConnectionsConfig {
  hub88?: {
    url: string;
    operatorId: number;
    brand?: string;
    vendors?: string[];
  };
}
export interface PointsConfig {
  depositRatio?: string;
  playRatio?: string;
  /**
   * @maxItems 8
   */
  exchange?: {
    points: number;
    amount: string;
  }[];
}
