// A schema may hold an operator's tables too, so Livery's are told by the migrations that make them.
import { sql } from 'kysely';
import { migrations } from '../db/migrations/list.ts';
import type { Db } from '../db/tables.ts';

const source = migrations.flatMap(({ statements }) => statements).join('\n');

function namesAfter(words: string): string[] {
  return [...source.matchAll(RegExp(`\\b(?:${words}) (\\w+)`, 'g'))].map(([, name = '']) => name);
}

const tableNames = namesAfter('create table|rename to');

export interface OwnTable {
  name: string;
  holdsFiles: boolean;
}

export async function ownTables(db: Db): Promise<OwnTable[]> {
  const { rows } = await sql<OwnTable>`
    select relname as name,
      exists (select from pg_attribute where attrelid = pg_class.oid and atttypid = 'bytea'::regtype) as "holdsFiles"
    from pg_class
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname = any(${tableNames}::text[])
    order by relname`.execute(db);
  return rows;
}

export async function dropOwnObjects(transaction: Db): Promise<void> {
  const doomed = {
    table: [...tableNames, 'livery_migrations'],
    function: namesAfter('create function'),
    type: namesAfter('create type'),
  };
  for (const [kind, names] of Object.entries(doomed)) {
    const list = sql.join([...new Set(names)].map((name) => sql.id(name)));
    await sql`drop ${sql.raw(kind)} if exists ${list} cascade`.execute(transaction);
  }
}
