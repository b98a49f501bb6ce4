import { sql } from 'kysely';
import { buildFlagTree, isFlagOn } from '../../../schemas/rules/flags.ts';
import type { FlagName, ModId } from '../../../schemas/flags.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { lockName } from '../../db/lock.ts';
import { type Db, type Services, json } from '../../db/tables.ts';
import { refuseErrors } from '../../problem.ts';
import type { Scope } from '../members/store.ts';
import { type Settings, checkSettings, defaultSettings } from './settings.ts';

/** Waits for any other change of this merchant's setup, and keeps the next waiting until the transaction ends. */
export function lockMerchant(transaction: Db, merchantId: string): Promise<void> {
  return lockName(transaction, `merchant:${merchantId}`);
}

/** Runs `work` in a transaction that no other change of this merchant's setup overlaps, on any server. */
export function changeMerchant<Result>(
  { db, clock }: Services,
  merchantId: string,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await lockMerchant(transaction, merchantId);
    return work({ db: transaction, clock });
  });
}

export async function ensureMerchant({ db, clock }: Services, id: string): Promise<void> {
  await db
    .insertInto('merchants')
    .values({ id, created_at: clock(), seeded_at: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isSeeded(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom('merchants').select('seeded_at').where('id', '=', id).executeTakeFirst();
  return Boolean(row?.seeded_at);
}

export async function markSeeded({ db, clock }: Services, id: string): Promise<void> {
  await db.updateTable('merchants').set({ seeded_at: clock() }).where('id', '=', id).execute();
}

export interface MerchantState {
  settings: Settings;
  switchedOff: string[];
}

/** Read for every call, in one round trip, so that a change made on one server holds on all at once. */
export async function readMerchantState(db: Db, id: string): Promise<MerchantState> {
  const { rows } = await sql<{ settings: Partial<Settings> | null; switched_off: string[] | null }>`
    select (select jsonb_object_agg(key, value) from settings where merchant_id = ${id}) as settings,
      (select jsonb_agg(mod_id) from switched_off_modules where merchant_id = ${id}) as switched_off`.execute(
    db,
  );
  const [row] = rows;
  return { settings: { ...defaultSettings, ...row?.settings }, switchedOff: row?.switched_off ?? [] };
}

/** Which flags are on just now, for work outside a call. */
export async function readFlags({ db, merchant }: Scope): Promise<(flag: FlagName) => boolean> {
  const { switchedOff } = await readMerchantState(db, merchant.id);
  const switches = { ceiling: merchant.flags, tree: buildFlagTree(merchant.flags, switchedOff) };
  return (flag) => isFlagOn(flag, switches);
}

/** The keys that have a row. Any other has its default. */
export async function storedSettings(db: Db, id: string): Promise<string[]> {
  const rows = await db.selectFrom('settings').select('key').where('merchant_id', '=', id).execute();
  return rows.map(({ key }) => key);
}

export async function saveSettings(
  { db, clock }: Services,
  merchant: ResolvedMerchant,
  settings: Partial<Settings>,
): Promise<void> {
  refuseErrors(checkSettings(merchant, settings));
  for (const [key, value] of Object.entries(settings)) {
    const change = { value: json(value), updated_at: clock() };
    await db
      .insertInto('settings')
      .values({ merchant_id: merchant.id, key, ...change })
      .onConflict((conflict) => conflict.columns(['merchant_id', 'key']).doUpdateSet(change))
      .execute();
  }
}

/** Switches a module off, or hands it back to the config. */
export async function setSwitchedOff(db: Db, merchantId: string, modId: ModId, off: boolean): Promise<void> {
  if (off) {
    await db
      .insertInto('switched_off_modules')
      .values({ merchant_id: merchantId, mod_id: modId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  } else {
    await db
      .deleteFrom('switched_off_modules')
      .where('merchant_id', '=', merchantId)
      .where('mod_id', '=', modId)
      .execute();
  }
}
