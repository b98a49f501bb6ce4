import type { Access } from './api/declare.ts';
import type { LobbyCategory } from './categories.ts';
import type { FlagName } from './flags.ts';
import { keysOf } from './keys.ts';
import type { MemberPage } from './member-pages.ts';

/** The lists that a merchant's `menus` can set. `home` is the order of the home page's sections. */
export const menuNames = ['header', 'side', 'home', 'footer', 'floating'] as const;
export type MenuName = (typeof menuNames)[number];

export interface FeatureRoute {
  path: string;
  /** Needed on top of the feature's own flag. */
  flag?: FlagName;
  /** Who may open it; anyone, unless set. */
  access?: Access;
  /** Its screen is a dialog, over the page that it was opened from or else over home. */
  overPage?: true;
  /** Its screen is a game, which has the whole window: no header, menus or footer. */
  gamePage?: true;
  /** Its screen draws a frame of its own, in place of the lobby's. */
  ownFrame?: true;
  /** Other spellings, which redirect here and keep the query. */
  aliases?: readonly string[];
}

export interface BuiltInEntry {
  /** The menus that may hold it. */
  menus: readonly MenuName[];
  /** Where it leads; an entry without a path opens a dialog, or is a section of the home page. */
  path?: string;
  /** Needed on top of the feature's own flag. */
  flag?: FlagName;
  /** Shown only while this category has a vendor. */
  category?: LobbyCategory;
  /** Shown only while status lists its path among the sections that have content. */
  isSection?: true;
}

export interface Feature {
  /** Without a flag or a setting, the feature is in every site. With both, either will do. */
  flag?: FlagName;
  /** In a site when this list in its config has an item. */
  setting?: 'pages' | 'scripts';
  /** Its files under `locales/<tag>/`, fetched on first use. Every page holds `common` already. */
  namespaces?: readonly string[];
  routes?: readonly FeatureRoute[];
  entries?: Readonly<Record<string, BuiltInEntry>>;
}

const links = ['header', 'side', 'footer', 'floating'] as const;
const linksAndHome = [...links, 'home'] as const;

/**
 * One entry per folder of `runtime/features/`. The router, the menus, the choice of chunks and the config
 * checks all read this table. A menu key that starts with `@` stands for several entries.
 */
