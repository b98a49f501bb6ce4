import { type RawBuilder, sql } from 'kysely';
import { type Day, addDays, countDays, startOfDay } from '../../../schemas/rules/days.ts';
import { duringDays, onDays } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { isPlayerOf } from '../players/find.ts';

export interface Sum {
  /** The day, counted from 0. All days before the first are -1. */
  place: number;
  name:
    | 'registrations'
    | 'firstDeposits'
    | 'deposits'
    | 'withdrawals'
    | 'grossRevenue'
    | 'bonusCost'
    | 'balanceChange';
  amount: string;
}

/** The parts of each day's figures. They come from one statement, so they agree while play goes on. */
export async function readSums({ db, merchant }: Scope, range: { from: Day; to: Day }): Promise<Sum[]> {
  const { id, timeZone } = merchant;
  const starts = Array.from({ length: countDays(range.from, range.to) }, (_, place) =>
    startOfDay(addDays(range.from, place), timeZone).toISOString(),
  );
  const placeAt = (column: string): RawBuilder<number> =>
    sql`width_bucket(${sql.ref(column)}, (select starts from bounds)) - 1`;
  const placeOfDay = sql`greatest(day - ${range.from}::text::date, -1)`;

  // Late wins of a bonus that was given up go from house to house, so no member's roll-up has them: bonus funds are
  // read from the house's own entries. `offset 0` keeps that subquery an index look-up.
  const { rows } = await sql<Sum>`
    with bounds as (select ${starts}::text[]::timestamptz[] as starts),
    credited as (
      select ${placeAt('ended_at')} as place, amount,
        id = (
          select id from deposits as own where own.member_id = deposits.member_id and status = 'credited'
          order by ended_at, id limit 1
        ) as is_first
      from deposits where merchant_id = ${id} and status = 'credited' and ${duringDays('ended_at', range, timeZone)}
    ),
    moved as (
      select ${placeOfDay} as place, kind, amount from money_days
      where merchant_id = ${id} and ${onDays('day', { to: range.to })}
    ),
    parts (place, name, amount) as (
      select ${placeAt('created_at')}, 'registrations', 1::numeric from members
      where ${isPlayerOf(merchant)} and ${duringDays('created_at', range, timeZone)}
      union all select place, 'firstDeposits', 1 from credited where is_first
      union all select place, 'deposits', amount from credited
      union all select place, 'withdrawals', -amount from moved where kind in ('withdrawal-paid', 'withdrawal-refund')
      union all select ${placeOfDay}, 'grossRevenue', amount from revenue_days
      where merchant_id = ${id} and ${onDays('day', range)}
      union all select place, 'bonusCost', amount from moved where kind in ('reward', 'rebate')
      union all select ${placeAt('posted_at')}, 'bonusCost', -amount
      from entries, lateral (select merchant_id, posted_at from transfers where id = transfer_id offset 0) as transfer
      where account = 'bonuses' and merchant_id = ${id} and ${duringDays('posted_at', range, timeZone)}
      union all select place, 'balanceChange', amount from moved
    )
    select place, name, sum(amount)::text as amount from parts group by 1, 2`.execute(db);
  return rows;
}
