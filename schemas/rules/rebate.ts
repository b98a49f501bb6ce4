import { type CategoryRates, type RebateRates, maxRebatePercent } from '../loyalty.ts';
import { checkedUnits } from './fees.ts';
import { unitsPerMajor } from './money.ts';

export const percentPattern = '^\\d{1,2}(\\.\\d{1,4})?$';

const million = 1_000_000n;

export function isRebateRate(percent: string): boolean {
  return new RegExp(percentPattern).test(percent) && Number(percent) <= maxRebatePercent;
}

export function partsPerMillion(percent = '0'): bigint {
  return (checkedUnits(percent) * million) / (100n * unitsPerMajor);
}

/** Rebate accrues in micros, which are units times parts per million, so no bet rounds. This rounds a sum down. */
export function microsToUnits(micros: bigint): bigint {
  return (micros - (((micros % million) + million) % million)) / million;
}

/** The rates in force at each rank, from 0. */
export function ratesByRank(
  { rates, levels }: RebateRates,
  ladder: readonly { key: string }[],
): CategoryRates[] {
  const own = new Map(Object.entries(levels));
  const byRank = [rates];
  for (const { key } of ladder) byRank.push({ ...byRank.at(-1), ...own.get(key) });
  return byRank;
}
