import { createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { appliedMigrations } from '../db/migrate.ts';
import type { Db, Services } from '../db/tables.ts';
import { messageOf, refusal } from '../problem.ts';
import {
  type BackupSummary,
  type Batch,
  type End,
  type Head,
  formatName,
  formatVersion,
  merchantsIn,
  setStandardText,
} from './format.ts';
import { type OwnTable, ownTables } from './own-objects.ts';

async function* batchesOf(snapshot: Db, { name, holdsFiles }: OwnTable): AsyncGenerator<Batch> {
  await sql`declare backup no scroll cursor for select (whole.*)::text as text from ${sql.id(name)} as whole`.execute(
    snapshot,
  );
  const fetchSome = sql<{ text: string }>`fetch ${sql.lit(holdsFiles ? 4 : 500)} from backup`;
  for (
    let next = await fetchSome.execute(snapshot);
    next.rows.length > 0;
    next = await fetchSome.execute(snapshot)
  )
    yield { table: name, rows: next.rows.map(({ text }) => text) };
  await sql`close backup`.execute(snapshot);
}

async function readSequences(snapshot: Db, tables: readonly OwnTable[]): Promise<End['sequences']> {
  const { rows } = await sql<{ name: string; last: string }>`
    select sequencename as name, last_value::text as last
    from pg_sequences join pg_depend on objid = format('%I.%I', schemaname, sequencename)::regclass
    where schemaname = current_schema() and last_value is not null and classid = 'pg_class'::regclass
      and refobjid = any(${tables.map(({ name }) => name)}::text[]::regclass[])`.execute(snapshot);
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}

async function writeSnapshot(
  { db, clock }: Services,
  file: string,
  signal?: AbortSignal,
): Promise<BackupSummary> {
  await setStandardText(db);
  const migrations = await appliedMigrations(db);
  if (migrations.length === 0) {
    throw refusal(
      'nothing-to-back-up',
      'Livery has never run on this database, so there is nothing to back up.',
      'Check DATABASE_URL, or --data-dir for the embedded database.',
    );
  }
  const head: Head = { format: formatName, formatVersion, createdAt: clock().toISOString(), migrations };
  const tables = await ownTables(db);
  let rowCount = 0;
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify(head)}\n`;
    for (const table of tables) {
      for await (const batch of batchesOf(db, table)) {
        signal?.throwIfAborted();
        rowCount += batch.rows.length;
        yield `${JSON.stringify(batch)}\n`;
      }
    }
    yield `${JSON.stringify({ rowCount, sequences: await readSequences(db, tables) } satisfies End)}\n`;
  }
  // It holds password hashes and identity documents.
  await pipeline(lines, createGzip(), createWriteStream(file, { mode: 0o600, flags: 'wx' }));
  const written = await open(file, 'r+');
  await written.sync().finally(() => written.close());
  return { createdAt: head.createdAt, merchants: await merchantsIn(db), rows: rowCount };
}

/** Writes the database as it stands at one instant. The file appears only when it is whole. */
export async function backUp(
  { db, clock }: Services,
  { file, force }: { file: string; force: boolean },
  signal?: AbortSignal,
): Promise<BackupSummary> {
  if (!force && existsSync(file))
    throw refusal(
      'file-exists',
      `${file} exists already.`,
      'Choose another name, or replace it with --force.',
    );
  const draft = `${file}.${crypto.randomUUID().slice(0, 8)}.partial`;
  try {
    const summary = await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((snapshot) => writeSnapshot({ db: snapshot, clock }, draft, signal));
    signal?.throwIfAborted();
    await rename(draft, file);
    return summary;
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw refusal(
      'backup-failed',
      `${file} could not be written: ${messageOf(error).replaceAll(draft, file)}.`,
      'Check that its folder exists, may be written to and has room.',
    );
  }
}
