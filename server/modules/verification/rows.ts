import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Services } from '../../db/tables.ts';
import type { VerificationTables } from '../../db/verification-tables.ts';

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** The subject is hashed: it can be of any length, and people type passwords into name fields. */
export function rowKey(kind: string, subject: string | number): string {
  return `${kind}:${digest(String(subject))}`;
}

/** Runs with each write, so a table needs no job to stay small. It never waits for a row that is in use. */
export async function sweep({ db, clock }: Services, name: keyof VerificationTables): Promise<void> {
  const table = sql.table(name);
  await sql`delete from ${table} where ctid = any(array(
    select ctid from ${table} where expires_at <= ${clock()} limit 100 for update skip locked
  ))`.execute(db);
}
