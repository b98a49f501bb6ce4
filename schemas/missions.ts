export const missionPeriods = ['day', 'week', 'once'] as const;
export type MissionPeriod = (typeof missionPeriods)[number];

/** What a mission adds up. A round counts when it has a valid bet, and a deposit for what it credited. */
export const missionMeasures = ['valid-bet', 'rounds', 'deposits'] as const;
export type MissionMeasure = (typeof missionMeasures)[number];

export const missionLimits = { current: 50, rounds: 1_000_000, title: 80, text: 300 } as const;
