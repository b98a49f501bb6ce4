import type { ColumnType, Generated, InsertType } from 'kysely';
import type { Audience, Inbox, NoticeDetails, NoticeKind } from '../../schemas/inbox.ts';
import type { Wording } from '../../schemas/staff/wording.ts';
import type { Text } from '../../schemas/text.ts';
import type { Json } from './tables.ts';

export interface InboxTables {
  inbox_texts: {
    id: Generated<number>;
    merchant_id: string;
    /** The person's name, on an internal message. */
    sender: string | null;
    title: Json<Text>;
    body: Json<Text>;
    /** From then on no inbox shows it. */
    ends_at: Date | null;
  };
  /** A message to many, as staff wrote it. Once it has gone out it has `sent_at`, `text_id` and `reached`. */
  inbox_broadcasts: {
    id: Generated<number>;
    merchant_id: string;
    revision: Generated<number>;
    title: Json<Wording>;
    body: Json<Wording>;
    link: string;
    audience: Audience;
    accounts: Json<string[]>;
    marketing: boolean;
    starts_at: Date | null;
    ends_at: Date | null;
    staff_name: string;
    sent_at: Date | null;
    text_id: number | null;
    reached: number | null;
    send_key: string | null;
  };
  /** A notice has a `kind`, and any other message a `text_id`. */
  inbox_messages: {
    id: Generated<number>;
    merchant_id: string;
    member_id: number;
    inbox: Inbox;
    kind: NoticeKind | null;
    details: ColumnType<NoticeDetails, InsertType<Json<NoticeDetails>> | undefined, never>;
    text_id: number | null;
    link: string | null;
    marketing: boolean;
    sent_at: Date;
    read_at: Date | null;
  };
}
