import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const activityData: DataPart = {
  exported: {
    ...rowsOf('activity_entries', [
      'joined_at',
      'activity_id',
      'status',
      'condition',
      'reward',
      'comment',
      'pictures',
      'contact',
      'reason',
    ]),
    ...rowsOf('marketing_consents', ['answered_at', 'agreed', 'channel', 'number']),
  },
};
