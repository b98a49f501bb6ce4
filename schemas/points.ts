export const itemTypes = ['goods', 'gift', 'chips'] as const;
export type ItemType = (typeof itemTypes)[number];

export const redemptionTypes = [...itemTypes, 'conversion'] as const;
export type RedemptionType = (typeof redemptionTypes)[number];

export const redemptionStatuses = ['in-process', 'rejected', 'approved'] as const;
export type RedemptionStatus = (typeof redemptionStatuses)[number];

/** Why points changed. A `correction` follows a bet that was rolled back, or changed after it had settled. */
export const pointKinds = [
  'deposit',
  'play',
  'correction',
  'reward',
  'redemption',
  'conversion',
  'refund',
] as const;
export type PointKind = (typeof pointKinds)[number];

/** What the art composer can draw for an item. */
export const itemPictures = [
  'headphones',
  'watch',
  'phone',
  'speaker',
  'mug',
  'shirt',
  'backpack',
  'voucher',
  'gift',
  'football',
  'controller',
  'chips',
  'coins',
  'chest',
] as const;
export type ItemPicture = (typeof itemPictures)[number];

/** One row of the exchange table: so many points buy this much cash. */
export interface ExchangeRow {
  points: number;
  amount: string;
}

/** A ratio is a decimal: the points that one major unit of the currency earns. */
export interface PointRules {
  depositRatio: string;
  playRatio: string;
  exchange: ExchangeRow[];
}

export const noPointRules: PointRules = { depositRatio: '0', playRatio: '0', exchange: [] };

export const ratioPattern = /^\d{1,3}(\.\d{1,6})?$/;

export const pointLimits = {
  points: 1_000_000_000,
  stock: 1_000_000,
  quantity: 99,
  units: 9999,
  exchangeRows: 8,
  items: 200,
  name: 80,
  description: 500,
  address: 500,
} as const;
