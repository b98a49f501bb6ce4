export const activities: string[] = [];
