const range = 5;

/** The page numbers to offer: the first, the last, and `range` of them around the current one. */
export function pageWindow(current: number, total: number): number[] {
  const first = Math.max(1, Math.min(current - Math.floor(range / 2), total - range + 1));
  const around = Array.from({ length: Math.min(range, total) }, (_, index) => first + index);
  return [...new Set([1, ...around, total])];
}
