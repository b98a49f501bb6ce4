import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const affiliateData: DataPart = {
  exported: rowsOf('affiliate_applications', [
    'sent_at',
    'contact',
    'channel',
    'plan',
    'status',
    'decided_at',
    'reason',
  ]),
};
