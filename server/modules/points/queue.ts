import { sql } from 'kysely';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import type { QueuedRedemption } from '../../../schemas/staff/points.ts';
import type { StaffContext } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { duringMerchantDays, readPage } from '../../db/lists.ts';
import { blockedNow } from '../bets/blocks.ts';
import { pointsHeld } from './entries.ts';
import { describeRedemption } from './records.ts';

export async function listRedemptions(
  { status, search, from, to, ...page }: StaffRequest<'redemptionQueue'>,
  context: StaffContext,
): Promise<StaffReply<'redemptionQueue'>> {
  const { db, merchants } = context;
  const memberId = sql.ref<number>('members.id');
  const columns = { merchant: 'redemptions.merchant_id', time: 'applied_at' };
  let query = db
    .selectFrom('redemptions')
    .innerJoin('members', 'members.id', 'member_id')
    .selectAll('redemptions')
    .select([
      'members.account as player',
      pointsHeld(memberId).as('points_now'),
      blockedNow(context, memberId).as('is_blocked'),
    ])
    .where(duringMerchantDays(columns, { from, to }, merchants));
  if (status) query = query.where('redemptions.status', '=', status);
  if (search) {
    query = query.where((row) =>
      row.or([
        row('members.account', '=', foldAccountName(search)),
        row('reference', '=', search.toUpperCase()),
      ]),
    );
  }
  const ordered = query.orderBy('redemptions.id', status === 'in-process' ? 'asc' : 'desc');
  const { rows, hasMore } = await readPage(ordered, page, (row): QueuedRedemption[] =>
    merchants
      .filter(({ id }) => id === row.merchant_id)
      .map((merchant) => ({
        ...describeRedemption(row, merchant, (text) => forStaff(text, merchant)),
        id: row.id,
        brand: merchant.id,
        memberId: row.member_id,
        player: row.player,
        pointsNow: Number(row.points_now),
        isBlocked: row.is_blocked,
      })),
  );
  return { rows: rows.flat(), hasMore };
}

export async function countRedemptionsWaiting({ db, merchants }: StaffContext): Promise<number> {
  const { waiting } = await db
    .selectFrom('redemptions')
    .select(({ fn }) => fn.countAll().as('waiting'))
    .where('status', '=', 'in-process')
    .where(sql<boolean>`merchant_id = any(${merchants.map(({ id }) => id)}::text[])`)
    .executeTakeFirstOrThrow();
  return Number(waiting);
}
