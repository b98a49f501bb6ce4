export const bonuses: string[] = [];
