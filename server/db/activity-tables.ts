import type { ColumnType, Generated } from 'kysely';
import type { Condition, ContactChannel, EntryStatus } from '../../schemas/activities.ts';
import type { MotifName } from '../../schemas/brand/motif-names.ts';
import type { Reward } from '../../schemas/rewards.ts';
import type { Wording } from '../../schemas/staff/wording.ts';
import type { Json } from './tables.ts';

type JsonText = Json<string[]>['__update__'];

export interface ActivityTables {
  activities: {
    id: Generated<number>;
    merchant_id: string;
    /** Made while the merchant was a demo, so it never pays real money. */
    sample: boolean;
    title: Json<Wording>;
    summary: Json<Wording>;
    terms: Json<Wording>;
    motif: MotifName;
    starts_at: Date | null;
    ends_at: Date | null;
    condition: Json<Condition>;
    reward: Json<Reward>;
    reviewed: boolean;
    places: number | null;
    /** The entries that hold a place. */
    taken: Generated<number>;
    published: boolean;
    revision: Generated<number>;
    created_at: Date;
  };
  activity_entries: {
    id: Generated<number>;
    merchant_id: string;
    member_id: number;
    activity_id: number;
    status: EntryStatus;
    condition: Json<Condition>;
    /** Once it is paid, what was paid. */
    reward: Json<Reward>;
    /** Progress counts from here. For an application it is when that was handed in. */
    joined_at: Date;
    comment: Generated<string>;
    pictures: ColumnType<string[], JsonText | undefined, JsonText>;
    /** In E.164. */
    contact: string | null;
    reason: string | null;
  };
  marketing_consents: {
    id: Generated<number>;
    merchant_id: string;
    member_id: number;
    agreed: boolean;
    channel: ContactChannel;
    number: string;
    answered_at: Date;
  };
}
