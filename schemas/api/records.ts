import Type, { type Static } from 'typebox';
import { gameCategories } from '../categories.ts';
import { transferKinds } from '../ledger.ts';
import type { CallDeclaration } from './declare.ts';
import { optionalText } from './fields.ts';
import { day, dayFields, exactMoney, listOf, pageFields } from './lists.ts';

const category = Type.Enum(gameCategories);
const categories = Type.Array(category, {
  description: 'Those that were played, whatever the other filters.',
});
const kind = Type.Enum(transferKinds);
const account = Type.Optional(Type.String({ description: 'Whose it is, in a team’s record.' }));

const playFigures = {
  rounds: Type.Integer(),
  stake: exactMoney('Net of rollbacks, with its bonus share.'),
  bonusStake: exactMoney('The part of the stake that was bonus funds.'),
  payout: exactMoney('Net of rollbacks, with its bonus share.'),
  bonusPayout: exactMoney('The part of the payout that was won with bonus funds.'),
  validBet: exactMoney('What counts towards rewards.'),
  profit: exactMoney('Payout less stake.'),
};
export const PlayFigures = Type.Object(playFigures);
export type PlayFigures = Static<typeof PlayFigures>;

const BetLine = Type.Object({
  id: Type.String(),
  account,
  round: Type.String({ description: 'The vendor’s name for the round.' }),
  time: Type.String({ description: 'When it was settled or corrected; if it is open, when it was placed.' }),
  game: Type.String(),
  vendor: Type.String({ description: 'Its name.' }),
  category,
  result: Type.Enum(['open', 'won', 'lost', 'even', 'void', 'correction'], {
    description: 'A correction holds what a later day changed in a settled round.',
  }),
  ...playFigures,
});
export type BetLine = Static<typeof BetLine>;

const Wallet = Type.Object({
  wallet: Type.String({ description: 'balance (cash and bonus), hold, commission, debt or vendor:CODE.' }),
  vendor: Type.Optional(Type.String({ description: 'The name of a vendor wallet’s vendor.' })),
});
export type Wallet = Static<typeof Wallet>;

const Movement = Type.Object({
  id: Type.String(),
  account,
  time: Type.String(),
  kind,
  reference: Type.String({ description: 'An order number, or else the number of the ledger’s transfer.' }),
  amount: exactMoney('The change in the balance, which is cash and bonus.'),
  fee: exactMoney('What the operator kept. It is no further change in the balance.'),
  balance: exactMoney('The balance afterwards.'),
  elsewhere: Type.Array(Type.Object({ ...Wallet.properties, amount: exactMoney('The change in it.') })),
});
export type Movement = Static<typeof Movement>;

const MovementTotals = Type.Object({ amount: exactMoney('The net change.'), fee: exactMoney('All fees.') });
export type MovementTotals = Static<typeof MovementTotals>;

const ProfitLine = Type.Object({
  day: Type.Optional(day('Unless it is by category.')),
  category: Type.Optional(category),
  ...playFigures,
});
export type ProfitLine = Static<typeof ProfitLine>;

const StatementLine = Type.Object({
  item: Type.Enum(['opening', ...transferKinds, 'closing']),
  moneyIn: Type.Optional(exactMoney('All credits of this kind.')),
  moneyOut: Type.Optional(exactMoney('All debits of this kind, below zero.')),
  amount: exactMoney('Their sum, or the balance. The closing line is the sum of those before it.'),
});
export type StatementLine = Static<typeof StatementLine>;

/** The four records, which a player reads of themselves and staff of any player. */
export const records = {
  bets: {
    request: Type.Object({
      ...pageFields,
      ...dayFields,
      status: Type.Optional(Type.Enum(['settled', 'open'], { description: 'Open bets are of any day.' })),
      category: Type.Optional(category),
      vassalage: optionalText('A vendor’s code.'),
      funds: Type.Optional(Type.Enum(['cash', 'bonus'], { description: 'Cash alone, or with bonus funds.' })),
    }),
    reply: Type.Object({
      ...listOf(BetLine),
      totals: PlayFigures,
      openBets: Type.Integer({ description: 'How many there are, whatever the filter.' }),
      categories,
      vendors: Type.Array(Type.Object({ code: Type.String(), name: Type.String() }), {
        description: 'Those that were played on these days, or have an open bet.',
      }),
    }),
  },
  movements: {
    request: Type.Object({ ...pageFields, ...dayFields, kind: Type.Optional(kind) }),
    reply: Type.Object({
      ...listOf(Movement),
      totals: MovementTotals,
      kinds: Type.Array(kind, { description: 'Those that occur on these days.' }),
    }),
  },
  profit: {
    request: Type.Object({
      ...pageFields,
      ...dayFields,
      by: Type.Optional(Type.Enum(['day', 'category'])),
      category: Type.Optional(category),
    }),
    reply: Type.Object({
      ...listOf(ProfitLine),
      totals: PlayFigures,
      categories,
      days: Type.Array(Type.Object({ day: day('A day with play.'), amount: exactMoney('Its profit.') })),
    }),
  },
  statement: {
    request: Type.Object({
      ...dayFields,
      wallet: optionalText('One of the reply’s wallets; balance unless set.', 110),
    }),
    reply: Type.Object({ ...listOf(StatementLine), wallets: Type.Array(Wallet) }),
  },
};

export type RecordName = keyof typeof records;
export type RecordRequest<Name extends RecordName> = Static<(typeof records)[Name]['request']>;
export type RecordReply<Name extends RecordName> = Static<(typeof records)[Name]['reply']>;

const own = { method: 'GET', modId: 'SYSTEM', access: 'member' } as const;

export const recordCalls = {
  betRecord: { summary: 'The player’s bets', ...own, path: '/wps/records/bets', ...records.bets },
  accountRecord: {
    summary: 'The player’s transactions other than play',
    ...own,
    path: '/wps/records/transactions',
    ...records.movements,
  },
  profitReport: {
    summary: 'The player’s profit and loss',
    ...own,
    path: '/wps/records/profit',
    ...records.profit,
  },
  creditReport: {
    summary: 'The statement of the player’s balance',
    ...own,
    path: '/wps/records/statement',
    ...records.statement,
  },
} as const satisfies Record<string, CallDeclaration>;
