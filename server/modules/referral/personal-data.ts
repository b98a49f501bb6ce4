import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const referralData: DataPart = {
  exported: {
    ...rowsOf('referral_codes', ['code']),
    ...rowsOf('former_marks', ['kind', 'value']),
    // The player's own invitation. Those of their friends are the friends' data.
    ...rowsOf('referrals', ['joined_at', 'ends_at', 'friend_paid_at']),
  },
};
