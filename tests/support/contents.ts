import { sql } from 'kysely';
import type { Db } from '../../server/db/tables.ts';

/** Every row of every table, and where each sequence stands, read another way than a backup reads them. */
export async function contentsOf(db: Db) {
  const contents: Record<string, string[]> = {};
  await db.transaction().execute(async (reader) => {
    await sql`set local timezone = 'UTC'`.execute(reader);
    const { rows: tables } = await sql<{ name: string }>`
      select tablename as name from pg_tables
      where schemaname = current_schema() and tablename <> 'livery_migrations'`.execute(reader);
    const read = async (query: ReturnType<typeof sql<{ text: string }>>) =>
      (await query.execute(reader)).rows.map(({ text }) => text).sort();
    for (const { name } of tables)
      contents[name] = await read(
        sql`select row_to_json(whole.*)::text as text from ${sql.id(name)} as whole`,
      );
    contents['(sequences)'] = await read(
      sql`select sequencename || last_value as text from pg_sequences where last_value is not null`,
    );
    contents['(rules)'] = await read(sql`
      select conname || pg_get_constraintdef(oid) as text from pg_constraint where contype = 'f'
      union all select tgname || tgenabled::text from pg_trigger where not tgisinternal`);
  });
  return contents;
}
