import Type, { type Static } from 'typebox';
import { replyFacts, requestFacts } from '../api/feedback.ts';
import { done, rowId } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import { chatMessageFacts } from '../api/live-chat.ts';
import { maxReplyLength, requestKinds, supportStatuses } from '../support.ts';
import type { StaffCallDeclaration } from './declare.ts';

const language = Type.String({ description: 'The tag of the language that the site was shown in.' });
const isBlocked = Type.Boolean({ description: 'The player is blocked, excluded or taking a time-out.' });

const QueuedRequest = Type.Object({
  ...requestFacts,
  brand: Type.String(),
  memberId: Type.Integer(),
  player: Type.String(),
  language,
  isBlocked,
  replies: Type.Array(Type.Object({ ...replyFacts, by: Type.String() })),
});
export type QueuedRequest = Static<typeof QueuedRequest>;

const QueuedChat = Type.Object({
  id: Type.Integer(),
  brand: Type.String(),
  memberId: Type.Optional(Type.Integer()),
  player: Type.Optional(Type.String({ description: 'A visitor has none.' })),
  language,
  isBlocked,
  status: Type.Enum(supportStatuses),
  since: Type.String({ description: 'When it got this status.' }),
  lastText: Type.String(),
});
export type QueuedChat = Static<typeof QueuedChat>;

const roles = ['admin', 'support'] as const;
const watching = { method: 'GET', roles, passive: true } as const;
const badge = { ...watching, reach: 'brands', request: Type.Object({}), reply: Type.Integer() } as const;
const answer = { method: 'POST', reach: 'brand', roles, reply: done } as const;
const text = Type.String({ maxLength: maxReplyLength, pattern: '\\S', description: 'Plain text.' });
const filters = {
  status: Type.Optional(Type.Enum(supportStatuses, { description: '`waiting` lists the oldest first.' })),
  memberId: Type.Optional(rowId),
  search: Type.Optional(Type.String({ maxLength: 100, description: 'An account.' })),
  ...dayFields,
  ...pageFields,
};
const seen = Type.Integer({
  minimum: 0,
  maximum: 2_147_483_647,
  description: 'The last message that the caller saw.',
});
const seenRequest = {
  id: rowId,
  seenReplies: Type.Integer({ minimum: 0, description: 'How many replies the caller saw.' }),
};

export const supportStaffCalls = {
  supportQueue: {
    summary: 'Players’ questions or feedback, with the replies',
    ...watching,
    reach: 'brands',
    request: Type.Object({ kind: Type.Optional(Type.Enum(requestKinds)), ...filters }),
    reply: Type.Object(listOf(QueuedRequest)),
  },
  questionsWaiting: { summary: 'How many questions wait for staff', ...badge },
  feedbackWaiting: { summary: 'How much feedback waits for staff', ...badge },
  supportRequest: {
    summary: 'One question or piece of feedback, with its replies',
    ...watching,
    reach: 'brand',
    request: Type.Object({ id: rowId }),
    reply: QueuedRequest,
  },
  replyToRequest: {
    summary: 'Replies to a question or to feedback, and tells the player in their inbox',
    ...answer,
    request: Type.Object({ ...seenRequest, text }),
  },
  closeRequest: {
    summary: 'Takes a question or feedback out of the queue without a reply',
    ...answer,
    request: Type.Object({ id: rowId }),
  },

  chatQueue: {
    summary: 'The conversations of the built-in live chat',
    ...watching,
    reach: 'brands',
    request: Type.Object(filters),
    reply: Type.Object(listOf(QueuedChat)),
  },
  chatsWaiting: { summary: 'How many conversations wait for staff', ...badge },
  chatTranscript: {
    summary: 'A conversation’s latest 200 messages, the oldest first',
    ...watching,
    reach: 'brand',
    request: Type.Object({ id: rowId }),
    reply: Type.Object({
      status: Type.Enum(supportStatuses),
      messages: Type.Array(Type.Object({ ...chatMessageFacts, by: Type.Optional(Type.String()) })),
    }),
  },
  replyInChat: {
    summary: 'Writes in a conversation. It goes on waiting if the player has written since `seen`',
    ...answer,
    request: Type.Object({ id: rowId, seen, text }),
  },
  closeChat: {
    summary: 'Takes a conversation out of the queue until the player writes again',
    ...answer,
    request: Type.Object({ id: rowId, seen }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
