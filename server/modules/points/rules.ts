import type { Selectable } from 'kysely';
import { type ExchangeRow, type PointRules, noPointRules } from '../../../schemas/points.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { roundDown, toDecimal } from '../../../schemas/rules/money.ts';
import { type Tables, json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { isSeeded } from '../merchants/store.ts';
import { lockRollUps } from '../roll-ups/lock.ts';

export type RulesRow = Selectable<Tables['point_rules']>;

export function latestRules({ db, merchant }: Scope): Promise<RulesRow | undefined> {
  const all = db.selectFrom('point_rules').selectAll().where('merchant_id', '=', merchant.id);
  return all.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

export async function currentRules(scope: Scope): Promise<PointRules> {
  return (await latestRules(scope))?.rules ?? noPointRules;
}

/** Gives the ratios under which something earned at any instant. */
export async function readRatios({ db, merchant }: Scope): Promise<(at: Date) => PointRules> {
  const all = db.selectFrom('point_rules').selectAll().where('merchant_id', '=', merchant.id);
  const history = await all.orderBy('id', 'desc').execute();
  return (at) => {
    const row = history.find(({ after_at }) => after_at < at);
    return row?.is_earning ? row.rules : noPointRules;
  };
}

/** In one spelling and order, so that equal rules compare as equal. */
export function tidyRules({ depositRatio, playRatio, exchange }: PointRules): PointRules {
  return {
    depositRatio: String(Number(depositRatio)),
    playRatio: String(Number(playRatio)),
    exchange: exchange
      .map(({ points, amount }) => ({ points, amount: toDecimal(checkedUnits(amount)) }))
      .sort((a, b) => a.points - b.points),
  };
}

/** What is wrong with an exchange table, row by row. */
export function checkExchange(
  rows: readonly ExchangeRow[],
  currency: string,
): { index: number; field: keyof ExchangeRow; message: string }[] {
  return rows.flatMap(({ points, amount }, index): ReturnType<typeof checkExchange> => {
    const units = checkedUnits(amount);
    if (units === 0n || roundDown(units, currency) !== units)
      return [{ index, field: 'amount', message: `"${amount}" is not an amount of ${currency} above zero.` }];
    const isTwice = rows.findIndex((row) => row.points === points) < index;
    return isTwice ? [{ index, field: 'points', message: `Another row costs ${points} points too.` }] : [];
  });
}

/** The rules hold from now on. It needs a transaction, in which no round is counted under the old ones. */
export async function saveRules(scope: Scope, rules: PointRules, { sample = false } = {}): Promise<void> {
  const { db, clock, merchant } = scope;
  await lockRollUps(scope);
  // A new merchant has no past to backdate, and a demo's sample history is played in one.
  const isNew = !(await isSeeded(db, merchant.id));
  await db
    .insertInto('point_rules')
    .values({
      merchant_id: merchant.id,
      after_at: isNew ? new Date(0) : clock(),
      rules: json(tidyRules(rules)),
      is_earning: merchant.flags.includes('pointsMall'),
      sample,
    })
    .execute();
}
