import type { DataPart } from '../privacy/data-part.ts';
import { dataUrlOf } from './store.ts';

export const uploadData: DataPart = {
  exported: {
    async uploads(db, memberId) {
      const rows = await db
        .selectFrom('uploads')
        .select(['id', 'purpose', 'uploaded_at', 'picture'])
        .where('member_id', '=', memberId)
        .orderBy('uploaded_at')
        .execute();
      return rows.map((row) => ({ ...row, picture: dataUrlOf(row.picture) }));
    },
  },
};
