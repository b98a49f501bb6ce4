import type { RebateRates, VipBadge, VipLevel } from '../../schemas/loyalty.ts';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { sampleAmount } from './sample-amount.ts';

const levels: readonly [
  badge: VipBadge,
  en: string,
  bn: string,
  validBet: number,
  deposits: number,
  gift: number,
][] = [
  ['bronze', 'Bronze', 'ব্রোঞ্জ', 25, 0, 1],
  ['silver', 'Silver', 'সিলভার', 500, 20, 5],
  ['gold', 'Gold', 'গোল্ড', 2500, 200, 20],
  ['platinum', 'Platinum', 'প্লাটিনাম', 10_000, 1000, 60],
  ['ruby', 'Ruby', 'রুবি', 30_000, 3000, 150],
  ['diamond', 'Diamond', 'ডায়মন্ড', 100_000, 10_000, 500],
];

export function sampleVipLevels(merchant: ResolvedMerchant): VipLevel[] {
  return levels.map(([badge, en, bn, validBet, deposits, gift]) => ({
    key: badge,
    name: { en, bn },
    badge,
    validBet: sampleAmount(merchant, validBet),
    deposits: sampleAmount(merchant, deposits),
    gift: { kind: 'cash', amount: sampleAmount(merchant, gift) },
  }));
}

/** The house's edge is thinnest at tables, so they give the least back. */
function ratesOf(machines: string, sports: string, tables: string): RebateRates['rates'] {
  return {
    RNG: machines,
    FISH: machines,
    LOTT: machines,
    ELOTT: machines,
    SPORTS: sports,
    ESPORTS: sports,
    COCKFIGHT: sports,
    LIVE: tables,
    PVP: tables,
  };
}

export const sampleRebateRates: RebateRates = {
  rates: ratesOf('0.4', '0.3', '0.2'),
  levels: {
    bronze: ratesOf('0.5', '0.35', '0.25'),
    silver: ratesOf('0.6', '0.4', '0.3'),
    gold: ratesOf('0.7', '0.5', '0.35'),
    platinum: ratesOf('0.8', '0.6', '0.4'),
    ruby: ratesOf('1', '0.7', '0.5'),
    diamond: ratesOf('1.2', '0.8', '0.6'),
  },
};
