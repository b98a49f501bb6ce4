import { sql } from 'kysely';
import { json } from '../../db/tables.ts';
import type { RoundConsumer } from '../roll-ups/settled-rounds.ts';

export const countRevenue: RoundConsumer = async ({ db, merchant }, rounds) => {
  const results = rounds.map(({ day, sign, stake, payout }) => ({
    day,
    amount: String(sign * (stake - payout)),
  }));
  await sql`
    insert into revenue_days as known
    select ${merchant.id}, day, sum(amount)
    from jsonb_to_recordset(${json(results)}) as results (day date, amount numeric) group by day
    on conflict (merchant_id, day) do update set amount = known.amount + excluded.amount`.execute(db);
};
