import Type from 'typebox';
import { rowId } from '../api/fields.ts';
import { records } from '../api/records.ts';
import type { StaffCallDeclaration } from './declare.ts';

const ofPlayer = { method: 'GET', reach: 'brand', roles: ['admin', 'finance', 'support'] } as const;

export const recordCalls = {
  playerBets: {
    summary: 'A player’s bets',
    ...ofPlayer,
    request: Type.Object({ memberId: rowId, ...records.bets.request.properties }),
    reply: records.bets.reply,
  },
  playerMovements: {
    summary: 'A player’s transactions other than play',
    ...ofPlayer,
    request: Type.Object({ memberId: rowId, ...records.movements.request.properties }),
    reply: records.movements.reply,
  },
  playerProfit: {
    summary: 'A player’s profit and loss',
    ...ofPlayer,
    request: Type.Object({ memberId: rowId, ...records.profit.request.properties }),
    reply: records.profit.reply,
  },
  playerStatement: {
    summary: 'The statement of a player’s balance',
    ...ofPlayer,
    request: Type.Object({ memberId: rowId, ...records.statement.request.properties }),
    reply: records.statement.reply,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
