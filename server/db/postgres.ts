import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type ServerError, codeOf, messageOf, refusal } from '../problem.ts';
import { parsers } from './parsers.ts';
import { namingStatements } from './prepared.ts';
import type { Db, Tables } from './tables.ts';

const oldestVersion = 150_000;
// A connection is idle while its commit is flushed, so a busy server needs several for each core.
const poolSize = 20;
const connectTimeoutMs = 10_000;

const hints: Record<string, string> = {
  '28P01': 'Check the user and the password.',
  '28000': 'Check the user, and that the server’s pg_hba.conf lets it in from this machine.',
  '3D000': 'Create the database first, with createdb.',
};

function malformed(): ServerError {
  return refusal(
    'database-url-invalid',
    'DATABASE_URL is not a PostgreSQL address.',
    'Write it as postgres://user:password@host:5432/database. ' +
      'In the password, write @ as %40, # as %23, / as %2F and ? as %3F.',
  );
}

/** Where an address leads, without its user, password and options. */
function describeDatabaseUrl(databaseUrl: string): string {
  // An address for a local socket has a user and no host, which URL does not take.
  const address = databaseUrl.replace('@/', '@localhost/');
  if (!URL.canParse(address)) throw malformed();
  const { protocol, username, host, pathname, search, hash } = new URL(address);
  if (protocol !== 'postgres:' && protocol !== 'postgresql:') throw malformed();
  // An unescaped / ? or # in a password moves the rest of it into these parts, and its start into the host.
  if (hash || pathname.includes('@') || (!username && /[?&][^=&]*@/.test(search))) throw malformed();
  return `${host}${pathname}`;
}

async function checkServer(db: Db, place: string): Promise<void> {
  const { rows } = await sql<{ version: number; encoding: string; writable: boolean }>`
    select current_setting('server_version_num')::integer as version,
      current_setting('server_encoding') as encoding,
      coalesce(has_schema_privilege(current_schema(), 'create'), false) as writable`
    .execute(db)
    .catch((error: unknown) => {
      throw refusal(
        'database-unreachable',
        `The database of DATABASE_URL (${place}) cannot be reached: ${messageOf(error)}.`,
        hints[codeOf(error) ?? ''] ??
          'Check that PostgreSQL is running there, and the host, port and password.',
      );
    });
  const unfit = (reason: string, hint: string): ServerError =>
    refusal('database-unfit', `The database of DATABASE_URL (${place}) ${reason}.`, hint);
  for (const { version, encoding, writable } of rows) {
    if (version < oldestVersion) {
      throw unfit(`runs PostgreSQL ${Math.floor(version / 10_000)}`, 'Livery needs PostgreSQL 15 or later.');
    }
    if (encoding !== 'UTF8') {
      throw unfit(
        `has the encoding ${encoding}`,
        'Create it with: createdb --encoding UTF8 --template template0',
      );
    }
    if (!writable) throw unfit('does not let this user create tables', 'Make the user the database’s owner.');
  }
}

export async function openPostgres(databaseUrl: string, onError: (error: unknown) => void): Promise<Db> {
  const place = describeDatabaseUrl(databaseUrl);
  const types = new pg.TypeOverrides();
  for (const [typeId, parse] of Object.entries(parsers)) types.setTypeParser(Number(typeId), parse);
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    max: poolSize,
    connectionTimeoutMillis: connectTimeoutMs,
    application_name: 'livery',
    types,
  });
  // Unheard, a dropped connection would end the process. The pool replaces it on the next query.
  pool.on('error', onError);
  pool.on('acquire', (client) => client.on('error', onError));
  pool.on('release', (_error, client) => client.off('error', onError));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: namingStatements(pool) }) });
  try {
    await checkServer(db, place);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
