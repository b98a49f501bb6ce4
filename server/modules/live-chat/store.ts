// Every write holds its conversation's lock, so a conversation's ids commit in order and a poll skips none.
import type { Selectable } from 'kysely';
import type { ChatMessage } from '../../../schemas/api/live-chat.ts';
import { type SupportStatus, visitorChatDays } from '../../../schemas/support.ts';
import type { Db, Services, Tables } from '../../db/tables.ts';
import { dayMs, later } from '../../durations.ts';
import { notify } from '../inbox/notify.ts';
import { hasUnreadNotice } from '../inbox/store.ts';
import type { Scope } from '../members/store.ts';

const mostShown = 200;

export type Chat = Selectable<Tables['chats']>;
export type MessageRow = Selectable<Tables['chat_messages']>;
/** Whose conversation it is. */
export type Writer = { member_id: number } | { key_hash: string };

interface NewMessage {
  text: string;
  send_key?: string | null;
}

export function findChat({ db, merchant }: Scope, writer: Writer): Promise<Chat | undefined> {
  return db
    .selectFrom('chats')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where((row) => row.and(writer))
    .executeTakeFirst();
}

export async function messagesOf(db: Db, chatId: number, after = 0): Promise<MessageRow[]> {
  const latest = db
    .selectFrom('chat_messages')
    .selectAll()
    .where('chat_id', '=', chatId)
    .where('id', '>', after);
  return (await latest.orderBy('id', 'desc').limit(mostShown).execute()).toReversed();
}

/** A staff member's name is their login, so it is not among these. */
export function describeMessage({ id, staff_name, text, sent_at }: MessageRow): ChatMessage {
  return { id, isFromStaff: staff_name !== null, text, sentAt: sent_at.toISOString() };
}

export async function setStatus({ db, clock }: Services, chat: Chat, status: SupportStatus): Promise<void> {
  if (chat.status !== status)
    await db.updateTable('chats').set({ status, since: clock() }).where('id', '=', chat.id).execute();
}

/** False for a retry of one that is stored. */
async function append(
  { db, clock }: Services,
  { id }: Chat,
  message: NewMessage & { staff_name?: string },
): Promise<boolean> {
  const added = await db
    .insertInto('chat_messages')
    .values({ ...message, chat_id: id, sent_at: clock() })
    .onConflict((retry) => retry.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added) await db.updateTable('chats').set({ written_at: clock() }).where('id', '=', id).execute();
  return added !== undefined;
}

/** Starts the conversation if need be, and puts it in staff's queue. It needs a transaction. */
export async function writeAsPlayer(
  scope: Scope,
  writer: Writer,
  { language, ...message }: NewMessage & { language: string },
): Promise<Chat> {
  const { db, clock, merchant } = scope;
  const chat = await db
    .insertInto('chats')
    .values({
      ...writer,
      merchant_id: merchant.id,
      language,
      status: 'waiting',
      since: clock(),
      written_at: clock(),
    })
    .onConflict((known) =>
      known
        .columns('member_id' in writer ? ['member_id'] : ['merchant_id', 'key_hash'])
        .doUpdateSet({ language }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (await append(scope, chat, message)) await setStatus(scope, chat, 'waiting');
  return chat;
}

/** A member gets one notice, however many replies they have yet to see. The caller holds the conversation's lock. */
export async function writeAsStaff(
  scope: Scope,
  chat: Chat,
  message: NewMessage & { staff_name: string },
): Promise<boolean> {
  if (!(await append(scope, chat, message))) return false;
  if (chat.member_id && !(await hasUnreadNotice(scope, chat.member_id, 'chat-answered')))
    await notify(scope, chat.member_id, { kind: 'chat-answered' });
  return true;
}

/** Nobody can ask for a visitor's data, since no account proves it theirs, so it is not kept for long. */
export async function sweepVisitorChats(services: Services): Promise<void> {
  await services.db
    .deleteFrom('chats')
    .where('member_id', 'is', null)
    .where('written_at', '<', later(services, -visitorChatDays * dayMs))
    .execute();
}
