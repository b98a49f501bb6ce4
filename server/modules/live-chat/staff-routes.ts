import { sql } from 'kysely';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import type { SupportStatus } from '../../../schemas/support.ts';
import { CallFailure } from '../../api/failure.ts';
import { sendKeyOf } from '../../api/send-key.ts';
import type { BrandContext, StaffContext, StaffHandlers } from '../../api/staff/context.ts';
import { duringMerchantDays, readPage } from '../../db/lists.ts';
import { type Audited, audited } from '../audit/audited.ts';
import { blockedNow } from '../bets/blocks.ts';
import { type Chat, describeMessage, messagesOf, setStatus, writeAsStaff } from './store.ts';

function listChats(
  { status, memberId, search, from, to, ...page }: StaffRequest<'chatQueue'>,
  context: StaffContext,
): Promise<StaffReply<'chatQueue'>> {
  const { db, merchants } = context;
  let found = db
    .selectFrom('chats')
    .leftJoin('members', 'members.id', 'member_id')
    .selectAll('chats')
    .select((row) => [
      'members.account as player',
      blockedNow(context, sql<number>`chats.member_id`).as('isBlocked'),
      row
        .selectFrom('chat_messages')
        .select('text')
        .whereRef('chat_id', '=', 'chats.id')
        .orderBy('chat_messages.id', 'desc')
        .limit(1)
        .as('lastText'),
    ])
    .where(duringMerchantDays({ merchant: 'chats.merchant_id', time: 'since' }, { from, to }, merchants));
  if (status) found = found.where('chats.status', '=', status);
  if (memberId) found = found.where('member_id', '=', memberId);
  if (search) found = found.where('members.account', '=', foldAccountName(search));
  const order = status === 'waiting' ? 'asc' : 'desc';
  return readPage(found.orderBy('since', order).orderBy('chats.id', order), page, (row) => ({
    id: row.id,
    brand: row.merchant_id,
    ...(row.member_id && row.player ? { memberId: row.member_id, player: row.player } : {}),
    language: row.language,
    isBlocked: row.player !== null && row.isBlocked,
    status: row.status,
    since: row.since.toISOString(),
    lastText: row.lastText ?? '',
  }));
}

async function requireChat({ db, merchant }: BrandContext, id: number, lock = false): Promise<Chat> {
  const found = db
    .selectFrom('chats')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where('id', '=', id);
  const chat = await (lock ? found.forNoKeyUpdate() : found).executeTakeFirst();
  if (!chat) throw new CallFailure('not-found', `This brand has no conversation ${id}.`);
  return chat;
}

/** The log leaves a reply's text out, since staff may have put a one-time password in it. */
function actOnChat(
  context: BrandContext,
  { id, seen }: { id: number; seen: number },
  work: (transaction: BrandContext, chat: Chat, hasUnseen: boolean) => Promise<SupportStatus>,
): Promise<Audited<boolean>> {
  return audited(context, async (transaction) => {
    const chat = await requireChat(transaction, id, true);
    const unseen = (await messagesOf(transaction.db, id, seen)).filter(({ staff_name }) => !staff_name);
    const status = await work(transaction, chat, unseen.length > 0);
    await setStatus(transaction, chat, status);
    return {
      subject: `Chat ${id}`,
      memberId: chat.member_id ?? undefined,
      before: { status: chat.status },
      after: { status },
      reply: true,
    };
  });
}

export const liveChatStaffHandlers: StaffHandlers<
  'chatQueue' | 'chatsWaiting' | 'chatTranscript' | 'replyInChat' | 'closeChat'
> = {
  chatQueue: listChats,

  async chatsWaiting(_request, { db, merchants }) {
    const { waiting } = await db
      .selectFrom('chats')
      .select(({ fn }) => fn.countAll().as('waiting'))
      .where(sql<boolean>`merchant_id = any(${merchants.map(({ id }) => id)}::text[])`)
      .where('status', '=', 'waiting')
      .executeTakeFirstOrThrow();
    return Number(waiting);
  },

  async chatTranscript({ id }, context) {
    const { status } = await requireChat(context, id);
    const messages = (await messagesOf(context.db, id)).map((row) => ({
      ...describeMessage(row),
      ...(row.staff_name && { by: row.staff_name }),
    }));
    return { status, messages };
  },

  replyInChat: (request, context) =>
    actOnChat(context, request, async (transaction, chat, hasUnseen) => {
      const message = {
        staff_name: context.staff.name,
        text: request.text.trim(),
        send_key: sendKeyOf(context),
      };
      const isNew = await writeAsStaff(transaction, chat, message);
      return isNew && !hasUnseen ? 'answered' : chat.status;
    }),

  closeChat: (request, context) =>
    actOnChat(context, request, (_transaction, _chat, hasUnseen) => {
      if (hasUnseen)
        throw new CallFailure('already-decided', 'The player has just written again. Read that first.');
      return Promise.resolve('closed');
    }),
};
