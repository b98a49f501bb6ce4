import type { Extension } from './api/declare.ts';
import type { FeatureId } from './features.ts';
import type { FlagName } from './flags.ts';

export type MemberGroup = 'money' | 'rewards' | 'records' | 'account' | 'safety';

export interface MemberPageEntry {
  /** It comes and goes with this feature, whose namespaces it gets. */
  feature: FeatureId;
  group: MemberGroup;
  /** Needed on top of the feature's own flag. */
  flag?: FlagName;
  /** The calls that it needs beyond the standard ones. Without them it is hidden, or linked by `api.links`. */
  extension?: Extension;
}

/** The pages at `/member/:page`, in the order of the menu. Their screens are in `runtime/app/member-screens.ts`. */
export const memberPages = {
  depositv2: { feature: 'deposit', group: 'money', extension: 'deposits' },
  withdraw: { feature: 'withdraw', group: 'money', extension: 'withdrawals' },
  transferFund: { feature: 'wallet', group: 'money' },
  transferUpline: { feature: 'upline', group: 'money', extension: 'withdrawals' },

  rewardCenter: { feature: 'reward-centre', group: 'rewards', extension: 'activities' },
  missionLeaderboard: { feature: 'missions', group: 'rewards', extension: 'missions' },
  tickets: { feature: 'tickets', group: 'rewards', extension: 'tickets' },
  vip: { feature: 'vip', group: 'rewards', extension: 'vip' },
  manualRebate: { feature: 'rebate', group: 'rewards', extension: 'rebate' },
  bonusDetails: { feature: 'bonuses', group: 'rewards', extension: 'bonuses' },
  referral: { feature: 'referral', group: 'rewards', extension: 'referral' },
  myPoints: { feature: 'points', group: 'rewards', extension: 'points' },

  personalHistoryCopy: { feature: 'records', group: 'records', extension: 'records' },
  bonusBets: { feature: 'records', group: 'records', flag: 'bonuses', extension: 'records' },
  transactionHistory: { feature: 'records', group: 'records', extension: 'records' },
  personalProfit: { feature: 'records', group: 'records', extension: 'records' },
  creditReport: { feature: 'records', group: 'records', extension: 'records' },

  securityCenter: { feature: 'security', group: 'account' },
  messageV2: { feature: 'inbox', group: 'account', extension: 'inbox' },
  feedback: { feature: 'feedback', group: 'account' },

  identity: { feature: 'protection', group: 'account', extension: 'protection' },
  limits: { feature: 'protection', group: 'safety', extension: 'protection' },
  breaks: { feature: 'protection', group: 'safety', extension: 'protection' },
  privacy: { feature: 'protection', group: 'safety', extension: 'protection' },
} as const satisfies Record<string, MemberPageEntry>;

export type MemberPage = keyof typeof memberPages;

export function memberPageByName(page: MemberPage): MemberPageEntry {
  return memberPages[page];
}

/** The menus of a player who is logged in: the member centre's, and the dropdown under the avatar. */
export const memberMenuNames = ['member', 'avatar'] as const;
export type MemberMenuName = (typeof memberMenuNames)[number];

export const defaultMemberMenus = {
  member: ['@memberPages'],
  avatar: [
    'member',
    'securityCenter',
    'transferFund',
    'messageV2',
    'transactionHistory',
    'personalHistoryCopy',
    'agentHome',
  ],
} as const;
