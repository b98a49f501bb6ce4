import { sql } from 'kysely';
import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import type { RebateRates } from '../../../schemas/loyalty.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { json } from '../../db/tables.ts';
import { laneOf, namedVendors } from '../catalogue/vendors.ts';
import type { Scope } from '../members/store.ts';

export interface RateVersion {
  /** 0 until the merchant first has rates. */
  id: number;
  starts_at: Date;
  rates: RebateRates;
  sample: boolean;
}

const beginning = new Date(0);

export async function latestRates({ db, merchant }: Scope): Promise<RateVersion> {
  const all = db.selectFrom('rebate_rates').selectAll().where('merchant_id', '=', merchant.id);
  const latest = await all.orderBy('id', 'desc').limit(1).executeTakeFirst();
  return latest ?? { id: 0, starts_at: beginning, rates: { rates: {}, levels: {} }, sample: false };
}

/** The version that was in force at this time and all later ones, the latest first. */
export async function ratesSince({ db, merchant }: Scope, since: Date): Promise<RateVersion[]> {
  const { rows } = await sql<RateVersion>`
    select * from rebate_rates where merchant_id = ${merchant.id} and id >= (
      select coalesce(max(id), 0) from rebate_rates where merchant_id = ${merchant.id} and starts_at <= ${since}
    ) order by id desc`.execute(db);
  return rows;
}

/**
 * Call it under the merchant's lock. The rates hold for rounds that settle from now on. Only a merchant's very
 * first may hold `fromTheStart`, which a demo's sample history needs.
 */
export async function publishRates(
  { db, clock, merchant }: Scope,
  rates: RebateRates,
  { sample = false, fromTheStart = false } = {},
): Promise<void> {
  await db
    .insertInto('rebate_rates')
    .values({
      merchant_id: merchant.id,
      starts_at: fromTheStart ? beginning : clock(),
      rates: json(rates),
      sample,
    })
    .execute();
}

/** Without a `vendors` key, a production brand may get games of any category from its catalogue. */
export function offeredCategories(merchant: ResolvedMerchant): GameCategory[] {
  const isOpen = !merchant.vendors && merchant.mode === 'production';
  const lanes = namedVendors(merchant).flatMap((vendor) =>
    vendor.categories.map((category) => laneOf(merchant, vendor, { category })),
  );
  return gameCategories.filter(
    (name) =>
      (isOpen || lanes.includes(name)) && (name !== 'COCKFIGHT' || merchant.flags.includes('cockfight')),
  );
}