export const features = {
  home: {
    routes: [{ path: '/' }, { path: '/index' }, { path: '/index.html' }, { path: '/home' }],
    entries: {
      home: { menus: links, path: '/' },
      hero: { menus: ['home'] },
      categories: { menus: ['home'] },
      vendors: { menus: ['home'] },
      '@categories': { menus: ['header', 'side', 'home'] },
    },
  },
  catalogue: {},
  'game-list': {
    routes: [
      { path: '/hot', flag: 'hotGames' },
      { path: '/rng' },
      { path: '/live' },
      { path: '/fish' },
      { path: '/pvp' },
      { path: '/mxwin' },
    ],
    entries: {
      hot: { menus: linksAndHome, path: '/hot', flag: 'hotGames' },
      rng: { menus: linksAndHome, path: '/rng', category: 'RNG' },
      live: { menus: linksAndHome, path: '/live', category: 'LIVE' },
      fish: { menus: linksAndHome, path: '/fish', category: 'FISH' },
      pvp: { menus: linksAndHome, path: '/pvp', category: 'PVP' },
      mxwin: { menus: linksAndHome, path: '/mxwin', category: 'MXWIN' },
    },
  },
  'game-centre': {
    routes: [
      { path: '/sports' },
      { path: '/esports' },
      { path: '/lott' },
      { path: '/elott' },
      { path: '/cockfight', flag: 'cockfight' },
    ],
    entries: {
      sports: { menus: linksAndHome, path: '/sports', category: 'SPORTS' },
      esports: { menus: linksAndHome, path: '/esports', category: 'ESPORTS' },
      lott: { menus: linksAndHome, path: '/lott', category: 'LOTT' },
      elott: { menus: linksAndHome, path: '/elott', category: 'ELOTT' },
      cockfight: { menus: linksAndHome, path: '/cockfight', category: 'COCKFIGHT', flag: 'cockfight' },
    },
  },
  launch: {
    namespaces: ['launch', 'wallet'],
    routes: [{ path: '/seamless', access: 'session', gamePage: true }],
  },
  lottery: {
    namespaces: ['lottery', 'launch', 'wallet'],
    routes: [
      { path: '/lottery', access: 'session', gamePage: true, aliases: ['/lottert'] },
      { path: '/vnLottery', access: 'session', gamePage: true, aliases: ['/vnlottery'] },
      { path: '/seaLottery', access: 'session', gamePage: true, aliases: ['/sealottery'] },
    ],
  },
  wallet: { namespaces: ['wallet'] },
  records: { namespaces: ['records', 'table'] },
  deposit: { namespaces: ['deposit', 'wallet', 'refusals', 'fields', 'table'] },
  withdraw: { namespaces: ['withdraw', 'wallet'] },
  upline: { flag: 'transferUpline', namespaces: ['upline', 'wallet'] },
  'reward-centre': { flag: 'rewardCenter', namespaces: ['activities', 'reward', 'auth'] },
  tickets: { flag: 'tickets', namespaces: ['tickets', 'reward'] },
  'red-envelope': { flag: 'redEnvelope' },
  'golden-egg': { flag: 'goldenEgg' },
  'prize-wheel': { flag: 'prizeWheel' },
  vip: { flag: 'vip', namespaces: ['vip', 'reward'] },
  rebate: { flag: 'rebate', namespaces: ['rebate', 'reward'] },
  bonuses: { flag: 'bonuses', namespaces: ['bonuses', 'reward'] },
  referral: { flag: 'referral', namespaces: ['referral', 'reward'] },
  favourites: {
    flag: 'favourites',
    namespaces: ['favourites'],
    routes: [{ path: '/favorite', access: 'member' }],
    entries: { favourites: { menus: links, path: '/favorite' } },
  },
  recent: {
    flag: 'recentGames',
    namespaces: ['recent'],
    routes: [{ path: '/recent', access: 'member' }],
    entries: { recent: { menus: links, path: '/recent' } },
  },
  winners: {
    flag: 'winners',
    namespaces: ['winners'],
    routes: [{ path: '/winners' }],
    entries: { winners: { menus: linksAndHome, path: '/winners' } },
  },
  points: {
    flag: 'pointsMall',
    namespaces: ['points', 'reward', 'wallet', 'fields', 'table'],
    routes: [{ path: '/pointMall' }],
    entries: { pointsMall: { menus: links, path: '/pointMall' } },
  },
  jackpot: { flag: 'jackpot', namespaces: ['jackpot'], entries: { jackpot: { menus: ['home'] } } },
  missions: { flag: 'missions', namespaces: ['missions', 'reward'] },
  leaderboard: {
    flag: 'leaderboard',
    namespaces: ['leaderboard', 'reward'],
    routes: [{ path: '/leaderboard' }],
    entries: { leaderboard: { menus: links, path: '/leaderboard' } },
  },
  search: {
    flag: 'search',
    namespaces: ['search'],
    routes: [{ path: '/search' }],
    entries: { search: { menus: linksAndHome, path: '/search' } },
  },
  promotions: {
    flag: 'promotions',
    namespaces: ['promotions'],
    routes: [{ path: '/promotions' }],
    entries: { promotions: { menus: linksAndHome, path: '/promotions' } },
  },
  notices: {
    flag: 'notices',
    entries: {
      notices: { menus: ['side', 'footer', 'floating', 'home'] },
      announcements: { menus: ['side', 'footer', 'floating'] },
    },
  },
  popups: { flag: 'popups' },
  download: {
    flag: 'appDownload',
    namespaces: ['download'],
    routes: [{ path: '/down' }],
    entries: { download: { menus: links, path: '/down' } },
  },
  support: {
    entries: {
      support: { menus: ['side', 'footer', 'floating'] },
      '@social': { menus: ['floating'] },
    },
  },
  feedback: { flag: 'feedback', namespaces: ['feedback', 'fields', 'table'] },
  'live-chat': {
    flag: 'liveChat',
    namespaces: ['chat', 'fields'],
    routes: [{ path: '/chat', overPage: true }],
    entries: { liveChat: { menus: ['side', 'footer', 'floating'], path: '/chat' } },
  },
  pages: {
    setting: 'pages',
    routes: [{ path: '/pages/:slug' }],
    entries: { '@pages': { menus: ['header', 'side', 'footer'] } },
  },
  articles: {
    flag: 'articles',
    namespaces: ['articles'],
    routes: [{ path: '/news' }, { path: '/news/:key' }, { path: '/blog' }, { path: '/blog/:key' }],
    entries: {
      news: { menus: links, path: '/news', isSection: true },
      blog: { menus: links, path: '/blog', isSection: true },
    },
  },
  info: {
    flag: 'infoPages',
    namespaces: ['info'],
    routes: [{ path: '/partner' }, { path: '/contact' }, { path: '/info/:key' }],
    entries: {
      partner: { menus: links, path: '/partner', isSection: true },
      contact: { menus: links, path: '/contact', isSection: true },
      '@info': { menus: links },
    },
  },
  session: { namespaces: ['session', 'member'] },
  auth: { namespaces: ['auth', 'fields'] },
  login: { namespaces: ['login', 'auth', 'fields'], routes: [{ path: '/login', overPage: true }] },
  registration: {
    namespaces: ['registration', 'auth', 'fields', 'session'],
    routes: [
      { path: '/register', overPage: true },
      { path: '/activate', overPage: true },
    ],
  },
  reset: { namespaces: ['reset', 'auth', 'fields'], routes: [{ path: '/resetPassword', overPage: true }] },
  member: {
    // Its pages have forms and tables, whose messages are fetched once here.
    namespaces: ['member', 'fields', 'table'],
    routes: [
      { path: '/member', access: 'member', overPage: true },
      { path: '/member/:page', access: 'member', overPage: true },
    ],
  },
  security: { namespaces: ['security', 'auth', 'fields'] },
  inbox: { namespaces: ['inbox'] },
  protection: { namespaces: ['protection', 'refusals', 'wallet', 'fields'] },
  'play-watch': { namespaces: ['watch'] },
  help: {
    namespaces: ['help'],
    routes: [
      { path: '/help', overPage: true },
      { path: '/helpmc', overPage: true },
    ],
    entries: { help: { menus: links, path: '/help' }, terms: { menus: links, path: '/help#term' } },
  },
  agent: {
    flag: 'agent',
    namespaces: ['agent', 'member', 'fields', 'table'],
    routes: [
      { path: '/agent' },
      { path: '/agentHome', access: 'agent', ownFrame: true },
      { path: '/agentHome/:page', access: 'agent', ownFrame: true },
    ],
    entries: { agent: { menus: links, path: '/agent' } },
  },
  contracts: { flag: 'agentContracts', namespaces: ['contracts', 'wallet', 'fields', 'table'] },
  team: { flag: 'agent', namespaces: ['team', 'agent', 'contracts', 'records', 'fields', 'table'] },
  income: { flag: 'agent', namespaces: ['contracts', 'wallet', 'fields', 'table'] },
  consent: { flag: 'analytics', setting: 'scripts', namespaces: ['consent'] },
  analytics: { flag: 'analytics' },
} as const satisfies Record<string, Feature>;

