import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { fileBodyType } from '../../schemas/uploads.ts';
import { flat, openAgentPlatform } from '../../tests/support/agents.ts';
import { contentsOf } from '../../tests/support/contents.ts';
import { postgresUrl, prepareDatabase } from '../../tests/support/database.ts';
import { expectSoundBooks } from '../../tests/support/deposits.ts';
import { openStore } from '../store.ts';
import { backUp } from './back-up.ts';
import { dropOwnObjects } from './own-objects.ts';
import { restore } from './restore.ts';

const { services, agency, advance } = await openAgentPlatform();
const folder = mkdtempSync(join(tmpdir(), 'livery-backup-'));
const file = join(folder, 'whole.backup');
let original: Awaited<ReturnType<typeof contentsOf>>;
afterAll(() => rmSync(folder, { recursive: true }));

async function otherStore(embedded = false) {
  const database = await prepareDatabase({ embedded });
  const store = await openStore(database);
  onTestFinished(() => store.close().then(database.dispose));
  return { ...store, database };
}

beforeAll(async () => {
  const { site, agent, sign, play, runJob } = await agency();
  const top = await agent();
  await sign(top, 'realtime', flat('realtime', '1'));
  advance(5 * 60_000);
  await play(top, '90071992547.40993');
  advance(5 * 60_000);
  await runJob();
  const { auth } = await site.member({ nickname: 'পদ্মা "(a,b)"\\\n\u2028{}' });
  const payload = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await site.call('upload', {}, { payload, headers: { ...auth.headers, 'content-type': fileBodyType } });
  original = await contentsOf(services.db);
  await backUp(services, { file, force: false });
});

test.each(postgresUrl ? ['the same store', 'the embedded store'] : ['the same store'])(
  'a backup restores whole into %s, and back again',
  async (kind) => {
    const store = await otherStore(kind === 'the embedded store');
    expect(await restore(store, { file, force: false })).toMatchObject({
      merchants: ['brand-1'],
      migrated: [],
    });
    expect(await contentsOf(store.db)).toEqual(original);
    expect([original.statements, original.uploads, original.rounds].map(({ length }) => length)).toEqual([
      1, 1, 1,
    ]);
    await expectSoundBooks(store.db);

    const again = { file: join(folder, 'again.backup'), force: true };
    await backUp(store, again);
    const last = postgresUrl && kind === 'the embedded store' ? await otherStore() : store;
    await restore(last, again);
    expect(await contentsOf(last.db)).toEqual(original);
  },
);

test('a refused restore changes nothing, and a forced one spares the operator’s own table', async () => {
  const store = await otherStore();
  await sql`create table theirs as select 1 as one`.execute(store.db);
  await sql`insert into merchants (id, created_at) values ('earlier', now())`.execute(store.db);
  const before = await contentsOf(store.db);

  const whole = readFileSync(file);
  const text = gunzipSync(whole).toString();
  const cases = [
    ['backup-damaged', whole.subarray(0, -200)],
    ['backup-damaged', whole.subarray(0, -4)],
    ['backup-damaged', Buffer.from(text)],
    ['backup-damaged', gzipSync('')],
    ['backup-damaged', gzipSync('select 1;\n')],
    ['backup-damaged', gzipSync(text.replace(/^\{"table":"entries".*\n/m, ''))],
    ['backup-damaged', gzipSync(text.replace('"table":"entries"', '"table":"theirs"'))],
    ['backup-damaged', gzipSync(text.replace('"table":"merchants","rows":["(brand-1', '$&x'))],
    ['backup-too-new', gzipSync(text.replace('"formatVersion":1', '"formatVersion":2'))],
    ['backup-too-new', gzipSync(text.replace('"]}', '","later"]}'))],
  ] as const;
  const refusalOf = (path: string, force: boolean) =>
    restore(store, { file: path, force }).catch((error) => error.problems?.[0].code ?? error);
  for (const [code, bytes] of cases) {
    writeFileSync(join(folder, 'bad'), bytes);
    expect(await refusalOf(join(folder, 'bad'), true)).toBe(code);
  }
  expect(await refusalOf(join(folder, 'none'), true)).toBe('file-not-found');
  expect(await refusalOf(file, false)).toBe('database-not-empty');
  expect(await contentsOf(store.db)).toEqual(before);

  await restore(store, { file, force: true });
  expect(await contentsOf(store.db)).toEqual({ ...original, theirs: ['{"one":1}'] });
  await dropOwnObjects(store.db);
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class where relnamespace = current_schema()::regnamespace
    union select proname from pg_proc where pronamespace = current_schema()::regnamespace`.execute(store.db);
  expect(rows).toEqual([{ name: 'theirs' }]);
});

test('a newer release’s database is not erased, since its tables would stay behind', async () => {
  const store = await otherStore();
  await sql`insert into livery_migrations values (9999, 'later', now())`.execute(store.db);
  expect(await restore(store, { file, force: true }).catch((error) => error.problems)).toMatchObject([
    { code: 'database-too-new', hint: expect.stringContaining('into a new database') },
  ]);
});

test.runIf(postgresUrl)('a database that a server has open is not restored', async () => {
  const store = await otherStore();
  const server = await openStore(store.database);
  const refused = await restore(store, { file, force: true }).catch((error) => error.problems);
  await server.close();
  expect(refused).toMatchObject([{ code: 'database-in-use' }]);
});

test('a backup is private, replaces no file unasked, and leaves nothing when it fails', async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const refusalOf = (path: string) =>
    backUp(services, { file: path, force: false }).catch(({ problems }) => problems);
  expect(await refusalOf(file)).toMatchObject([{ code: 'file-exists' }]);
  expect(await refusalOf(join(folder, 'missing/a.backup'))).toMatchObject([{ code: 'backup-failed' }]);
  expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test('an interrupted backup leaves no file, and an interrupted restore changes nothing', async () => {
  const store = await otherStore();
  const before = await contentsOf(store.db);
  const files = readdirSync(folder);
  for (const [task, path] of [
    [backUp, join(folder, 'cut.backup')],
    [restore, file],
  ] as const) {
    const interruption = new AbortController();
    // Each reads the clock once it is under way.
    const clock = () => (interruption.abort(), new Date());
    const work = task({ ...store, clock }, { file: path, force: true }, interruption.signal);
    await expect(work).rejects.toMatchObject({ name: 'AbortError' });
  }
  expect(readdirSync(folder)).toEqual(files);
  expect(await contentsOf(store.db)).toEqual(before);
});
