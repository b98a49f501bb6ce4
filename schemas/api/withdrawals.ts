import Type, { type Static } from 'typebox';
import { keysOf } from '../keys.ts';
import { maxRemarkLength, withdrawalStatuses, withdrawalSteps } from '../rules/withdrawals.ts';
import { MethodOffer } from './cashier.ts';
import type { CallDeclaration } from './declare.ts';
import { amount, done, password, rowId } from './fields.ts';
import { exactMoney, listOf, pageFields } from './lists.ts';
import { uploadId } from './uploads.ts';

const paymentPassword = Type.Optional(password);

const PayoutMethod = Type.Object({
  ...MethodOffer.properties,
  fields: Type.Array(
    Type.Object({ key: Type.String(), label: Type.String(), kind: Type.Enum(['text', 'number']) }),
  ),
});
export type PayoutMethod = Static<typeof PayoutMethod>;

const PayoutAccount = Type.Object({
  id: Type.Integer(),
  method: Type.String({ description: 'Once this is no longer offered, the account can only be removed.' }),
  summary: Type.String({ description: 'Its details, masked.' }),
});
export type PayoutAccount = Static<typeof PayoutAccount>;

const WithdrawOptions = Type.Object({
  methods: Type.Array(PayoutMethod),
  accounts: Type.Array(PayoutAccount),
  password: Type.Enum(['none', 'asked', 'missing'], {
    description: 'The withdraw password: not needed, needed, or demanded by the merchant and not set yet.',
  }),
  available: exactMoney('Cash, in whole minor units. 0 while there is debt.'),
  bonus: exactMoney('Still to be wagered.'),
  hold: exactMoney('Waiting for a decision.'),
  vendors: exactMoney('In all vendors’ wallets.'),
  debt: exactMoney('Owed.'),
});
export type WithdrawOptions = Static<typeof WithdrawOptions>;

export const withdrawalFacts = {
  id: Type.Integer(),
  orderNumber: Type.String(),
  status: Type.Enum(withdrawalStatuses),
  amount: exactMoney('Taken from cash.'),
  fee: exactMoney('Part of the amount.'),
  net: exactMoney('What is sent: the amount less the fee.'),
  received: Type.Optional(exactMoney('In a dispute: what the player says has arrived.')),
  missing: Type.Optional(exactMoney('In a dispute: the rest.')),
  method: Type.String({ description: 'Its name.' }),
  account: Type.String({ description: 'The payout account as it was at the request.' }),
  reference: Type.Optional(Type.String({ description: 'The bank’s or the provider’s, once it is paid.' })),
  reason: Type.Optional(Type.String({ description: 'Why staff rejected it, or its dispute.' })),
  requestedAt: Type.String(),
};

export const stepFacts = { step: Type.Enum(keysOf(withdrawalSteps)), at: Type.String() };

const Withdrawal = Type.Object({
  ...withdrawalFacts,
  steps: Type.Array(Type.Object(stepFacts)),
  receiptSecondsLeft: Type.Optional(Type.Integer({ description: 'Until it counts as received.' })),
});
export type Withdrawal = Static<typeof Withdrawal>;

const neverGated = { modId: 'SYSTEM', access: 'member' } as const;

export const withdrawalCalls = {
  withdrawOptions: {
    summary: 'What can be withdrawn, by which methods, and to which accounts',
    method: 'GET',
    path: '/wps/withdrawals/options',
    ...neverGated,
    passive: true,
    request: Type.Object({}),
    reply: WithdrawOptions,
  },
  addPayoutAccount: {
    summary: 'Adds an account that withdrawals can be paid to',
    method: 'POST',
    path: '/wps/withdrawals/accounts',
    ...neverGated,
    encrypted: true,
    request: Type.Object({
      method: Type.String({ maxLength: 100 }),
      details: Type.Record(Type.String(), Type.String({ maxLength: 255 }), {
        description: 'By the key of each of the method’s fields. A refusal names one as `details.<key>`.',
      }),
      paymentPassword,
    }),
    reply: PayoutAccount,
  },
  removePayoutAccount: {
    summary: 'Removes a payout account. A withdrawal that is under way still goes to it',
    method: 'POST',
    path: '/wps/withdrawals/accounts/remove',
    ...neverGated,
    encrypted: true,
    request: Type.Object({ id: rowId, paymentPassword }),
    reply: done,
  },
  withdraw: {
    summary: 'Asks for a withdrawal, which moves the amount to hold. It cannot be cancelled',
    method: 'POST',
    path: '/wps/withdrawals',
    ...neverGated,
    encrypted: true,
    movesMoney: true,
    request: Type.Object({ accountId: rowId, amount: amount('The fee comes out of it.'), paymentPassword }),
    reply: Withdrawal,
  },
  withdrawals: {
    summary: 'The player’s withdrawals, the latest first',
    method: 'GET',
    path: '/wps/withdrawals',
    ...neverGated,
    passive: true,
    request: Type.Object({
      id: Type.Optional(rowId),
      open: Type.Optional(Type.Boolean({ description: 'Only those on which somebody still has to act.' })),
      ...pageFields,
    }),
    reply: Type.Object(listOf(Withdrawal)),
  },
  confirmReceipt: {
    summary: 'Says that a paid withdrawal has arrived in full',
    method: 'POST',
    path: '/wps/withdrawals/receipt',
    ...neverGated,
    request: Type.Object({ id: rowId }),
    reply: Withdrawal,
  },
  disputeReceipt: {
    summary: 'Says that a paid withdrawal has arrived in part, or not at all',
    method: 'POST',
    path: '/wps/withdrawals/dispute',
    ...neverGated,
    request: Type.Object({
      id: rowId,
      received: amount('What has arrived. If that is 0, a proof is needed.'),
      proof: Type.Optional(uploadId),
      remark: Type.Optional(Type.String({ maxLength: maxRemarkLength })),
    }),
    reply: Withdrawal,
  },
} as const satisfies Record<string, CallDeclaration>;
