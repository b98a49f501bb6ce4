import type { Selectable } from 'kysely';
import type { Rebate, RebateClaim, rebateCalls } from '../../../schemas/api/rebate.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { partsPerMillion, ratesByRank } from '../../../schemas/rules/rebate.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { readPage } from '../../db/lists.ts';
import { type Tables, json } from '../../db/tables.ts';
import { isBlocked } from '../bets/blocks.ts';
import { clientKey } from '../ledger/client-key.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { exact } from '../records/figures.ts';
import { claimReward } from '../rewards/give-reward.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { readStanding } from '../vip/standing.ts';
import { describeBalance, readBalance } from './balance.ts';
import { latestRates, offeredCategories } from './rates.ts';

type ClaimRow = Selectable<Tables['rebate_claims']>;

function describeClaim(scope: Scope, { id, claimed_at, amount }: ClaimRow): RebateClaim {
  return { id, claimedAt: claimed_at.toISOString(), amount: exact(amount, scope.merchant) };
}

async function claimRebate(scope: Scope, memberId: number, key: string): Promise<ClaimRow> {
  const { db, clock, merchant } = scope;
  await lockMember(db, memberId);
  const own = db.selectFrom('rebate_claims').selectAll().where('member_id', '=', memberId);
  const earlier = await own.where('key', '=', key).executeTakeFirst();
  if (earlier) return earlier;

  const { totals, claimable: amount } = await readBalance(scope, memberId);
  if (amount === 0n) throw new CallFailure('offer-changed', 'There is no rebate to claim.');
  const claim = await db
    .insertInto('rebate_claims')
    .values({
      merchant_id: merchant.id,
      member_id: memberId,
      key,
      amount,
      totals: json(totals),
      claimed_at: clock(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await claimReward(
    scope,
    memberId,
    { kind: 'cash', amount: toDecimal(amount) },
    { key: `rebate:${claim.id}`, source: 'rebate' },
  );
  return claim;
}

async function describeRates(
  context: CallContext,
  memberId: number,
): Promise<Pick<Rebate, 'categories' | 'tiers' | 'tier'>> {
  const { levels, rank } = context.isOn('vip')
    ? await readStanding(context, memberId)
    : { levels: [], rank: 0 };
  const byRank = ratesByRank((await latestRates(context)).rates, levels);
  return {
    categories: offeredCategories(context.merchant).filter((name) =>
      byRank.some((rates) => partsPerMillion(rates[name]) > 0n),
    ),
    tiers: byRank.map((rates, index) => {
      const level = levels[index - 1];
      return { level: level && context.say(level.name), rates };
    }),
    tier: rank,
  };
}

export const rebateHandlers: Handlers<keyof typeof rebateCalls> = {
  async rebate(_request, context) {
    const { id } = sessionOf(context).member;
    await drainRounds(context);
    const balance = await describeBalance(context, id);
    if (await isBlocked(context, id))
      return { ...balance, isBlocked: true, categories: [], tiers: [], tier: 0 };
    return { ...balance, isBlocked: false, ...(await describeRates(context, id)) };
  },

  async claimRebate(_request, context) {
    const { id } = sessionOf(context).member;
    const key = clientKey(context, 'claimRebate', id);
    await drainRounds(context);
    return describeClaim(
      context,
      await context.db.transaction().execute((db) => claimRebate({ ...context, db }, id, key)),
    );
  },

  rebateClaims(request, context) {
    const { id } = sessionOf(context).member;
    const claims = context.db
      .selectFrom('rebate_claims')
      .selectAll()
      .where('member_id', '=', id)
      .orderBy('id', 'desc');
    return readPage(claims, request, (claim) => describeClaim(context, claim));
  },
};
