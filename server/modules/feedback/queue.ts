import { type SelectQueryBuilder, sql } from 'kysely';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import type { QueuedRequest } from '../../../schemas/staff/support.ts';
import type { RequestKind } from '../../../schemas/support.ts';
import { CallFailure } from '../../api/failure.ts';
import type { BrandContext, StaffContext } from '../../api/staff/context.ts';
import { duringMerchantDays, readPage } from '../../db/lists.ts';
import type { Db, Tables } from '../../db/tables.ts';
import { blockedNow } from '../bets/blocks.ts';
import { type RequestRow, describeReply, describeRequest, repliesTo } from './store.ts';

type QueuedRow = RequestRow & { player: string; isBlocked: boolean };

function withPlayers(
  context: StaffContext,
): SelectQueryBuilder<Tables, 'support_requests' | 'members', QueuedRow> {
  return context.db
    .selectFrom('support_requests')
    .innerJoin('members', 'members.id', 'member_id')
    .selectAll('support_requests')
    .select((row) => [
      'members.account as player',
      blockedNow(context, row.ref('member_id')).as('isBlocked'),
    ]);
}

async function describeQueued(db: Db, rows: readonly QueuedRow[]): Promise<QueuedRequest[]> {
  const repliesOf = await repliesTo(db, rows);
  return rows.map((row) => ({
    ...describeRequest(row),
    brand: row.merchant_id,
    memberId: row.member_id,
    player: row.player,
    language: row.language,
    isBlocked: row.isBlocked,
    replies: repliesOf(row).map((reply) => ({ ...describeReply(reply), by: reply.staff_name })),
  }));
}

export function noSuchRequest(id: number): CallFailure {
  return new CallFailure('not-found', `This brand has no question or feedback ${id}.`);
}

export async function readRequest(context: BrandContext, id: number): Promise<QueuedRequest> {
  const ofBrand = withPlayers(context).where('support_requests.merchant_id', '=', context.merchant.id);
  const [request] = await describeQueued(
    context.db,
    await ofBrand.where('support_requests.id', '=', id).execute(),
  );
  if (!request) throw noSuchRequest(id);
  return request;
}

export async function listRequests(
  { kind, status, memberId, search, from, to, ...page }: StaffRequest<'supportQueue'>,
  context: StaffContext,
): Promise<StaffReply<'supportQueue'>> {
  const columns = { merchant: 'support_requests.merchant_id', time: 'sent_at' };
  let found = withPlayers(context).where(duringMerchantDays(columns, { from, to }, context.merchants));
  if (kind) found = found.where('kind', '=', kind);
  if (status) found = found.where('support_requests.status', '=', status);
  if (memberId) found = found.where('member_id', '=', memberId);
  if (search) found = found.where('members.account', '=', foldAccountName(search));
  const order = status === 'waiting' ? 'asc' : 'desc';
  const listed = found.orderBy('sent_at', order).orderBy('support_requests.id', order);
  const { rows, hasMore } = await readPage(listed, page, (row) => row);
  return { rows: await describeQueued(context.db, rows), hasMore };
}

export async function countWaiting({ db, merchants }: StaffContext, kind: RequestKind): Promise<number> {
  const { waiting } = await db
    .selectFrom('support_requests')
    .select(({ fn }) => fn.countAll().as('waiting'))
    .where(sql<boolean>`merchant_id = any(${merchants.map(({ id }) => id)}::text[])`)
    .where('kind', '=', kind)
    .where('status', '=', 'waiting')
    .executeTakeFirstOrThrow();
  return Number(waiting);
}
