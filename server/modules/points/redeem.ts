// What a player does with points. Each needs a transaction, which a refusal undoes.
import type { Selectable } from 'kysely';
import type { ExchangeRow } from '../../../schemas/points.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toDecimal, unitsPerMajor } from '../../../schemas/rules/money.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import type { Chips } from '../../db/point-tables.ts';
import { type Tables, json } from '../../db/tables.ts';
import { isBlocked } from '../bets/blocks.ts';
import { spendCash } from '../ledger/spend-cash.ts';
import { randomText } from '../members/create.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { addPoints, pointsOf } from './entries.ts';
import { lockItem } from './items.ts';
import { currentRules } from './rules.ts';

export type RedemptionRow = Selectable<Tables['redemptions']>;

interface Order {
  /** The client's, through `clientKey`. */
  key: string;
  memberId: number;
  quantity: number;
}

export interface ItemOrder extends Order {
  itemId: number;
  revision: number;
  address?: string | undefined;
}

/** What one of the order's quantity costs and pays. */
type Offer = Pick<RedemptionRow, 'type' | 'item_id' | 'name' | 'points_each' | 'amount_each' | 'address'> & {
  chips: Chips | null;
};

/** An amount on the wire has at most 13 whole digits. */
const tooLarge = 10n ** 13n * unitsPerMajor;

const offerChanged = (): CallFailure =>
  new CallFailure('offer-changed', 'This offer has changed or ended. Load it again.');

async function buy(scope: Scope, order: Order, contents: string, offer: Offer): Promise<RedemptionRow> {
  const { db, clock, merchant } = scope;
  const { key, memberId, quantity } = order;
  const { chips, ...facts } = offer;
  const points = offer.points_each * quantity;
  const price = offer.amount_each * BigInt(quantity);
  const payout = chips ? checkedUnits(chips.amount) * BigInt(quantity) : 0n;
  const left = (await pointsOf(db, memberId)) - points;
  if (left < 0) throw new CallFailure('not-enough-points', `This needs ${-left} more points.`);
  if (price >= tooLarge || payout >= tooLarge)
    throw new CallFailure('amount-out-of-range', 'That is too much at once.');

  const reference = `P${randomText(10).toUpperCase()}`;
  const at = clock();
  const kind = offer.type === 'conversion' ? 'conversion' : 'redemption';
  await addPoints(db, 'other', [{ memberId, kind, at, reference, points: -points }]);
  if (price > 0n) {
    await spendCash(scope, {
      key: `redemption:${reference}`,
      kind: 'redemption',
      reference,
      memberId,
      amount: price,
      to: { memberId, account: 'hold' },
    });
  }
  if (chips) {
    const reward = { ...chips, amount: toDecimal(payout) };
    await claimReward(scope, memberId, reward, { key: `mall:${reference}`, source: 'mall' });
  }
  return db
    .insertInto('redemptions')
    .values({
      ...facts,
      merchant_id: merchant.id,
      member_id: memberId,
      reference,
      key,
      contents,
      quantity,
      name: json(offer.name),
      points_balance: BigInt(left),
      applied_at: at,
      ...(chips
        ? { status: 'approved', decided_at: at, payout, payout_account: chips.kind }
        : { status: 'in-process' }),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** A repeat is looked for first, so it succeeds whatever has changed since. */
async function spendOnce(
  scope: Scope,
  order: Order,
  contents: string,
  takeOffer: () => Promise<Offer>,
): Promise<RedemptionRow> {
  const { db } = scope;
  await lockMember(db, order.memberId);
  const own = db.selectFrom('redemptions').selectAll().where('member_id', '=', order.memberId);
  const earlier = await own.where('key', '=', order.key).executeTakeFirst();
  if (earlier?.contents === contents) return earlier;
  if (earlier) throw new CallFailure('key-reused', 'This Idempotency-Key was used for another request.');
  if (await isBlocked(scope, order.memberId))
    throw new CallFailure('play-blocked', 'Points cannot be spent during a break. They do not expire.');
  return buy(scope, order, contents, await takeOffer());
}

export function redeemItem(scope: Scope, order: ItemOrder): Promise<RedemptionRow> {
  const { itemId, quantity } = order;
  const address = order.address?.trim() ?? '';
  return spendOnce(scope, order, `${quantity} of ${itemId} to ${address}`, async () => {
    const item = await lockItem(scope, itemId);
    if (!item?.is_listed || item.revision !== order.revision) throw offerChanged();
    if (item.needs_address && !address) throw invalidFields({ receivingAddress: 'required' });
    // A cap is a term of one bonus, and would cut several that were paid as one.
    if (item.reward?.kind === 'bonus' && quantity > 1)
      throw new CallFailure('invalid-request', 'A bonus is redeemed one at a time.');
    if (item.stock !== null) {
      if (item.stock < quantity) throw new CallFailure('out-of-stock', `The stock is down to ${item.stock}.`);
      const stock = item.stock - quantity;
      await scope.db.updateTable('mall_items').set({ stock }).where('id', '=', itemId).execute();
    }
    return {
      type: item.type,
      item_id: itemId,
      name: item.name,
      points_each: item.points,
      amount_each: item.amount,
      address: item.needs_address ? address : null,
      chips: item.reward,
    };
  });
}

export function convertPoints(scope: Scope, order: Order & ExchangeRow): Promise<RedemptionRow> {
  const { points, quantity } = order;
  const amount = toDecimal(checkedUnits(order.amount));
  return spendOnce(scope, order, `${quantity} of ${points} for ${amount}`, async () => {
    const { exchange } = await currentRules(scope);
    if (!exchange.some((row) => row.points === points && row.amount === amount)) throw offerChanged();
    return {
      type: 'conversion',
      item_id: null,
      name: null,
      points_each: points,
      amount_each: 0n,
      address: null,
      chips: { kind: 'cash', amount },
    };
  });
}
