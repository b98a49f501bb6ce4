import type { ContractKind, ContractTerms, Tier } from '../contracts.ts';
import { checkedUnits } from './fees.ts';
import { partsPerMillion } from './rebate.ts';

/** What a team has reached in a period. */
export interface Reached {
  validBet: bigint;
  netRevenue: bigint;
  activeMembers: bigint;
}

export interface TermsProblem {
  code: 'rate-out-of-range' | 'tiers-out-of-order' | 'above-own-rate' | 'below-own-bet' | 'wrong-shape';
  /** Such as `tiers.1.rate`. */
  field: string;
}

const rateNames = ['rate', 'lossRate'] as const;
const thresholdNames = ['validBet', 'netRevenue', 'activeMembers'] as const;
const wholePpm = 1_000_000n;

function thresholdsOf({ validBet, netRevenue = '0', activeMembers }: Tier): Reached {
  return {
    validBet: checkedUnits(validBet),
    netRevenue: checkedUnits(netRevenue),
    activeMembers: BigInt(activeMembers),
  };
}

/** The index of the highest tier whose thresholds are all met, or -1. A threshold of 0 asks for nothing. */
export function tierReached({ tiers }: ContractTerms, reached: Reached): number {
  return tiers
    .map(thresholdsOf)
    .map((needed) => thresholdNames.every((name) => needed[name] === 0n || reached[name] >= needed[name]))
    .lastIndexOf(true);
}

function hasShape(kind: ContractKind, { tiers, singleBet }: ContractTerms): boolean {
  const isRealtime = kind === 'realtime';
  const fits = (tier: Tier): boolean =>
    (tier.lossRate !== undefined) === isRealtime &&
    (tier.netRevenue === undefined || kind === 'dividend') &&
    !(isRealtime && Object.values(thresholdsOf(tier)).some((needed) => needed > 0n));
  return (singleBet !== undefined) === isRealtime && (!isRealtime || tiers.length === 1) && tiers.every(fits);
}

/** The field in which a tier does not rise from the one before it. */
function findDisorder(before: Tier, tier: Tier): string | undefined {
  const [low, high] = [thresholdsOf(before), thresholdsOf(tier)];
  const falling = thresholdNames.find((name) => high[name] < low[name]);
  if (falling) return falling;
  if (thresholdNames.every((name) => high[name] === low[name])) return 'validBet';
  return partsPerMillion(tier.rate) > partsPerMillion(before.rate) ? undefined : 'rate';
}

/** Where these terms give more than the offerer's own. An agent's own rate is that of their highest tier. */
export function findExcess(terms: ContractTerms, own: ContractTerms): TermsProblem | undefined {
  for (const [index, tier] of terms.tiers.entries()) {
    const name = rateNames.find(
      (rate) => partsPerMillion(tier[rate]) > partsPerMillion(own.tiers.at(-1)?.[rate]),
    );
    if (name) return { code: 'above-own-rate', field: `tiers.${index}.${name}` };
  }
  const countsMore = checkedUnits(terms.singleBet ?? '0') < checkedUnits(own.singleBet ?? '0');
  return countsMore ? { code: 'below-own-bet', field: 'singleBet' } : undefined;
}

/** The first fault of an offer. The house has no terms of its `own`. */
export function findTermsProblem(
  kind: ContractKind,
  terms: ContractTerms,
  own?: ContractTerms,
): TermsProblem | undefined {
  if (terms.tiers.length === 0 || !hasShape(kind, terms)) return { code: 'wrong-shape', field: 'tiers' };
  for (const [index, tier] of terms.tiers.entries()) {
    const paysNothing = rateNames.every((name) => partsPerMillion(tier[name]) === 0n);
    const outOfRange = paysNothing
      ? 'rate'
      : rateNames.find((name) => partsPerMillion(tier[name]) > wholePpm);
    if (outOfRange) return { code: 'rate-out-of-range', field: `tiers.${index}.${outOfRange}` };
    const before = terms.tiers[index - 1];
    const disorder = before && findDisorder(before, tier);
    if (disorder) return { code: 'tiers-out-of-order', field: `tiers.${index}.${disorder}` };
  }
  return own && findExcess(terms, own);
}
