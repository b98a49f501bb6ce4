import type { ColumnType, Generated, Kysely, RawBuilder } from 'kysely';
import { sql } from 'kysely';
import type { GameCategory, SlotClass } from '../../schemas/categories.ts';
import type { Clock } from '../clock.ts';
import type { AccountTables } from './account-tables.ts';
import type { ActivityTables } from './activity-tables.ts';
import type { AffiliateTables } from './affiliate-tables.ts';
import type { ContentTables } from './content-tables.ts';
import type { ContractTables } from './contract-tables.ts';
import type { DepositTables } from './deposit-tables.ts';
import type { InboxTables } from './inbox-tables.ts';
import type { LedgerTables } from './ledger-tables.ts';
import type { LoyaltyTables } from './loyalty-tables.ts';
import type { MissionTables } from './mission-tables.ts';
import type { RewardTables } from './reward-tables.ts';
import type { ReferralTables } from './referral-tables.ts';
import type { StaffTables } from './staff-tables.ts';
import type { TeamTables } from './team-tables.ts';
import type { TicketTables } from './ticket-tables.ts';
import type { SupportTables } from './support-tables.ts';
import type { UploadTables } from './upload-tables.ts';
import type { PointTables } from './point-tables.ts';
import type { ProtectionTables } from './protection-tables.ts';
import type { RecordsTables } from './records-tables.ts';
import type { VerificationTables } from './verification-tables.ts';
import type { WithdrawalTables } from './withdrawal-tables.ts';

/** A `jsonb` column, which is written through `json()`. */
export type Json<Value> = ColumnType<Value, JsonValue<Value>, JsonValue<Value>>;
type JsonValue<Value> = { readonly json: Value };

/** The two drivers encode arrays and strings for `jsonb` differently; sent as text, they agree. */
export function json<Value>(value: Value): RawBuilder<JsonValue<Value>> {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}

/** Where a game came from: demo mode, the config's `server.catalog`, or `livery catalog import`. */
export type GameSource = 'invented' | 'seed' | 'import';

export interface Tables
  extends
    ContractTables,
    DepositTables,
    AccountTables,
    AffiliateTables,
    ContentTables,
    InboxTables,
    StaffTables,
    TeamTables,
    TicketTables,
    SupportTables,
    UploadTables,
    MissionTables,
    ActivityTables,
    VerificationTables,
    RewardTables,
    RecordsTables,
    PointTables,
    ReferralTables,
    WithdrawalTables,
    LedgerTables,
    LoyaltyTables,
    ProtectionTables {
  merchants: { id: string; created_at: Date; seeded_at: Date | null; licence: string | null };
  settings: { merchant_id: string; key: string; value: Json<unknown>; updated_at: Date };
  switched_off_modules: { merchant_id: string; mod_id: string };
  sample_histories: { merchant_id: string; ends_at: Date; sittings: number };
  favourites: { merchant_id: string; member_id: number; game_id: number; position: Generated<bigint> };
  catalogues: { merchant_id: string; revision: string };
  games: {
    id: Generated<number>;
    merchant_id: string;
    vendor_code: string;
    code: string;
    name: string;
    names: Json<Record<string, string>>;
    category: GameCategory | null;
    slot_class: SlotClass | null;
    image: string | null;
    min_bet: string | null;
    lines: number | null;
    hot: boolean;
    /** Staff's choice, which holds over `hot` through any import. */
    hot_choice: boolean | null;
    source: GameSource;
    listed: boolean;
    has_demo: boolean;
    blocked_countries: Json<string[]>;
  };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** What a module needs to do its work. */
export interface Services {
  db: Db;
  clock: Clock;
}
