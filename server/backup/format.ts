// A backup is gzipped JSON lines: a head, each table's rows in batches, and an end. A row is PostgreSQL's own
// text for it, so no number passes through JavaScript, and either store reads what the other wrote.
import { sql } from 'kysely';
import type { Db } from '../db/tables.ts';

export const formatName = 'livery-backup';
export const formatVersion = 1;

export interface Head {
  format: typeof formatName;
  formatVersion: number;
  createdAt: string;
  /** They define the tables that the rows fit. */
  migrations: string[];
}

export interface Batch {
  table: string;
  rows: string[];
}

export interface End {
  rowCount: number;
  /** The last id that each sequence gave. */
  sequences: Record<string, string>;
}

export interface BackupSummary {
  createdAt: string;
  merchants: string[];
  rows: number;
}

/** A value's text depends on these, which a server or a role may have changed. */
export async function setStandardText(transaction: Db): Promise<void> {
  await sql`select set_config('datestyle', 'ISO, YMD', true), set_config('timezone', 'UTC', true),
    set_config('intervalstyle', 'postgres', true), set_config('bytea_output', 'hex', true),
    set_config('extra_float_digits', '3', true), set_config('statement_timeout', '0', true)`.execute(
    transaction,
  );
}

export async function merchantsIn(db: Db): Promise<string[]> {
  return (await db.selectFrom('merchants').select('id').orderBy('id').execute()).map(({ id }) => id);
}
