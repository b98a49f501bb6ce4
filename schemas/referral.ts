/** Why a friend earns nobody a reward. Only `blocked` passes, and only staff are told which it is. */
export const referralBars = ['second-account', 'excluded', 'blocked'] as const;
export type ReferralBar = (typeof referralBars)[number];

/** How a referral stands for one of its two sides. */
export const referralStatuses = ['playing', 'ready', 'paid', 'expired', 'ineligible'] as const;
export type ReferralStatus = (typeof referralStatuses)[number];

export const maxReferralDays = 365;
