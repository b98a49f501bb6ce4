import { type PointRules, noPointRules, pointLimits } from '../../../schemas/points.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import type { pointStaffCalls } from '../../../schemas/staff/points.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { BrandContext, StaffHandlers } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import type { Facts } from '../../db/staff-tables.ts';
import { type Audited, audited } from '../audit/audited.ts';
import { requirePlayer } from '../players/find.ts';
import { lockRollUps } from '../roll-ups/lock.ts';
import { approveRedemption, lockRedemption, rejectRedemption } from './decisions.ts';
import { type ItemRow, describeStocked, listItems, lockItem, saveItem } from './items.ts';
import { countRedemptionsWaiting, listRedemptions } from './queue.ts';
import { listPointChanges } from './records.ts';
import { checkExchange, latestRules, saveRules, tidyRules } from './rules.ts';

const changedMeanwhile = (): CallFailure =>
  new CallFailure('already-decided', 'A colleague has changed this meanwhile. Reload the page to see it.');

function ruleFacts({ exchange, ...ratios }: PointRules): Facts {
  return { ...ratios, exchange: exchange.map(({ points, amount }) => `${points} for ${amount}`).join(', ') };
}

function itemFacts({ merchant }: BrandContext, item: ItemRow): Facts {
  return {
    type: item.type,
    points: item.points,
    amount: toBalance(item.amount, merchant.currency),
    stock: item.stock ?? 'no limit',
    listed: item.is_listed,
    ...(item.reward && { pays: `${item.reward.amount} ${item.reward.kind}` }),
  };
}

async function requireItem(context: BrandContext, id: number): Promise<ItemRow> {
  const item = await lockItem(context, id);
  if (!item) throw new CallFailure('not-found', 'This item has been deleted.');
  return item;
}

function decide(
  context: BrandContext,
  id: number,
  status: 'approved' | 'rejected',
  remark = '',
): Promise<Audited<true>> {
  return audited(context, async (transaction) => {
    const row = await lockRedemption(transaction, id);
    await (status === 'approved' ? approveRedemption : rejectRedemption)(transaction, row, remark.trim());
    return {
      subject: `Redemption ${row.reference}`,
      memberId: row.member_id,
      before: { status: row.status },
      after: { status, points: row.points_each * row.quantity },
      // An approval's remark may be a voucher's code.
      reason: status === 'rejected' ? remark : undefined,
      reply: true,
    };
  });
}

export const pointStaffHandlers: StaffHandlers<keyof typeof pointStaffCalls> = {
  async pointRules(_request, context) {
    const row = await latestRules(context);
    return { ...(row?.rules ?? noPointRules), revision: row?.id ?? 0 };
  },

  savePointRules: ({ revision, ...rules }, context) =>
    audited(context, async (transaction) => {
      const [problem] = checkExchange(rules.exchange, context.merchant.currency);
      if (problem) throw refusedAt(`exchange.${problem.index}.${problem.field}`, problem.message);
      await lockRollUps(transaction);
      const known = await latestRules(transaction);
      if ((known?.id ?? 0) !== revision) throw changedMeanwhile();
      await saveRules(transaction, rules);
      return {
        subject: 'Points',
        before: ruleFacts(known?.rules ?? noPointRules),
        after: ruleFacts(tidyRules(rules)),
        reply: true,
      };
    }),

  mallStock: async (_request, context) =>
    (await listItems(context)).map((row) => describeStocked(row, context.merchant.currency)),

  saveMallItem: ({ seen, ...draft }, context) =>
    audited(context, async (transaction) => {
      const known = seen && (await requireItem(transaction, seen.id));
      if (known?.revision !== seen?.revision) throw changedMeanwhile();
      const soldSince = (seen?.stock ?? 0) - (known?.stock ?? 0);
      const stock =
        draft.stock === undefined
          ? undefined
          : Math.min(Math.max(draft.stock - soldSince, 0), pointLimits.stock);
      const item = await saveItem(transaction, { ...draft, stock }, known);
      return {
        subject: forStaff(item.name, context.merchant),
        before: known && itemFacts(context, known),
        after: itemFacts(context, item),
        reply: item.id,
      };
    }),

  deleteMallItem: ({ id }, context) =>
    audited(context, async (transaction) => {
      const item = await requireItem(transaction, id);
      await transaction.db.deleteFrom('mall_items').where('id', '=', id).execute();
      return {
        subject: forStaff(item.name, context.merchant),
        before: itemFacts(context, item),
        reply: true,
      };
    }),

  redemptionQueue: listRedemptions,
  redemptionsWaiting: (_request, context) => countRedemptionsWaiting(context),
  approveRedemption: ({ id, remark }, context) => decide(context, id, 'approved', remark),
  rejectRedemption: ({ id, reason }, context) => decide(context, id, 'rejected', reason),

  async playerPoints({ memberId, ...filter }, context) {
    await requirePlayer(context, memberId);
    return listPointChanges(context, memberId, filter, (text) => forStaff(text, context.merchant));
  },
};
