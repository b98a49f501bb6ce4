import { sql } from 'kysely';
import { lockName } from '../db/lock.ts';
import { appliedMigrations, applyMigrations, isMigrated } from '../db/migrate.ts';
import { migrations } from '../db/migrations/list.ts';
import type { Db, Services } from '../db/tables.ts';
import { codeOf, messageOf, refusal } from '../problem.ts';
import {
  type BackupSummary,
  type Batch,
  type End,
  type Head,
  merchantsIn,
  setStandardText,
} from './format.ts';
import { dropOwnObjects, ownTables } from './own-objects.ts';
import { checkHead, damaged, entriesOf } from './read-backup.ts';

async function refuseIfInUse(db: Db): Promise<void> {
  const { rows } = await sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = 'livery' and pid <> pg_backend_pid()`.execute(
    db,
  );
  if (rows.length === 0) return;
  throw refusal(
    'database-in-use',
    'A Livery server or command is using this database.',
    'Stop every server on it first, or restore into a new database. Nothing was changed.',
  );
}

async function refuseIfFilled(db: Db): Promise<void> {
  const held = (await isMigrated(db)) ? await merchantsIn(db) : [];
  if (held.length === 0) return;
  const names = `${held.slice(0, 5).join(', ')}${held.length > 5 ? ' and others' : ''}`;
  throw refusal(
    'database-not-empty',
    `The database holds data of ${names}, which a restore would erase.`,
    'Restore into a new database. Or back this one up, and then add --force.',
  );
}

/** Rows come in no order of reference, and what the triggers made of them is in the backup already. */
async function withoutRules<Result>(db: Db, tables: string[], work: () => Promise<Result>): Promise<Result> {
  const { rows: keys } = await sql<{ table: string; name: string; definition: string }>`
    select conrelid::regclass::text as table, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and conrelid = any(${tables}::text[]::regclass[])`.execute(db);
  for (const { table, name } of keys)
    await sql`alter table ${sql.raw(table)} drop constraint ${sql.id(name)}`.execute(db);
  for (const table of tables) await sql`alter table ${sql.id(table)} disable trigger user`.execute(db);
  const result = await work();
  for (const table of tables) await sql`alter table ${sql.id(table)} enable trigger user`.execute(db);
  for (const { table, name, definition } of keys)
    await sql`alter table ${sql.raw(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
      db,
    );
  return result;
}

async function load(
  db: Db,
  file: string,
  entries: AsyncIterable<Head | Batch | End>,
  signal?: AbortSignal,
): Promise<number> {
  const tables = (await ownTables(db)).map(({ name }) => name);
  return withoutRules(db, tables, async () => {
    let rowCount = 0;
    let end: End | undefined;
    for await (const entry of entries) {
      signal?.throwIfAborted();
      if ('sequences' in entry) end = entry;
      if (!('table' in entry)) continue;
      if (!tables.includes(entry.table)) throw damaged(file, 'it has rows of an unknown table');
      await sql`
        insert into ${sql.id(entry.table)} overriding system value
        select whole.* from jsonb_array_elements_text(${JSON.stringify(entry.rows)}::text::jsonb) as text,
          lateral unnest(array[text::${sql.id(entry.table)}]) as whole`.execute(db);
      rowCount += entry.rows.length;
    }
    if (end?.rowCount !== rowCount) throw damaged(file, 'rows are missing');
    for (const [name, last] of Object.entries(end.sequences))
      await sql`select setval(${name}::text::regclass, ${last}::text::bigint)`.execute(db);
    return rowCount;
  });
}

/** Replaces the database with a backup of this or an earlier release, all or nothing, and brings it up to date. */
export async function restore(
  { db, clock }: Services,
  { file, force }: { file: string; force: boolean },
  signal?: AbortSignal,
): Promise<BackupSummary & { migrated: string[] }> {
  const entries = entriesOf(file);
  try {
    const head = checkHead(file, (await entries.next()).value);
    return await db.transaction().execute(async (transaction) => {
      await setStandardText(transaction);
      await lockName(transaction, 'migrations');
      await refuseIfInUse(transaction);
      // Refuses a newer release's database, whose own tables would outlive the restore and break the next upgrade.
      await appliedMigrations(transaction);
      if (!force) await refuseIfFilled(transaction);
      await dropOwnObjects(transaction);
      const services = { db: transaction, clock };
      await applyMigrations(services, migrations.slice(0, head.migrations.length));
      const rows = await load(transaction, file, entries, signal);
      const migrated = await applyMigrations(services, migrations);
      for (const { name } of await ownTables(transaction))
        await sql`analyze ${sql.id(name)}`.execute(transaction);
      signal?.throwIfAborted();
      return { createdAt: head.createdAt, merchants: await merchantsIn(transaction), rows, migrated };
    });
  } catch (error) {
    // PostgreSQL's classes for a malformed value and a broken constraint.
    throw /^2[23]...$/.test(codeOf(error) ?? '') ? damaged(file, messageOf(error)) : error;
  } finally {
    await entries.return(undefined);
  }
}
