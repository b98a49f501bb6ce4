import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { prepareDatabase } from '../../../tests/support/database.ts';
import { openStore } from '../../store.ts';
import { lobby } from './0001-lobby.ts';
import { content } from './0013-content.ts';

test('announcements become content with their ids, order and origin', async () => {
  const database = await prepareDatabase();
  const store = await openStore(database);
  const statements = [
    'create schema older',
    'set local search_path = older',
    ...lobby,
    `insert into merchants (id, created_at) values ('acme', now())`,
    `insert into announcements (merchant_id, kind, position, title, summary, body, sample, published_at) values
      ('acme', 'notice', 1, '"Own"', '""', '"a"', false, now()), ('acme', 'banner', 0, '"Sample"', '""', '""', true, now())`,
    ...content,
  ];
  try {
    const { rows } = await store.db.transaction().execute(async (db) => {
      for (const statement of statements) await sql.raw(statement).execute(db);
      return sql`select id, title, origin, published from content_items order by position`.execute(db);
    });
    expect(rows).toEqual([
      { id: 2, title: 'Sample', origin: 'sample', published: true },
      { id: 1, title: 'Own', origin: 'config', published: true },
    ]);
  } finally {
    await store.close();
    await database.dispose();
  }
});
