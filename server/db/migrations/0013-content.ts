export const content: string[] = [];
