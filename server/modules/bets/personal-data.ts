import { type DataPart, rowsOf, withAmounts } from '../privacy/data-part.ts';

export const betData: DataPart = {
  exported: {
    ...rowsOf('game_tokens', ['issued_at', 'vendor_code', 'game_id']),
    async rounds(db, memberId) {
      const amounts = ['stake', 'bonus_stake', 'payout', 'bonus_payout'] as const;
      const rows = await db
        .selectFrom('rounds')
        .innerJoin('games', 'games.id', 'rounds.game_id')
        .select([
          'reference',
          'rounds.vendor_code',
          'games.name as game',
          'opened_at',
          'settled_at',
          ...amounts,
        ])
        .where('member_id', '=', memberId)
        .orderBy('rounds.id')
        .execute();
      return withAmounts(rows, amounts);
    },
  },
  leftOut: {
    vendor_transactions: 'The vendor’s calls, whose amounts and times are in rounds and entries.',
    play_hours: 'Sums of rounds.',
  },
};
