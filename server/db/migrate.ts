import { sql } from 'kysely';
import { refusal } from '../problem.ts';
import { lockName } from './lock.ts';
import { type Migration, migrations } from './migrations/list.ts';
import type { Db, Services } from './tables.ts';

export async function isMigrated(db: Db): Promise<boolean> {
  const { rows } = await sql`select where to_regclass('livery_migrations') is not null`.execute(db);
  return rows.length > 0;
}

/** Their names. A database of a newer release is refused. */
export async function appliedMigrations(db: Db, known: readonly Migration[] = migrations): Promise<string[]> {
  if (!(await isMigrated(db))) return [];
  const { rows } = await sql<{ name: string }>`select name from livery_migrations order by number`.execute(
    db,
  );
  const stranger = rows.find(({ name }, index) => name !== known[index]?.name);
  if (!stranger) return rows.map(({ name }) => name);
  throw refusal(
    'database-too-new',
    `The database was written by a newer release of Livery: it has the migration "${stranger.name}".`,
    'Upgrade Livery, or restore a backup from before the upgrade into a new database. Nothing was changed.',
  );
}

/** The same as `migrate`, in the caller's transaction. */
export async function applyMigrations(
  { db, clock }: Services,
  known: readonly Migration[],
): Promise<string[]> {
  await lockName(db, 'migrations');
  await sql`create table if not exists livery_migrations (
    number integer primary key,
    name text not null,
    applied_at timestamptz not null
  )`.execute(db);
  const done = (await appliedMigrations(db, known)).length;
  const pending = known.slice(done);
  for (const [index, { name, statements }] of pending.entries()) {
    for (const statement of statements) await sql.raw(statement).execute(db);
    await sql`insert into livery_migrations values (${done + index + 1}, ${name}, ${clock()})`.execute(db);
  }
  return pending.map(({ name }) => name);
}

/** Applies the missing migrations, all or none, and gives their names. */
export function migrate(
  { db, clock }: Services,
  known: readonly Migration[] = migrations,
): Promise<string[]> {
  return db.transaction().execute((transaction) => applyMigrations({ db: transaction, clock }, known));
}
