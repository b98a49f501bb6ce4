import Type, { type Static } from 'typebox';
import { done, rowId } from '../api/fields.ts';
import { dayFields, listOf, pageFields } from '../api/lists.ts';
import { Redemption, itemFacts, pointChanges, pointRuleFields } from '../api/points.ts';
import { pointLimits, redemptionStatuses } from '../points.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';
import { maxReasonLength } from './limits.ts';
import { wording } from './wording.ts';

const ItemDraft = Type.Object({
  name: wording(pointLimits.name),
  description: wording(pointLimits.description),
  ...itemFacts,
  isListed: Type.Boolean({ description: 'Players see it.' }),
});
export type ItemDraft = Static<typeof ItemDraft>;

const StockedItem = Type.Object({ id: Type.Integer(), revision: Type.Integer(), ...ItemDraft.properties });
export type StockedItem = Static<typeof StockedItem>;

const QueuedRedemption = Type.Object({
  ...Redemption.properties,
  id: Type.Integer(),
  brand: Type.String(),
  memberId: Type.Integer(),
  player: Type.String(),
  pointsNow: Type.Integer({ description: 'Below zero where spent points were taken back.' }),
  isBlocked: Type.Boolean(),
});
export type QueuedRedemption = Static<typeof QueuedRedemption>;

const revision = Type.Integer({
  minimum: 0,
  maximum: 2_147_483_647,
  description: 'As the caller read it. A colleague’s change since then refuses the call.',
});

// Ratios and chips give money away, so they are not for the content role.
const keepers = ['admin', 'finance'] as const;
const readers = [...keepers, 'support'] as const;
const setup = { method: 'GET', reach: 'brand', roles: keepers, request: Type.Object({}) } as const;
const change = { method: 'POST', reach: 'brand', roles: keepers, reply: done } as const;
const queue = { method: 'GET', reach: 'brands', roles: readers, passive: true } as const;

export const pointStaffCalls = {
  pointRules: {
    summary: 'The ratios at which points are earned, and the exchange table',
    ...setup,
    reply: Type.Object({ ...pointRuleFields, revision }),
  },
  savePointRules: {
    summary: 'Sets the ratios and the exchange table, from now on',
    ...change,
    request: Type.Object({ ...pointRuleFields, revision }),
  },
  mallStock: { summary: 'Every item of the points mall', ...setup, reply: Type.Array(StockedItem) },
  saveMallItem: {
    summary: 'Adds an item, or changes the one that `seen` names',
    ...change,
    reply: Type.Integer({ description: 'Its id.' }),
    request: Type.Object({
      ...ItemDraft.properties,
      seen: Type.Optional(
        Type.Object(
          { id: rowId, revision, stock: itemFacts.stock },
          { description: 'What was sold since the caller read this stock is taken off the new one.' },
        ),
      ),
    }),
  },
  deleteMallItem: {
    summary: 'Deletes an item. Its redemptions stay',
    ...change,
    request: Type.Object({ id: rowId }),
  },
  redemptionQueue: {
    summary: 'Redemptions and conversions. Those in process come oldest first',
    ...queue,
    request: Type.Object({
      status: Type.Optional(Type.Enum(redemptionStatuses)),
      search: Type.Optional(Type.String({ maxLength: 100, description: 'An account or a reference.' })),
      ...dayFields,
      ...pageFields,
    }),
    reply: Type.Object(listOf(QueuedRedemption)),
  },
  redemptionsWaiting: {
    summary: 'How many redemptions wait for staff',
    ...queue,
    request: Type.Object({}),
    reply: Type.Integer(),
  },
  approveRedemption: {
    summary: 'Approves a redemption, and takes the cash that it holds',
    ...change,
    request: Type.Object({
      id: rowId,
      remark: Type.Optional(
        Type.String({
          maxLength: maxReasonLength,
          description: 'For the player, such as a tracking number.',
        }),
      ),
    }),
  },
  rejectRedemption: {
    summary: 'Rejects a redemption, and returns its points, cash and stock',
    ...change,
    request: Type.Object({ id: rowId, reason }),
  },
  playerPoints: {
    summary: 'A player’s points, and each change to them',
    method: 'GET',
    reach: 'brand',
    roles: readers,
    request: Type.Object({ memberId: rowId, ...pointChanges.filter }),
    reply: pointChanges.reply,
  },
} as const satisfies Record<string, StaffCallDeclaration>;
