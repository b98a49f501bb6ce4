const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** A ratio as people say it: 0.4 is 2 points per 5. */
export function inWholePoints(ratio: string): { points: number; per: number } {
  const million = 1_000_000;
  const parts = Math.round(Number(ratio) * million);
  const divisor = commonDivisor(parts, million);
  return { points: parts / divisor, per: million / divisor };
}
