/** The roots of the flag tree. Turning one off turns off every flag below it. */
export const flagGroups = ['GAMES', 'CONTENT', 'SITE', 'ACCOUNTS', 'REWARDS'] as const;

export interface Flag {
  /** The node's name in the server's tree. */
  modId: string;
  /** The `modId` of the group or flag above it. */
  parent: string;
  default: boolean;
  /** Every platform knows this node, so a tree without it means off. Other missing nodes follow the config. */
  standard?: true;
}

/** Every switch that a merchant's `flags` can set. Their descriptions are in `config/flags.schema.json`. */
export const flags = {
  search: { modId: 'GAMESEARCH', parent: 'GAMES', default: true },
  hotGames: { modId: 'HOTGAMES', parent: 'GAMES', default: true },
  cockfight: { modId: 'COCKFIGHT', parent: 'GAMES', default: false },
  bingo: { modId: 'BINGO', parent: 'GAMES', default: false },
  favourites: { modId: 'FAVORITES', parent: 'GAMES', default: true },
  recentGames: { modId: 'RECENTGAMES', parent: 'GAMES', default: true },
  winners: { modId: 'WINNERS', parent: 'GAMES', default: true },
  jackpot: { modId: 'JACKPOT', parent: 'GAMES', default: true },
  promotions: { modId: 'PROMOTIONS', parent: 'CONTENT', default: true },
  notices: { modId: 'NOTICES', parent: 'CONTENT', default: true },
  popups: { modId: 'POPUPS', parent: 'CONTENT', default: true },
  articles: { modId: 'ARTICLES', parent: 'CONTENT', default: true },
  infoPages: { modId: 'INFOPAGES', parent: 'CONTENT', default: true },
  appDownload: { modId: 'APPDOWNLOAD', parent: 'CONTENT', default: true },
  feedback: { modId: 'FEEDBACK', parent: 'CONTENT', default: true },
  liveChat: { modId: 'LIVECHAT', parent: 'CONTENT', default: true },
  themeSwitch: { modId: 'THEMESWITCH', parent: 'SITE', default: true },
  analytics: { modId: 'ANALYTICS', parent: 'SITE', default: false },
  usernameRegistration: { modId: 'USERNAMEREG3', parent: 'ACCOUNTS', default: true, standard: true },
  mobileRegistration: { modId: 'MOBILENUMREG3', parent: 'ACCOUNTS', default: false, standard: true },
  mobileRegistrationPassword: {
    modId: 'MOBILENUMPASSREG3',
    parent: 'MOBILENUMREG3',
    default: false,
    standard: true,
  },
  registrationSmsCode: { modId: 'REGMOBVERF3', parent: 'ACCOUNTS', default: false, standard: true },
  smsLogin: { modId: 'MOBILEVERCODELOGIN3', parent: 'ACCOUNTS', default: false, standard: true },
  loginCountryCode: { modId: 'LOGINCOUNTRYCODE', parent: 'ACCOUNTS', default: false },
  passwordResetBySms: { modId: 'CHNGPASSVERIF3', parent: 'ACCOUNTS', default: false, standard: true },
  passwordExpiry: { modId: 'PASSWORDEXPIRY', parent: 'ACCOUNTS', default: false },
  socialLogin: { modId: 'SOCIALLOGIN', parent: 'ACCOUNTS', default: false },
  freePlay: { modId: 'FREEPLAY', parent: 'ACCOUNTS', default: true },
  agent: { modId: 'AGENT', parent: 'ACCOUNTS', default: false },
  agentContracts: { modId: 'AGENTPOLICY3', parent: 'AGENT', default: false, standard: true },
  agentDividend: { modId: 'AGENTDIVIDEND', parent: 'AGENTPOLICY3', default: true },
  agentDailySalary: { modId: 'AGENTDAILYSALARY', parent: 'AGENTPOLICY3', default: true },
  agentHourlySalary: { modId: 'AGENTHOURLYSALARY', parent: 'AGENTPOLICY3', default: true },
  agentRealtimeSalary: { modId: 'AGENTREALTIMESALARY', parent: 'AGENTPOLICY3', default: true },
  transferUpline: { modId: 'TRANSFERUPLINE', parent: 'ACCOUNTS', default: false },
  rewardCenter: { modId: 'REWARDCENTER', parent: 'REWARDS', default: true },
  bonuses: { modId: 'BONUSES', parent: 'REWARDS', default: true },
  vip: { modId: 'VIP', parent: 'REWARDS', default: true },
  pointsMall: { modId: 'POINTSMALL', parent: 'REWARDS', default: false },
  rebate: { modId: 'REBATE', parent: 'REWARDS', default: true },
  referral: { modId: 'REFERRAL', parent: 'REWARDS', default: true },
  missions: { modId: 'MISSIONS', parent: 'REWARDS', default: true },
  leaderboard: { modId: 'LEADERBOARD', parent: 'REWARDS', default: true },
  tickets: { modId: 'TICKETS', parent: 'REWARDS', default: true },
  redEnvelope: { modId: 'REDENVELOPE', parent: 'TICKETS', default: true },
  goldenEgg: { modId: 'GOLDENEGG', parent: 'TICKETS', default: true },
  prizeWheel: { modId: 'PRIZEWHEEL', parent: 'TICKETS', default: true },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

/** The module of the calls that no switch can turn off, such as status. */
export const ungatedModId = 'SYSTEM';

export type ModId = (typeof flags)[FlagName]['modId'] | (typeof flagGroups)[number] | typeof ungatedModId;

export interface FlagNode {
  modId: string;
  /** Only `'1'` is on. */
  enabled: string;
  childrenNodes?: FlagNode[];
}
