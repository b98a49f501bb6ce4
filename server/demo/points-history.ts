import type { ItemPicture, RedemptionStatus } from '../../schemas/points.ts';
import type { Member, Scope } from '../modules/members/store.ts';
import { approveRedemption, rejectRedemption } from '../modules/points/decisions.ts';
import { pointsOf } from '../modules/points/entries.ts';
import { listItems } from '../modules/points/items.ts';
import { redeemItem } from '../modules/points/redeem.ts';
import { giveReward } from '../modules/rewards/give-reward.ts';

const welcomePoints = 10_000;

/** By the number of the sitting. Those of `player` are 2, 11, 20 and so on. */
const orders: Partial<Record<number, [ItemPicture, RedemptionStatus]>> = {
  11: ['mug', 'approved'],
  29: ['shirt', 'rejected'],
  38: ['voucher', 'in-process'],
  45: ['backpack', 'in-process'],
};

/** Makes the redemption that goes with a sitting, if it has one, in that sitting's transaction. */
export async function makeSampleRedemption(scope: Scope, { id }: Member, sitting: number): Promise<void> {
  const [picture, status] = orders[sitting] ?? [];
  if (!picture || !scope.merchant.flags.includes('pointsMall')) return;
  const gift = { kind: 'points', points: welcomePoints } as const;
  const giving = await giveReward(scope, id, gift, { key: 'sample-points', source: 'staff' });
  if (giving === 'blocked' || giving === 'switched-off') return;
  // Staff may have changed the samples by now.
  const points = await pointsOf(scope.db, id);
  const item = (await listItems(scope)).find(
    (one) => one.picture === picture && one.revision === 1 && one.is_listed && one.stock !== 0,
  );
  if (!item || item.points > points || item.amount > 0n || item.reward) return;

  const row = await redeemItem(scope, {
    key: `sample:${sitting}`,
    memberId: id,
    itemId: item.id,
    revision: item.revision,
    quantity: 1,
    address: '1 Sample Street, Demo Town',
  });
  if (status === 'approved')
    await approveRedemption(scope, row, 'Sent by post. This is a demo, so no parcel comes.');
  if (status === 'rejected') await rejectRedemption(scope, row, 'Please write your size under the address.');
}