export type FeatureId = keyof typeof features;

type EntryKeys<Of> = Of extends { entries: infer Entries } ? keyof Entries : never;
export type MenuKey = EntryKeys<(typeof features)[FeatureId]>;

/** The side menu also takes the member centre and its pages, which show to a player who is logged in. */
export type MemberKey = MemberPage | 'member';

export const defaultMenus: Readonly<Record<MenuName, readonly (MenuKey | MemberKey)[]>> = {
  header: ['home', 'promotions', '@categories'],
  side: [
    'home',
    'promotions',
    'rewardCenter',
    'manualRebate',
    'hot',
    'favourites',
    'recent',
    '@categories',
    'pointsMall',
    'winners',
    'leaderboard',
    'announcements',
    'download',
    'liveChat',
    'support',
  ],
  home: [
    'hero',
    'notices',
    'categories',
    'search',
    'hot',
    'rng',
    'jackpot',
    'winners',
    '@categories',
    'promotions',
    'vendors',
  ],
  footer: [
    '@pages',
    '@info',
    'news',
    'blog',
    'partner',
    'agent',
    'contact',
    'help',
    'terms',
    'promotions',
    'notices',
    'support',
  ],
  floating: ['support', '@social'],
};

export function featureById(id: FeatureId): Feature {
  return features[id];
}

/** Whether a site has a feature, given its flags and the lists in its config. */
export function hasFeature(
  id: FeatureId,
  isOn: (flag: FlagName) => boolean,
  settings: Partial<Record<'pages' | 'scripts', readonly unknown[]>>,
): boolean {
  const { flag, setting } = featureById(id);
  if (!flag && !setting) return true;
  return Boolean((flag && isOn(flag)) || (setting && settings[setting]?.length));
}

const ownedEntries = new Map(
  keysOf(features).flatMap((feature) =>
    Object.entries(featureById(feature).entries ?? {}).map(
      ([key, entry]) => [key, { feature, entry }] as const,
    ),
  ),
);

/** A built-in menu entry and the feature that owns it; undefined for an unknown key. */
export function findEntry(key: string): { feature: FeatureId; entry: BuiltInEntry } | undefined {
  return ownedEntries.get(key);
}
