import Type, { type Static } from 'typebox';
import { feedbackTypes, questionTypes, requestKinds, supportStatuses } from '../support.ts';
import type { CallDeclaration } from './declare.ts';
import { done } from './fields.ts';
import { listOf, pageFields } from './lists.ts';

export const replyFacts = { id: Type.Integer(), text: Type.String(), sentAt: Type.String() };
export const requestFacts = {
  id: Type.Integer(),
  kind: Type.Enum(requestKinds),
  type: Type.Enum([...new Set([...questionTypes, ...feedbackTypes])]),
  content: Type.String({ description: 'Plain text.' }),
  status: Type.Enum(supportStatuses),
  sentAt: Type.String(),
};

const SupportRequest = Type.Object({ ...requestFacts, replies: Type.Array(Type.Object(replyFacts)) });
export type SupportRequest = Static<typeof SupportRequest>;

const own = { modId: 'FEEDBACK', access: 'member' } as const;

export const feedbackCalls = {
  sendFeedback: {
    ...own,
    summary: 'Sends feedback to staff. Repeated with the same `Idempotency-Key`, it is kept once',
    method: 'PUT',
    path: '/wps/feedback',
    request: Type.Object({
      type: Type.Optional(Type.Enum(feedbackTypes)),
      content: Type.String({ description: 'Plain text, of up to 10,000 characters.' }),
    }),
    reply: done,
  },
  askQuestion: {
    ...own,
    summary: 'Asks staff a question. Repeated with the same `Idempotency-Key`, it is kept once',
    method: 'POST',
    path: '/wps/support/questions',
    request: Type.Object({
      type: Type.Enum(questionTypes),
      content: Type.String({ description: 'Plain text, of 5 to 500 words.' }),
    }),
    reply: done,
  },
  supportRequests: {
    ...own,
    summary: 'The player’s questions or feedback with staff’s replies, the latest change first',
    method: 'GET',
    path: '/wps/support/requests',
    passive: true,
    request: Type.Object({ kind: Type.Optional(Type.Enum(requestKinds)), ...pageFields }),
    reply: Type.Object(listOf(SupportRequest)),
  },
} as const satisfies Record<string, CallDeclaration>;
