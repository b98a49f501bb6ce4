import Type, { type Static } from 'typebox';
import { maxChatLength } from '../support.ts';
import type { CallDeclaration } from './declare.ts';
import { done } from './fields.ts';

export const chatMessageFacts = {
  id: Type.Integer(),
  isFromStaff: Type.Boolean(),
  text: Type.String({ description: 'Plain text.' }),
  sentAt: Type.String(),
};
const ChatMessage = Type.Object(chatMessageFacts);
export type ChatMessage = Static<typeof ChatMessage>;

const messages = Type.Array(ChatMessage, { description: 'The latest 200 at most, the oldest first.' });
const after = Type.Optional(
  Type.Integer({ minimum: 0, maximum: 2_147_483_647, description: 'The last message that the caller has.' }),
);
const text = Type.String({ maxLength: maxChatLength, pattern: '\\S' });
const chatKey = Type.String({
  pattern: '^[\\w-]{32,64}$',
  description: 'A random secret of the visitor’s making, which opens their conversation.',
});

const open = { modId: 'LIVECHAT', access: 'anyone' } as const;
const own = { modId: 'LIVECHAT', access: 'member' } as const;

export const liveChatCalls = {
  chatModels: {
    ...open,
    summary: 'The live chats on offer: the configured providers’, or else the built-in one, whose id is 0',
    method: 'GET',
    path: '/wps/liveChat/models',
    request: Type.Object({}),
    reply: Type.Array(Type.Object({ id: Type.Integer(), title: Type.String() })),
  },
  launchChat: {
    ...open,
    summary: 'Where a live chat is',
    method: 'POST',
    path: '/wps/liveChat/launch',
    request: Type.Object({ id: Type.Integer({ minimum: 0 }) }),
    reply: Type.Object({
      chatUrl: Type.String({
        description: 'A provider’s https address, or the site’s route of the built-in chat.',
      }),
      mayFrame: Type.Boolean({ description: 'The site’s policy lets it show this address in a frame.' }),
    }),
  },
  chatMessages: {
    ...own,
    summary: 'The player’s conversation in the built-in chat',
    method: 'GET',
    path: '/wps/liveChat/messages',
    passive: true,
    request: Type.Object({ after }),
    reply: messages,
  },
  sendChatMessage: {
    ...own,
    summary: 'Writes in the built-in chat. Repeated with the same `Idempotency-Key`, it is kept once',
    method: 'POST',
    path: '/wps/liveChat/send',
    request: Type.Object({ text }),
    reply: done,
  },
  visitorChatMessages: {
    ...open,
    summary: 'A visitor’s conversation. It is a POST so that the key stays out of addresses and logs',
    method: 'POST',
    path: '/wps/liveChat/visitor/messages',
    request: Type.Object({ chatKey, after }),
    reply: messages,
  },
  sendVisitorChatMessage: {
    ...open,
    summary: 'Writes in the built-in chat without an account. A new key starts a conversation',
    method: 'POST',
    path: '/wps/liveChat/visitor/send',
    request: Type.Object({ chatKey, text }),
    reply: done,
  },
} as const satisfies Record<string, CallDeclaration>;
