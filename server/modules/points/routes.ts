import type { Redemption, pointCalls } from '../../../schemas/api/points.ts';
import { flagOfReward } from '../../../schemas/rewards.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { duringDays, readPage } from '../../db/lists.ts';
import { clientKey } from '../ledger/client-key.ts';
import type { Scope } from '../members/store.ts';
import { demandWithdrawPassword } from '../members/withdraw-password.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { pointsOf } from './entries.ts';
import { type ItemRow, itemFactsOf, listItems } from './items.ts';
import { describeRedemption, listPointChanges } from './records.ts';
import { type RedemptionRow, convertPoints, redeemItem } from './redeem.ts';
import { currentRules } from './rules.ts';

async function spend(
  context: CallContext,
  call: 'redeemPoints' | 'convertPoints',
  paymentPassword: string | undefined,
  work: (transaction: Scope, caller: { key: string; memberId: number }) => Promise<RedemptionRow>,
): Promise<Redemption> {
  const { member } = sessionOf(context);
  const caller = { key: clientKey(context, call, member.id), memberId: member.id };
  await demandWithdrawPassword(context, member, paymentPassword);
  await drainRounds(context);
  const row = await context.db.transaction().execute((db) => work({ ...context, db }, caller));
  return describeRedemption(row, context.merchant, context.say);
}

function isOnOffer({ isOn }: CallContext, { is_listed, reward }: ItemRow): boolean {
  const flag = reward && flagOfReward(reward);
  return is_listed && (!flag || isOn(flag));
}

export const pointHandlers: Handlers<keyof typeof pointCalls> = {
  pointsConfig: (_request, context) => currentRules(context),

  async mallItems(_request, context) {
    const { say, merchant } = context;
    return (await listItems(context))
      .filter((row) => isOnOffer(context, row))
      .map((row) => ({
        ...itemFactsOf(row, merchant.currency),
        name: say(row.name),
        description: say(row.description),
      }));
  },

  async pointsBalance(_request, context) {
    await drainRounds(context);
    return { points: await pointsOf(context.db, sessionOf(context).member.id) };
  },

  redeemPoints: ({ itemId, revision, quantity, receivingAddress, paymentPassword }, context) =>
    spend(context, 'redeemPoints', paymentPassword, (scope, caller) =>
      redeemItem(scope, { ...caller, itemId, revision, quantity, address: receivingAddress }),
    ),

  convertPoints: ({ points, amount, units, paymentPassword }, context) =>
    spend(context, 'convertPoints', paymentPassword, (scope, caller) =>
      convertPoints(scope, { ...caller, points, amount, quantity: units }),
    ),

  redemptions({ status, from, to, ...page }, context) {
    const { db, merchant, say } = context;
    let query = db
      .selectFrom('redemptions')
      .selectAll()
      .where('member_id', '=', sessionOf(context).member.id)
      .where(duringDays('applied_at', { from, to }, merchant.timeZone));
    if (status) query = query.where('status', '=', status);
    return readPage(query.orderBy('id', 'desc'), page, (row) => describeRedemption(row, merchant, say));
  },

  pointChanges: (request, context) =>
    listPointChanges(context, sessionOf(context).member.id, request, context.say),
};
