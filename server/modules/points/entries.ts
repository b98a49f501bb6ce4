import { type Expression, type RawBuilder, sql } from 'kysely';
import type { PointKind } from '../../../schemas/points.ts';
import type { RewardSource } from '../../../schemas/rewards.ts';
import type { Pot } from '../../db/point-tables.ts';
import { type Db, json } from '../../db/tables.ts';

interface Change {
  memberId: number;
  kind: PointKind;
  at: Date;
  reference?: string;
  source?: RewardSource;
}

/** Whole points, or an amount in units and the ratio at which it earns. */
export type PointsChange = Change & ({ points: number } | { amount: bigint; ratio: string });

/**
 * The one way in which points change. It adds to the running totals, fractions too, and writes an entry wherever
 * a total's whole points moved. The pot `play` needs the roll-ups' lock, and the others their member's.
 */
export async function addPoints(db: Db, pot: Pot, changes: readonly PointsChange[]): Promise<void> {
  const rows = changes.map(({ memberId, ...change }, place) => ({
    ...change,
    member_id: memberId,
    place,
    amount: 'amount' in change ? String(change.amount) : null,
  }));
  await sql`
    with batch as (
      select *, coalesce(points, amount * 0.00001 * ratio::numeric) as exact
      from jsonb_to_recordset(${json(rows)}) as given (place integer, member_id integer, kind text, at timestamptz,
        reference text, source text, points bigint, amount numeric, ratio text)
    ), added as (
      insert into point_totals as known (member_id, pot, exact)
      select member_id, ${pot}, sum(exact) from batch group by 1
      on conflict (member_id, pot) do update set exact = known.exact + excluded.exact
      returning member_id, exact as total
    ), running as (
      select *, total - sum(exact) over (partition by member_id order by place desc) as earlier
      from batch join added using (member_id)
    )
    insert into point_entries (member_id, pot, kind, points, at, reference, source, amount, ratio)
    select member_id, ${pot}, kind, floor(earlier + exact) - floor(earlier), at, reference, source, amount, ratio
    from running where floor(earlier + exact) <> floor(earlier) order by place`.execute(db);
}

/** A member's points, as a value in a query. */
export function pointsHeld(memberId: number | Expression<number>): RawBuilder<bigint> {
  return sql`(select coalesce(sum(floor(exact)), 0)::bigint from point_totals
    where point_totals.member_id = ${memberId})`;
}

/** Call `drainRounds` first, for the latest play to count. */
export async function pointsOf(db: Db, memberId: number): Promise<number> {
  const { points } = await db.selectNoFrom(pointsHeld(memberId).as('points')).executeTakeFirstOrThrow();
  return Number(points);
}
