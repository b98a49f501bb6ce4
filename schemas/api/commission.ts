import Type, { type Static } from 'typebox';
import type { CallDeclaration } from './declare.ts';
import { amount } from './fields.ts';
import { exactMoney } from './lists.ts';

const Commission = Type.Object({
  balance: exactMoney('Below zero where results are still to be set against later ones.'),
  movable: exactMoney('The balance in whole minor units, and at least 0.'),
});
export type Commission = Static<typeof Commission>;

/** Earned money stays within reach when a flag goes off, or its owner is no longer an agent. */
const own = { modId: 'SYSTEM', access: 'member', reply: Commission } as const;

export const commissionCalls = {
  commission: {
    ...own,
    summary: 'The member’s commission balance',
    method: 'GET',
    path: '/wps/agent/commission',
    request: Type.Object({}),
  },
  moveCommission: {
    ...own,
    summary: 'Moves commission to the member’s cash',
    method: 'POST',
    path: '/wps/agent/commission/move',
    movesMoney: true,
    request: Type.Object({ amount: amount('In whole minor units.') }),
  },
} as const satisfies Record<string, CallDeclaration>;
