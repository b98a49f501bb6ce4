export const loyalty: string[] = [];
