import type { Generated } from 'kysely';
import type { RequestKind, RequestType, SupportStatus } from '../../schemas/support.ts';

interface Written {
  id: Generated<number>;
  sent_at: Date;
  send_key: string | null;
}

export interface SupportTables {
  support_requests: Written & {
    merchant_id: string;
    member_id: number;
    kind: RequestKind;
    type: RequestType;
    content: string;
    language: string;
    status: SupportStatus;
    /** When it was sent, or last replied to. */
    changed_at: Date;
  };
  support_replies: Written & { request_id: number; staff_name: string; text: string };
  /** A member's, or else a visitor's, with the hash of their key. */
  chats: {
    id: Generated<number>;
    merchant_id: string;
    member_id: number | null;
    key_hash: string | null;
    language: string;
    status: SupportStatus;
    /** When it got this status. */
    since: Date;
    written_at: Date;
  };
  /** Without a `staff_name` it is the player's. */
  chat_messages: Written & { chat_id: number; staff_name: string | null; text: string };
}
