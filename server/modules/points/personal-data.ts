import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const pointData: DataPart = {
  exported: {
    ...rowsOf('point_entries', ['at', 'kind', 'points', 'reference', 'source', 'ratio'], ['amount']),
    ...rowsOf(
      'redemptions',
      ['applied_at', 'reference', 'type', 'status', 'name', 'quantity', 'points_each', 'address', 'remark'],
      ['amount_each', 'payout'],
    ),
  },
  leftOut: { point_totals: 'Sums of point_entries.' },
};
