export const activityStatuses = [
  'coming-soon',
  'join',
  'applying',
  'process',
  'joined',
  'claim',
  'claimed',
  'rejected',
  'issued',
  'close',
] as const;
export type ActivityStatus = (typeof activityStatuses)[number];

/** Those that are stored. The others follow from the clock, the places and the condition. */
export const entryStatuses = ['applying', 'process', 'joined', 'claimed', 'rejected', 'issued'] as const;
export type EntryStatus = (typeof entryStatuses)[number];

/** Why an activity is closed to a player. */
export const closures = ['ended', 'full', 'first-deposit-made'] as const;
export type Closure = (typeof closures)[number];

/**
 * What a player must do for the reward. Amounts are decimals. With `percent`, the reward is that share of the
 * deposit, and its own amount is the most that is paid.
 */
export type Condition =
  | { kind: 'none' | 'contact' }
  | { kind: 'deposit' | 'first-deposit'; amount: string; percent?: number }
  | { kind: 'valid-bet'; amount: string };

export const conditionKinds = ['none', 'deposit', 'first-deposit', 'valid-bet', 'contact'] as const;

export function percentOf(condition: Condition): number | undefined {
  return 'percent' in condition ? condition.percent : undefined;
}

export const contactChannels = ['whatsapp', 'zalo'] as const;
export type ContactChannel = (typeof contactChannels)[number];

export const activityLimits = {
  comment: 140,
  pictures: 3,
  title: 80,
  summary: 200,
  percent: 1000,
  places: 10_000_000,
} as const;

/** In code points, as every field's length is. */
export function commentLength(comment: string): number {
  return Array.from(comment.trim()).length;
}
