import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const rewardData: DataPart = {
  exported: {
    ...rowsOf('rewards', ['created_at', 'source', 'reward', 'withheld']),
    ...rowsOf(
      'bonuses',
      ['granted_at', 'source', 'terms', 'status', 'loss', 'expires_at', 'ended_at'],
      ['amount', 'converted'],
    ),
  },
};
