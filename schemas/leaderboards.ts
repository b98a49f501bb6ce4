export const boardPeriods = ['day', 'week', 'month'] as const;
export type BoardPeriod = (typeof boardPeriods)[number];

export const boardLimits = {
  current: 10,
  title: 80,
  text: 300,
  /** How many places a board lists, and so the most that can have a prize. */
  listed: 50,
  /** A player's own place is counted this far, so that no read walks the whole board. */
  counted: 1000,
} as const;
