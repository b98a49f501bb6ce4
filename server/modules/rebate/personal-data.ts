import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const rebateData: DataPart = {
  exported: rowsOf('rebate_claims', ['claimed_at'], ['amount']),
  leftOut: { rebate_days: 'Sums of rounds, times their rates.' },
};
