import Type, { type Static } from 'typebox';
import { rowId } from '../api/fields.ts';
import { dayFields, exactMoney, listOf, pageFields } from '../api/lists.ts';
import { stepFacts, withdrawalFacts } from '../api/withdrawals.ts';
import { identityStatuses } from '../protection.ts';
import { maxReferenceLength, withdrawalStatuses } from '../rules/withdrawals.ts';
import type { StaffCallDeclaration } from './declare.ts';
import { reason } from './fields.ts';

const status = Type.Enum(withdrawalStatuses);

const QueuedWithdrawal = Type.Object({
  ...withdrawalFacts,
  brand: Type.String(),
  memberId: Type.Integer(),
  player: Type.String(),
  disputedAt: Type.Optional(Type.String()),
  proof: Type.Optional(Type.String({ description: 'The player’s upload.' })),
  remark: Type.Optional(Type.String({ description: 'What the player wrote.' })),
});
export type QueuedWithdrawal = Static<typeof QueuedWithdrawal>;

const WithdrawalReview = Type.Object({
  ...QueuedWithdrawal.properties,
  details: Type.Array(Type.Object({ label: Type.String(), value: Type.String() })),
  accountAddedAt: Type.String(),
  steps: Type.Array(
    Type.Object({ ...stepFacts, by: Type.Optional(Type.String()), note: Type.Optional(Type.String()) }),
  ),
  needsTwo: Type.Boolean({ description: 'Two staff members must approve it.' }),
  endorsedByMe: Type.Boolean(),
  hasProvider: Type.Boolean({ description: 'Its method’s provider can pay it.' }),
  standing: Type.Object({
    realName: Type.Optional(Type.String()),
    registeredAt: Type.String(),
    identity: Type.Enum(identityStatuses),
    isBlocked: Type.Boolean(),
    cash: exactMoney('Now.'),
    debt: exactMoney('Now.'),
    deposited: exactMoney('Credited by all deposits.'),
    withdrawn: exactMoney('All paid withdrawals, less refunds.'),
    staked: exactMoney('All bets.'),
    result: exactMoney('Wins less bets.'),
  }),
});
export type WithdrawalReview = Static<typeof WithdrawalReview>;

const readers = ['admin', 'finance', 'support'] as const;
const badge = {
  method: 'GET',
  reach: 'brands',
  roles: readers,
  passive: true,
  request: Type.Object({}),
  reply: Type.Integer(),
} as const;
const decision = { method: 'POST', reach: 'brand', roles: ['admin', 'finance'], reply: status } as const;
const target = {
  id: rowId,
  seen: Type.Enum(withdrawalStatuses, { description: 'The status on which the caller decided.' }),
};
const reference = Type.String({
  maxLength: maxReferenceLength,
  pattern: '\\S',
  description: 'The payment’s, at the bank.',
});

export const withdrawalCalls = {
  withdrawalQueue: {
    summary: 'Withdrawals or their disputes. Payout accounts are masked for support',
    method: 'GET',
    reach: 'brands',
    roles: readers,
    passive: true,
    request: Type.Object({
      queue: Type.Optional(Type.Enum(['withdrawals', 'disputes'])),
      status: Type.Optional(
        Type.Enum(['open', ...withdrawalStatuses], { description: '`open` waits for staff, oldest first.' }),
      ),
      memberId: Type.Optional(rowId),
      search: Type.Optional(Type.String({ maxLength: 100, description: 'An account, number or reference.' })),
      ...dayFields,
      ...pageFields,
    }),
    reply: Type.Object({
      ...listOf(QueuedWithdrawal),
      totals: Type.Optional(
        Type.Object(
          { amount: exactMoney('Asked.'), fee: exactMoney('Fees.'), missing: exactMoney('Disputed.') },
          { description: 'Only where the brands share a currency.' },
        ),
      ),
    }),
  },
  withdrawalsWaiting: { summary: 'How many withdrawals wait for staff', ...badge },
  disputesWaiting: { summary: 'How many disputes wait for staff', ...badge },
  withdrawalReview: {
    summary: 'One withdrawal, with its history and the player’s standing',
    method: 'GET',
    reach: 'brand',
    roles: decision.roles,
    request: Type.Object({ id: rowId }),
    reply: WithdrawalReview,
  },
  approveWithdrawal: {
    summary: 'Approves a withdrawal. Above the merchant’s threshold, a colleague must do so too',
    ...decision,
    request: Type.Object(target),
  },
  rejectWithdrawal: {
    summary: 'Rejects a withdrawal, and returns its amount to cash',
    ...decision,
    request: Type.Object({ ...target, reason }),
  },
  payWithdrawal: {
    summary: 'Records that an approved withdrawal was paid by hand',
    ...decision,
    request: Type.Object({ ...target, reference }),
  },
  sendWithdrawal: {
    summary: 'Has the provider pay an approved withdrawal, or asks it again how that went',
    ...decision,
    request: Type.Object(target),
  },
  settleDispute: {
    summary: 'Marks a disputed withdrawal as fully paid',
    ...decision,
    request: Type.Object({ ...target, reference }),
  },
  refundDispute: {
    summary: 'Returns the missing amount of a disputed withdrawal to cash',
    ...decision,
    request: Type.Object(target),
  },
  rejectDispute: {
    summary: 'Rejects a dispute',
    ...decision,
    request: Type.Object({ ...target, reason }),
  },
} as const satisfies Record<string, StaffCallDeclaration>;
