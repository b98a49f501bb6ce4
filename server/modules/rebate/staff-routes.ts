import { sql } from 'kysely';
import { maxRebatePercent } from '../../../schemas/loyalty.ts';
import { isRebateRate, microsToUnits, ratesByRank } from '../../../schemas/rules/rebate.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { onDays, readPage } from '../../db/lists.ts';
import { requirePlayer } from '../players/find.ts';
import { exact } from '../records/figures.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { changeSetup } from '../switches/change-setup.ts';
import { readLadder, requireLevel } from '../vip/ladder.ts';
import { plainName } from '../vip/place-level.ts';
import { describeBalance } from './balance.ts';
import { latestRates, offeredCategories, publishRates } from './rates.ts';

const sums = [
  sql<string>`coalesce(sum(valid_bet), 0)`.as('bet'),
  sql<string>`coalesce(sum(accrued_micros), 0)`.as('micros'),
] as const;

export const rebateStaffHandlers: StaffHandlers<
  'rebateRates' | 'setRebateRates' | 'rebateDays' | 'playerRebate'
> = {
  async rebateRates(_request, context) {
    const { merchant } = context;
    const { id, rates } = await latestRates(context);
    const levels = context.isOn('vip') ? (await readLadder(context)).levels : [];
    const own = new Map(Object.entries(rates.levels));
    const rows = ratesByRank(rates, levels).map((inForce, rank) => {
      const level = levels[rank - 1];
      if (!level) return { own: rates.rates, inForce };
      return {
        level: level.key,
        name: plainName(merchant, level.name),
        own: own.get(level.key) ?? {},
        inForce,
      };
    });
    return { revision: id, categories: offeredCategories(merchant), rows };
  },

  async setRebateRates({ level: key, revision, rates: after }, context) {
    for (const [category, percent] of Object.entries(after)) {
      if (!isRebateRate(percent))
        throw refusedAt(`rates.${category}`, `Enter a percentage from 0 to ${maxRebatePercent}.`);
    }
    await drainRounds(context);
    return changeSetup(context, async (transaction) => {
      const { id, rates } = await latestRates(transaction);
      if (id !== revision)
        throw new CallFailure(
          'already-decided',
          'A colleague has changed the rates. Reload the page and try again.',
        );
      if (key === undefined) {
        await publishRates(transaction, { ...rates, rates: after });
        return { subject: 'Base rates', before: rates.rates, after };
      }
      const { name } = requireLevel((await readLadder(transaction)).levels, key);
      await publishRates(transaction, { ...rates, levels: { ...rates.levels, [key]: after } });
      return {
        subject: plainName(context.merchant, name),
        before: new Map(Object.entries(rates.levels)).get(key),
        after,
      };
    });
  },

  async rebateDays({ memberId, ...request }, context) {
    if (memberId !== undefined) await requirePlayer(context, memberId);
    await drainRounds(context);
    const ofBrand = context.db
      .selectFrom('rebate_days')
      .where('merchant_id', '=', context.merchant.id)
      .where(onDays('day', request));
    const chosen = memberId === undefined ? ofBrand : ofBrand.where('member_id', '=', memberId);
    const figures = ({
      bet,
      micros,
    }: Record<'bet' | 'micros', string>): Record<'validBet' | 'accrued', string> => ({
      validBet: exact(bet, context.merchant),
      accrued: exact(microsToUnits(BigInt(micros)), context.merchant),
    });
    const days = chosen
      .select(['day', sql<number>`count(distinct member_id)::integer`.as('players'), ...sums])
      .groupBy('day')
      .orderBy('day', 'desc');
    return {
      ...(await readPage(days, request, ({ day, players, ...sum }) => ({ day, players, ...figures(sum) }))),
      totals: figures(await chosen.select(sums).executeTakeFirstOrThrow()),
    };
  },

  async playerRebate({ memberId }, context) {
    await requirePlayer(context, memberId);
    await drainRounds(context);
    return describeBalance(context, memberId);
  },
};
