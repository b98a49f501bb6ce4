import type { Selectable } from 'kysely';
import type { MallItem } from '../../../schemas/api/points.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { pointLimits } from '../../../schemas/points.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { roundDown, toBalance } from '../../../schemas/rules/money.ts';
import type { ItemDraft, StockedItem } from '../../../schemas/staff/points.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { Chips } from '../../db/point-tables.ts';
import { type Tables, json } from '../../db/tables.ts';
import { checkOrigin } from '../../origins.ts';
import { readWording } from '../content/staff-input.ts';
import type { Scope } from '../members/store.ts';
import { readReward } from '../rewards/read-reward.ts';

export type ItemRow = Selectable<Tables['mall_items']>;

export function listItems({ db, merchant }: Scope): Promise<ItemRow[]> {
  const all = db.selectFrom('mall_items').selectAll().where('merchant_id', '=', merchant.id);
  return all.orderBy('points').orderBy('id').execute();
}

/** Take it after the member's lock. */
export function lockItem({ db, merchant }: Scope, id: number): Promise<ItemRow | undefined> {
  const all = db.selectFrom('mall_items').selectAll().where('merchant_id', '=', merchant.id);
  return all.where('id', '=', id).forUpdate().executeTakeFirst();
}

export function itemFactsOf(row: ItemRow, currency: string): Omit<MallItem, 'name' | 'description'> {
  const { id, revision, type, picture, points } = row;
  return {
    id,
    revision,
    type,
    picture,
    points,
    image: row.image ?? undefined,
    amount: toBalance(row.amount, currency),
    stock: row.stock ?? undefined,
    needsAddress: row.needs_address,
    reward: row.reward ?? undefined,
  };
}

export function describeStocked(row: ItemRow, currency: string): StockedItem {
  const { name, description, is_listed: isListed } = row;
  return { ...itemFactsOf(row, currency), name, description, isListed };
}

function readChips(merchant: ResolvedMerchant, { type, reward, amount }: ItemDraft): Chips | null {
  if (type !== 'chips') return null;
  // Chips for cash would be a deposit that no limit sees.
  if (checkedUnits(amount) > 0n) throw refusedAt('amount', 'Chips cost points alone.');
  const chips = reward && readReward(merchant, 'reward', reward);
  if (!chips || !('amount' in chips)) throw refusedAt('reward.kind', 'Chips pay cash or a bonus.');
  return chips;
}

function readImage(merchant: ResolvedMerchant, typed = ''): string | null {
  const image = typed.trim() || undefined;
  const [problem] = checkOrigin(merchant, 'images', image, 'image');
  if (problem) throw refusedAt('image', `${problem.message} ${problem.hint}`);
  return image ?? null;
}

/** Adds an item, or changes one that its transaction has locked. */
export async function saveItem(scope: Scope, draft: ItemDraft, known?: ItemRow): Promise<ItemRow> {
  const { db, merchant } = scope;
  const amount = checkedUnits(draft.amount);
  if (roundDown(amount, merchant.currency) !== amount)
    throw refusedAt('amount', `This is finer than ${merchant.currency} can be paid in.`);
  const columns = {
    type: draft.type,
    name: json(readWording(merchant, 'name', draft.name)),
    description: json(readWording(merchant, 'description', draft.description, { optional: true })),
    picture: draft.picture,
    image: readImage(merchant, draft.image),
    points: draft.points,
    amount,
    stock: draft.stock ?? null,
    needs_address: draft.needsAddress && draft.type !== 'chips',
    reward: json(readChips(merchant, draft)),
    is_listed: draft.isListed,
  };
  if (known) {
    const changed = db.updateTable('mall_items').set({ ...columns, revision: known.revision + 1 });
    return changed.where('id', '=', known.id).returningAll().executeTakeFirstOrThrow();
  }
  if ((await listItems(scope)).length >= pointLimits.items)
    throw new CallFailure('invalid-request', `The mall holds ${pointLimits.items} items. Delete one first.`);
  const added = db.insertInto('mall_items').values({ merchant_id: merchant.id, ...columns });
  return added.returningAll().executeTakeFirstOrThrow();
}
