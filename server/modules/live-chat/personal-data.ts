import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const chatData: DataPart = {
  exported: {
    ...rowsOf('chats', ['written_at', 'language', 'status']),
    chat_messages: (db, memberId) =>
      db
        .selectFrom('chat_messages')
        .innerJoin('chats', 'chats.id', 'chat_id')
        .select((row) => ['sent_at', row('staff_name', 'is not', null).as('from_staff'), 'text'])
        .where('member_id', '=', memberId)
        .orderBy('chat_messages.id')
        .execute(),
  },
};
