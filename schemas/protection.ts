export const limitKinds = ['deposit', 'loss', 'stake'] as const;
export type LimitKind = (typeof limitKinds)[number];

/** Each reaches back from now: 24 hours, 7 days, or one calendar month. */
export const limitPeriods = ['day', 'week', 'month'] as const;
export type LimitPeriod = (typeof limitPeriods)[number];

/** Names one of a player's nine limits. */
export interface LimitName {
  kind: LimitKind;
  period: LimitPeriod;
}

export const breakKinds = ['time-out', 'self-exclusion'] as const;
export type BreakKind = (typeof breakKinds)[number];

/** The lengths that can be chosen, shortest first. `permanent` has no end. */
export const breakLengths = {
  '1-day': { kind: 'time-out', span: { days: 1 } },
  '3-days': { kind: 'time-out', span: { days: 3 } },
  '1-week': { kind: 'time-out', span: { days: 7 } },
  '2-weeks': { kind: 'time-out', span: { days: 14 } },
  '4-weeks': { kind: 'time-out', span: { days: 28 } },
  '6-weeks': { kind: 'time-out', span: { days: 42 } },
  '6-months': { kind: 'self-exclusion', span: { months: 6 } },
  '1-year': { kind: 'self-exclusion', span: { months: 12 } },
  '2-years': { kind: 'self-exclusion', span: { months: 24 } },
  '5-years': { kind: 'self-exclusion', span: { months: 60 } },
  permanent: { kind: 'self-exclusion', span: {} },
} as const satisfies Record<string, { kind: BreakKind; span: { days?: number; months?: number } }>;
export type BreakLength = keyof typeof breakLengths;

/**
 * When a break that starts now ends; null for one that never does. A day that its month lacks runs on into
 * the next.
 */
export function breakEnd(length: BreakLength, now: Date): Date | null {
  if (length === 'permanent') return null;
  const { days = 0, months = 0 }: { days?: number; months?: number } = breakLengths[length].span;
  const end = new Date(now);
  end.setUTCMonth(end.getUTCMonth() + months, end.getUTCDate() + days);
  return end;
}

/** `id-match` is an account whose typed id number, which nobody has checked, is an excluded person's. */
export const blockReasons = [...breakKinds, 'staff', 'id-match'] as const;
export type BlockReason = (typeof blockReasons)[number];

export const documentTypes = ['passport', 'id-card', 'driving-licence'] as const;
export type DocumentType = (typeof documentTypes)[number];

export const identityStatuses = ['none', 'pending', 'approved', 'rejected'] as const;
export type IdentityStatus = (typeof identityStatuses)[number];

/** What a merchant can hold back until a player's identity is approved. */
export const identityGates = ['deposit', 'play'] as const;
export type IdentityGate = (typeof identityGates)[number];

/** What keeps an account from being closed. */
export const closingObstacles = [
  'open-bets',
  'pending-deposit',
  'open-withdrawal',
  'held-money',
  'balance',
] as const;
export type ClosingObstacle = (typeof closingObstacles)[number];

export interface ProtectionSettings {
  /** Decimals, which hold for every player. */
  limits: Partial<Record<LimitKind, Partial<Record<LimitPeriod, string>>>>;
  raiseAfterHours: number;
  realityCheckMinutes: number;
  identityBefore: IdentityGate[];
}

export const defaultProtection: ProtectionSettings = {
  limits: {},
  raiseAfterHours: 24,
  realityCheckMinutes: 60,
  identityBefore: [],
};
