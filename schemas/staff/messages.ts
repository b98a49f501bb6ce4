import Type from 'typebox';
import { done, rowId } from '../api/fields.ts';
import { maxMessageLength, maxMessageTitleLength } from '../inbox.ts';
import type { StaffCallDeclaration } from './declare.ts';

export const messageCalls = {
  writeToPlayer: {
    summary: 'Puts an internal message in a player’s inbox, under the brand’s name',
    method: 'POST',
    reach: 'brand',
    roles: ['admin', 'finance', 'support'],
    request: Type.Object({
      memberId: rowId,
      title: Type.String({ maxLength: maxMessageTitleLength, pattern: '\\S' }),
      body: Type.String({ maxLength: maxMessageLength, pattern: '\\S' }),
      marketing: Type.Boolean({ description: 'It promotes play, so it is refused for a blocked player.' }),
    }),
    reply: done,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
