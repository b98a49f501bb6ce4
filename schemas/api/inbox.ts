import Type, { type Static } from 'typebox';
import { inboxes } from '../inbox.ts';
import type { CallDeclaration } from './declare.ts';
import { rowId } from './fields.ts';

const inbox = Type.Enum(inboxes);
const optional = (description: string) => Type.Optional(Type.String({ description }));

const InboxMessage = Type.Object({
  id: Type.Integer(),
  sentAt: Type.String(),
  isRead: Type.Boolean(),
  link: optional('A route or an https address, to what it is about.'),
  kind: optional('Of a notice, which the page words from its details.'),
  details: Type.Object({
    amount: optional('A decimal.'),
    time: optional('An instant.'),
    name: optional('An account, or a masked number or address.'),
    reason: optional('What staff wrote.'),
  }),
  title: optional('Of a written message, in the caller’s language.'),
  body: optional('Plain text.'),
  sender: optional('Of an internal message.'),
});
export type InboxMessage = Static<typeof InboxMessage>;

const Unread = Type.Object({ platform: Type.Integer(), internal: Type.Integer() });
export type Unread = Static<typeof Unread>;

// A notice may be the only word of a withdrawal or an exclusion, which are never gated.
const own = { modId: 'SYSTEM', access: 'member' } as const;

export const inboxCalls = {
  inboxMessages: {
    ...own,
    summary: 'A page of the player’s messages, the latest first',
    method: 'GET',
    path: '/wps/member/messages',
    request: Type.Object({
      inbox: Type.Optional(inbox),
      pageNo: Type.Optional(Type.Integer({ minimum: 1, maximum: 99_999 })),
    }),
    reply: Type.Object({ messages: Type.Array(InboxMessage), totalPages: Type.Integer() }),
  },
  unreadMessages: {
    ...own,
    summary: 'How many messages are unread',
    method: 'GET',
    path: '/wps/member/messages/unread',
    passive: true,
    request: Type.Object({}),
    reply: Unread,
  },
  markMessagesRead: {
    ...own,
    summary: 'Marks one message as read, or without `id` a whole inbox, and counts the unread ones left',
    method: 'POST',
    path: '/wps/member/messages/read',
    request: Type.Object({ inbox, id: Type.Optional(rowId) }),
    reply: Unread,
  },
  deleteMessage: {
    ...own,
    summary: 'Deletes a message, and counts the unread ones left',
    method: 'POST',
    path: '/wps/member/messages/delete',
    request: Type.Object({ id: rowId }),
    reply: Unread,
  },
} as const satisfies Record<string, CallDeclaration>;
