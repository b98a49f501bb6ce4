export const tickets: string[] = [];
