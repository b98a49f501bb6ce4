export const missions: string[] = [];
