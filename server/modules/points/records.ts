import { sql } from 'kysely';
import type { CallReply, CallRequest } from '../../../schemas/api/calls.ts';
import type { PointChange, Redemption } from '../../../schemas/api/points.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Text } from '../../../schemas/text.ts';
import { duringDays, readPage } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { exact } from '../records/figures.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { pointsHeld, pointsOf } from './entries.ts';
import type { RedemptionRow } from './redeem.ts';

type Say = (text: Text) => string;

export function describeRedemption(row: RedemptionRow, merchant: ResolvedMerchant, say: Say): Redemption {
  const { reference, type, status, quantity, payout, payout_account, points_each, amount_each } = row;
  const money = (units: bigint): string => exact(units, merchant);
  const stands = status !== 'rejected';
  return {
    reference,
    type,
    status,
    appliedAt: row.applied_at.toISOString(),
    pointsRequired: points_each,
    changedPoints: stands ? -points_each * quantity : 0,
    pointsBalance: Number(row.points_balance),
    remark: row.remark ?? undefined,
    receivingAddress: row.address ?? undefined,
    ...(row.name
      ? { name: say(row.name), quantity }
      : {
          units: quantity,
          pointsRatio: { points: points_each, amount: money((payout ?? 0n) / BigInt(quantity)) },
        }),
    ...(amount_each > 0n && {
      amountRequired: money(amount_each),
      paidAccount: 'cash',
      paidAmount: money(stands ? -amount_each * BigInt(quantity) : 0n),
    }),
    ...(payout !== null &&
      payout_account && {
        redeemAmount: money(payout),
        paidAccount: payout_account,
        paidAmount: money(payout),
      }),
  };
}

/** An entry's balance is today's, less all that came after it, so the latest page reads the fewest rows. */
export async function listPointChanges(
  scope: Scope,
  memberId: number,
  { kind, from, to, ...page }: CallRequest<'pointChanges'>,
  say: Say,
): Promise<CallReply<'pointChanges'>> {
  const { db, merchant } = scope;
  await drainRounds(scope);
  const later = sql`sum(points) over (order by at desc, id desc rows unbounded preceding) - points`;
  const entries = db
    .selectFrom('point_entries')
    .selectAll()
    .select(sql<bigint>`(${pointsHeld(memberId)} - (${later}))::bigint`.as('balance'))
    .where('member_id', '=', memberId)
    .where(duringDays('at', { from }, merchant.timeZone));
  let query = db
    .selectFrom(entries.as('entry'))
    .leftJoin('redemptions', 'redemptions.reference', 'entry.reference')
    .selectAll('entry')
    .select('redemptions.name')
    .where(duringDays('entry.at', { from, to }, merchant.timeZone));
  if (kind) query = query.where('entry.kind', '=', kind);

  const listed = await readPage(
    query.orderBy('entry.at', 'desc').orderBy('entry.id', 'desc'),
    page,
    (row): PointChange => ({
      id: String(row.id),
      at: row.at.toISOString(),
      kind: row.kind,
      changedPoints: Number(row.points),
      pointsBalance: Number(row.balance),
      reference: row.reference ?? undefined,
      name: row.name ? say(row.name) : undefined,
      source: row.source ?? undefined,
      amount: row.amount === null ? undefined : exact(row.amount, merchant),
      pointsRatio: row.ratio ?? undefined,
    }),
  );
  return { ...listed, balance: await pointsOf(db, memberId) };
}
