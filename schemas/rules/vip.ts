import type { VipTotals } from '../loyalty.ts';
import { checkedUnits } from './fees.ts';

export const vipMeasures = ['validBet', 'deposits'] as const;
export type VipMeasure = (typeof vipMeasures)[number];
export type VipUnits = Record<VipMeasure, bigint>;

export function vipUnits({ validBet, deposits }: VipTotals): VipUnits {
  return { validBet: checkedUnits(validBet), deposits: checkedUnits(deposits) };
}

/** The highest level whose thresholds are both met, counted from 1. Below the first it is 0. */
export function vipRank(thresholds: readonly VipUnits[], totals: VipUnits): number {
  return thresholds.findLastIndex((least) => vipMeasures.every((name) => totals[name] >= least[name])) + 1;
}

/** A level must ask no less than the one below in either measure, and more in one. This names where it does not. */
export function findDisorder(below: VipTotals, level: VipTotals): VipMeasure | 'same' | undefined {
  const [low, high] = [vipUnits(below), vipUnits(level)];
  if (vipMeasures.every((name) => high[name] === low[name])) return 'same';
  return vipMeasures.find((name) => high[name] < low[name]);
}
