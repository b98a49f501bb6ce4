/** The kinds of game that a vendor can offer, in the order that menus list them. */
export const gameCategories = [
  'RNG',
  'LIVE',
  'FISH',
  'PVP',
  'SPORTS',
  'ESPORTS',
  'LOTT',
  'ELOTT',
  'COCKFIGHT',
] as const;
export type GameCategory = (typeof gameCategories)[number];

/** What the lobby can show as a category: MXWIN is a second shelf of slot vendors. */
export const lobbyCategories = [...gameCategories, 'MXWIN'] as const;
export type LobbyCategory = (typeof lobbyCategories)[number];

/** Kinds of slot: machine, jackpot, crash, arcade, mini, scratch card, video poker, table game, bingo. */
export const slotClasses = ['SM', 'JP', 'CRASH', 'AC', 'MINI', 'SC', 'VP', 'TG', 'BG'] as const;
export type SlotClass = (typeof slotClasses)[number];

export const promotionTypes = [
  'sports',
  'live',
  'slots',
  'cards',
  'fish',
  'lotto',
  'rebate',
  'pointsMall',
  'ranking',
  'deposit',
  'app',
  'newbie',
  'others',
] as const;
export type PromotionType = (typeof promotionTypes)[number];

/** The places where a banner can stand. */
export const bannerGroups = ['w_home', 'w_leftmenu', 'w_login', 'w_register', 'w_forget'] as const;
export type BannerGroup = (typeof bannerGroups)[number];

const socialChannels = [
  'facebook',
  'instagram',
  'x',
  'youtube',
  'tiktok',
  'telegram',
  'whatsapp',
  'line',
  'zalo',
] as const;

/** The systems that an operator may have an app of their own for. */
export const appSystems = ['android', 'ios'] as const;
export type AppSystem = (typeof appSystems)[number];

/** `messaging` is a second messaging channel, beside the named ones. */
export const resourceTypes = [...socialChannels, 'messaging', ...appSystems] as const;
export type ResourceType = (typeof resourceTypes)[number];

export const supportTypes = ['LIVECHAT', 'HELPDESK', 'TELEGRAM', 'WHATSAPP'] as const;
export type SupportType = (typeof supportTypes)[number];
