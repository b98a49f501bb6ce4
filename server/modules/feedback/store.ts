import type { Selectable } from 'kysely';
import type { SupportRequest } from '../../../schemas/api/feedback.ts';
import type { RequestKind, RequestType } from '../../../schemas/support.ts';
import type { Db, Tables } from '../../db/tables.ts';
import { notify } from '../inbox/notify.ts';
import type { Scope } from '../members/store.ts';

export type RequestRow = Selectable<Tables['support_requests']>;
export type ReplyRow = Selectable<Tables['support_replies']>;

export interface NewRequest {
  member_id: number;
  kind: RequestKind;
  type: RequestType;
  content: string;
  language: string;
  send_key?: string | null;
}

/** Undefined for a retry of one that is stored. */
export function storeRequest(
  { db, clock, merchant }: Scope,
  request: NewRequest,
): Promise<RequestRow | undefined> {
  return db
    .insertInto('support_requests')
    .values({
      ...request,
      merchant_id: merchant.id,
      status: 'waiting',
      sent_at: clock(),
      changed_at: clock(),
    })
    .onConflict((retry) => retry.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Stores a reply and tells the player. It needs a transaction. */
export async function addReply(
  scope: Scope,
  { id, kind, member_id }: RequestRow,
  reply: { staff_name: string; text: string; send_key?: string | null },
): Promise<void> {
  const { db, clock } = scope;
  await db
    .insertInto('support_replies')
    .values({ ...reply, request_id: id, sent_at: clock() })
    .execute();
  await db
    .updateTable('support_requests')
    .set({ status: 'answered', changed_at: clock() })
    .where('id', '=', id)
    .execute();
  await notify(scope, member_id, { kind: `${kind}-answered`, query: `kind=${kind}&id=${id}` });
}

/** Reads the replies to all these requests at once, and gives each request's in order. */
export async function repliesTo(
  db: Db,
  requests: readonly { id: number }[],
): Promise<(request: { id: number }) => ReplyRow[]> {
  const byRequest = new Map(requests.map(({ id }): [number, ReplyRow[]] => [id, []]));
  if (requests.length > 0) {
    const replies = db.selectFrom('support_replies').selectAll().orderBy('id');
    for (const reply of await replies.where('request_id', 'in', [...byRequest.keys()]).execute())
      byRequest.get(reply.request_id)?.push(reply);
  }
  return ({ id }) => byRequest.get(id) ?? [];
}

export function describeRequest(row: RequestRow): Omit<SupportRequest, 'replies'> {
  const { id, kind, type, content, status } = row;
  return { id, kind, type, content, status, sentAt: row.sent_at.toISOString() };
}

/** A staff member's name is their login, so it is not among these. */
export function describeReply({ id, text, sent_at }: ReplyRow): SupportRequest['replies'][number] {
  return { id, text, sentAt: sent_at.toISOString() };
}
