import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Kysely, sql } from 'kysely';
import { messageOf, refusal } from '../problem.ts';
import { pgliteDialect } from './pglite-dialect.ts';
import type { Db, Tables } from './tables.ts';

/** The database is made under another name and renamed when whole, so an interrupted first start leaves none. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.partial`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** Opens the embedded store. The caller holds the data folder's lock. */
export async function openPglite(dataDir: string, progress: (message: string) => void): Promise<Db> {
  const folder = join(dataDir, 'db');
  // PGlite reports its own engine's status as the exit code of the whole process.
  const { exitCode } = process;
  try {
    if (!existsSync(folder)) {
      progress(
        'Creating the embedded database. A first start takes several seconds and up to 1 GB of memory.',
      );
      await create(folder);
    }
    // Without this file PGlite would write a new database over what is left of the old one.
    if (!existsSync(join(folder, 'PG_VERSION'))) throw new Error('its PG_VERSION file is missing');
    const db = new Kysely<Tables>({ dialect: pgliteDialect(await PGlite.create(folder)) });
    // Kysely closes only a driver that it has used.
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    throw refusal(
      'database-unreadable',
      `The embedded database in ${folder} cannot be opened: ${messageOf(error)}.`,
      'Check that the disk has room. ' +
        'If the folder is damaged, restore it from a copy, or move it away to start afresh.',
    );
  } finally {
    process.exitCode = exitCode;
  }
}
