import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import type { InboxMessage, Unread } from '../../../schemas/api/inbox.ts';
import type { Inbox, NoticeKind } from '../../../schemas/inbox.ts';
import type { Text } from '../../../schemas/text.ts';
import type { Tables } from '../../db/tables.ts';
import { blockedNow } from '../bets/blocks.ts';
import type { Scope } from '../members/store.ts';

const pageSize = 15;

type Condition = (
  row: ExpressionBuilder<Tables, 'inbox_messages'>,
) => ExpressionWrapper<Tables, 'inbox_messages', SqlBool>;

/** Marketing that arrived before a block is out of sight for as long as the block lasts, and an ended text for good. */
function shownTo(scope: Scope, memberId: number): Condition {
  return (row) =>
    row.and([
      row('member_id', '=', memberId),
      row.or([row('marketing', '=', false), row.not(blockedNow(scope, memberId))]),
      row.not(
        row.exists(
          row
            .selectFrom('inbox_texts as ended')
            .select('ended.id')
            .whereRef('ended.id', '=', 'inbox_messages.text_id')
            .where('ended.ends_at', '<=', scope.clock()),
        ),
      ),
    ]);
}

export async function countUnread(scope: Scope, memberId: number): Promise<Unread> {
  const counts = await scope.db
    .selectFrom('inbox_messages')
    .select(({ fn }) => ['inbox', fn.countAll<bigint>().as('count')])
    .where(shownTo(scope, memberId))
    .where('read_at', 'is', null)
    .groupBy('inbox')
    .execute();
  const countOf = (name: Inbox): number => Number(counts.find(({ inbox }) => inbox === name)?.count ?? 0);
  return { platform: countOf('platform'), internal: countOf('internal') };
}

export async function readMessages(
  scope: Scope & { say: (text: Text) => string },
  memberId: number,
  inbox: Inbox,
  pageNo: number,
): Promise<{ messages: InboxMessage[]; totalPages: number }> {
  const all = scope.db
    .selectFrom('inbox_messages')
    .where(shownTo(scope, memberId))
    .where('inbox', '=', inbox);
  const { count } = await all.select(({ fn }) => fn.countAll<bigint>().as('count')).executeTakeFirstOrThrow();
  const rows = await all
    .leftJoin('inbox_texts', 'inbox_texts.id', 'text_id')
    .selectAll('inbox_messages')
    .select(['sender', 'title', 'body'])
    .orderBy('inbox_messages.id', 'desc')
    .limit(pageSize)
    .offset((pageNo - 1) * pageSize)
    .execute();
  const messages = rows.map((row): InboxMessage => ({
    id: row.id,
    sentAt: row.sent_at.toISOString(),
    isRead: row.read_at !== null,
    details: row.details,
    ...(row.link && { link: row.link }),
    ...(row.kind && { kind: row.kind }),
    ...(row.title && { title: scope.say(row.title) }),
    ...(row.body && { body: scope.say(row.body) }),
    ...(row.sender && { sender: row.sender }),
  }));
  return { messages, totalPages: Math.ceil(Number(count) / pageSize) };
}

/** Without an id, all of that inbox. */
export async function markRead(scope: Scope, memberId: number, inbox: Inbox, id?: number): Promise<void> {
  const unread = scope.db
    .updateTable('inbox_messages')
    .set({ read_at: scope.clock() })
    .where(shownTo(scope, memberId))
    .where('inbox', '=', inbox)
    .where('read_at', 'is', null);
  await (id === undefined ? unread : unread.where('id', '=', id)).execute();
}

function isUnreadNotice(memberId: number, kind: NoticeKind): Condition {
  return (row) =>
    row.and([row('member_id', '=', memberId), row('kind', '=', kind), row('read_at', 'is', null)]);
}

export async function hasUnreadNotice({ db }: Scope, memberId: number, kind: NoticeKind): Promise<boolean> {
  const unread = db.selectFrom('inbox_messages').select('id').where(isUnreadNotice(memberId, kind));
  return (await unread.limit(1).execute()).length > 0;
}

/** For when the player has seen what the notices tell of. */
export async function markNoticesRead(
  { db, clock }: Scope,
  memberId: number,
  kind: NoticeKind,
): Promise<void> {
  await db
    .updateTable('inbox_messages')
    .set({ read_at: clock() })
    .where(isUnreadNotice(memberId, kind))
    .execute();
}

export async function deleteMessage({ db }: Scope, memberId: number, id: number): Promise<void> {
  await db.deleteFrom('inbox_messages').where('member_id', '=', memberId).where('id', '=', id).execute();
}
