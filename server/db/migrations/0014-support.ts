export const support: string[] = [];
