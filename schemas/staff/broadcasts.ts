import Type, { type Static } from 'typebox';
import { done, rowId } from '../api/fields.ts';
import { listOf, pageFields } from '../api/lists.ts';
import { audiences, maxMessageLength, maxMessageTitleLength, maxNamedPlayers } from '../inbox.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { Schedule, wording } from './wording.ts';

const draft = {
  title: wording(maxMessageTitleLength),
  body: wording(maxMessageLength),
  link: Type.String({ maxLength: 2000, description: 'A route, an https address, or empty.' }),
  audience: Type.Enum(audiences),
  accounts: Type.Array(Type.String({ maxLength: 255 }), {
    maxItems: maxNamedPlayers,
    description: 'Of the audience `named`.',
  }),
  marketing: Type.Boolean({ description: 'It promotes play, so blocked players are left out.' }),
  schedule: Schedule,
};

const Broadcast = Type.Object({
  ...draft,
  id: Type.Integer(),
  revision: Type.Integer(),
  status: Type.Enum(['scheduled', 'sending', 'sent', 'ended', 'unsent']),
  by: Type.String(),
  sentAt: Type.Optional(Type.String()),
  reached: Type.Optional(Type.Integer({ description: 'How many players got it.' })),
});
export type Broadcast = Static<typeof Broadcast>;

const editing = { reach: 'brand', roles: ['admin', 'content'] } as const;

export const broadcastCalls = {
  broadcasts: {
    summary: 'Inbox messages to many players, the latest first',
    method: 'GET',
    ...editing,
    passive: true,
    request: Type.Object(pageFields),
    reply: Type.Object(listOf(Broadcast)),
  },
  saveBroadcast: {
    summary: 'Schedules an inbox message to many, or with `id` changes one that has not gone out',
    method: 'POST',
    ...editing,
    request: Type.Object({ ...draft, id: Type.Optional(rowId), revision: Type.Optional(rowId) }),
    reply: Type.Integer({ description: 'Its id.' }),
  },
  withdrawBroadcast: {
    summary: 'Ends a message now: it is never sent, or leaves every inbox',
    method: 'POST',
    ...editing,
    request: Type.Object({ id: rowId }),
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
