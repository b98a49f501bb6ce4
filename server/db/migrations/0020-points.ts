export const points: string[] = [];
