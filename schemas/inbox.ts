export const inboxes = ['platform', 'internal'] as const;
/** `platform` holds notices and the operator's texts, and `internal` what a person wrote to the player. */
export type Inbox = (typeof inboxes)[number];

export const maxMessageTitleLength = 120;
export const maxMessageLength = 2000;

/** Whom staff can write to at once. `members` leaves the agents out. */
export const audiences = ['all', 'members', 'agents', 'named'] as const;
export type Audience = (typeof audiences)[number];
export const maxNamedPlayers = 1000;

/** What a notice's wording can name. */
export interface NoticeDetails {
  /** A decimal in the merchant's currency. */
  amount?: string;
  /** An ISO instant. */
  time?: string;
  /** Another member's account name, or a masked number or address. */
  name?: string;
  /** What staff wrote. It is shown under the wording, as it was typed. */
  reason?: string;
}

export interface NoticeKindEntry {
  tone: 'good' | 'bad' | 'neutral';
  /** The member page that it is about, or with a leading slash any other route. */
  page: string;
  /** The details that its wording names. */
  needs?: readonly (keyof NoticeDetails)[];
  /** It promotes play, so a blocked or excluded player never gets it. */
  marketing?: true;
}

/** Each kind is worded under `notice` in `locales/<tag>/inbox.json`. */
export const noticeKinds = {
  'deposit-credited': { tone: 'good', page: 'depositv2', needs: ['amount'] },
  'deposit-expired': { tone: 'neutral', page: 'depositv2', needs: ['amount'] },
  'deposit-held': { tone: 'neutral', page: 'depositv2', needs: ['amount'] },
  'deposit-refunded': { tone: 'neutral', page: 'depositv2', needs: ['amount'] },
  'deposit-failed': { tone: 'bad', page: 'depositv2', needs: ['amount'] },

  'withdrawal-approved': { tone: 'good', page: 'withdraw', needs: ['amount'] },
  'withdrawal-rejected': { tone: 'bad', page: 'withdraw', needs: ['amount'] },
  'withdrawal-paid': { tone: 'good', page: 'withdraw', needs: ['amount'] },
  'dispute-settled': { tone: 'good', page: 'withdraw', needs: ['amount'] },
  'dispute-refunded': { tone: 'good', page: 'withdraw', needs: ['amount'] },
  'dispute-rejected': { tone: 'bad', page: 'withdraw', needs: ['amount'] },
  'payout-account-added': { tone: 'neutral', page: 'withdraw', needs: ['name'] },
  'upline-sent': { tone: 'neutral', page: 'transactionHistory', needs: ['amount', 'name'] },
  'upline-received': { tone: 'good', page: 'transactionHistory', needs: ['amount', 'name'] },
  'redemption-approved': { tone: 'good', page: 'myPoints', needs: ['name'] },
  'redemption-rejected': { tone: 'bad', page: 'myPoints', needs: ['name'] },

  'cash-received': { tone: 'good', page: 'transactionHistory', needs: ['amount'] },
  'bonus-received': { tone: 'good', page: 'bonusDetails', needs: ['amount'] },
  'points-received': { tone: 'good', page: 'myPoints' },
  'ticket-received': { tone: 'good', page: 'tickets' },
  'bonus-converted': { tone: 'good', page: 'bonusDetails', needs: ['amount'] },
  'bonus-expired': { tone: 'neutral', page: 'bonusDetails', needs: ['amount'] },
  'bonus-cancelled': { tone: 'bad', page: 'bonusDetails', needs: ['amount'] },
  'referral-earned': { tone: 'good', page: 'referral', marketing: true },
  'application-approved': { tone: 'good', page: 'rewardCenter', marketing: true },
  'application-rejected': { tone: 'bad', page: 'rewardCenter' },

  'affiliate-approved': { tone: 'good', page: '/agentHome' },
  'affiliate-rejected': { tone: 'bad', page: '/agent' },
  'contract-offered': { tone: 'neutral', page: '/agentHome', needs: ['name'] },
  'contract-accepted': { tone: 'good', page: '/agentHome', needs: ['name'] },
  'contract-rejected': { tone: 'bad', page: '/agentHome', needs: ['name'] },
  'contract-withdrawn': { tone: 'neutral', page: '/agentHome', needs: ['name'] },
  'contract-terminated': { tone: 'bad', page: '/agentHome', needs: ['name', 'time'] },
  'contract-cascaded': { tone: 'bad', page: '/agentHome', needs: ['name', 'time'] },
  'commission-paid': { tone: 'good', page: '/agentHome/agentRevenueReport', needs: ['amount'] },

  'password-changed': { tone: 'neutral', page: 'securityCenter' },
  'withdraw-password-changed': { tone: 'neutral', page: 'securityCenter' },
  'mobile-changed': { tone: 'neutral', page: 'securityCenter', needs: ['name'] },
  'email-changed': { tone: 'neutral', page: 'securityCenter', needs: ['name'] },

  'question-answered': { tone: 'neutral', page: 'feedback' },
  'feedback-answered': { tone: 'neutral', page: 'feedback' },
  'chat-answered': { tone: 'neutral', page: '/chat' },

  'identity-approved': { tone: 'good', page: 'identity' },
  'identity-rejected': { tone: 'bad', page: 'identity' },
  'limit-lowered': { tone: 'neutral', page: 'limits', needs: ['amount'] },
  'time-out': { tone: 'neutral', page: 'breaks', needs: ['time'] },
  'self-exclusion': { tone: 'neutral', page: 'breaks', needs: ['time'] },
  'permanent-exclusion': { tone: 'neutral', page: 'breaks' },
} as const satisfies Record<string, NoticeKindEntry>;

export type NoticeKind = keyof typeof noticeKinds;

export function noticeKindByName(kind: NoticeKind): NoticeKindEntry {
  return noticeKinds[kind];
}
