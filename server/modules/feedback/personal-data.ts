import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const feedbackData: DataPart = {
  exported: {
    ...rowsOf('support_requests', ['id', 'sent_at', 'kind', 'type', 'content', 'language', 'status']),
    support_replies: (db, memberId) =>
      db
        .selectFrom('support_replies')
        .innerJoin('support_requests', 'support_requests.id', 'request_id')
        .select(['request_id', 'support_replies.sent_at', 'text'])
        .where('member_id', '=', memberId)
        .orderBy('support_replies.id')
        .execute(),
  },
};
