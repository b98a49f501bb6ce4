import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { runHere, scratchRoot } from '../../tests/support/scratch-root.ts';

async function project(files = {}) {
  const root = await scratchRoot(files);
  const sheet = join(root, 'sheet.csv');
  async function run(...args: string[]) {
    const { code, stdout } = await runHere(['locales', ...args, '--root', root, '--json']);
    return { code, ...JSON.parse(stdout) };
  }
  return {
    root,
    sheet,
    run,
    read: (path: string) => readFileSync(join(root, path), 'utf8'),
    rows: (): string[][] => parse(readFileSync(sheet), { bom: true }),
    coverage: async (tag: string) => (await run()).locales.find((locale) => locale.tag === tag),
    send: (tag: string, content: string | Buffer, ...flags: string[]) => {
      writeFileSync(sheet, content);
      return run('import', tag, sheet, ...flags);
    },
  };
}

const csv = (rows: string[][]) =>
  rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(';')).join('\r\n');

test('coverage lists the named languages and the operator’s, and counts a string once all its forms exist', async () => {
  const { run, root } = await project({
    'locales/he/common.json': { menu: { home: 'בית' }, games: { count_other: '{{count}} משחקים' } },
  });
  const { code, locales } = await run();
  const { total } = locales[0];
  expect([code, locales.length]).toEqual([0, 30]);
  expect(locales).toContainEqual({ tag: 'bn', name: 'বাংলা', translated: total, total });
  expect(locales).toContainEqual({ tag: 'he', name: 'עברית', translated: 1, total });
  const { stdout } = await runHere(['locales', '--root', root]);
  expect(stdout).toMatch(new RegExp(`^he +Hebrew +1 of ${total} +0%  ${total - 1} missing$`, 'm'));
});

test('a thirtieth language goes out as a sheet, and comes back complete', async () => {
  const { run, sheet, rows, send, coverage, read } = await project();
  await run('export', 'HE', '--out', sheet);
  expect(readFileSync(sheet, 'utf8')).toMatch(/^\ufeff"key"/);
  const [header, ...body] = rows();
  expect(body.filter(([key]) => key.startsWith('common.games.count_'))).toEqual([
    ['common.games.count_one', '{{count}} game', '', 'For a count such as 1.'],
    ['common.games.count_two', '{{count}} games', '', 'For a count such as 2.'],
    ['common.games.count_other', '{{count}} games', '', 'For a count such as 0, 3, 4, 5, 6. Keep {{count}}.'],
  ]);

  const filled = body.map(([key, english, , note]) => [key, english, `א ${english}`, note]);
  const result = await send('he', csv([header, ...filled]));
  expect(result).toMatchObject({ code: 0, imported: body.length, diagnostics: [] });
  const { translated, total } = await coverage('he');
  expect(translated).toBe(total);
  expect(JSON.parse(read('locales/he/outgoing.json')).resetLink.mail).toMatch(
    /^א Hello {{account}},\n\nOpen/,
  );
  expect(await run('export', 'he', '--out', sheet)).toMatchObject({ code: 0, rows: 0 });
});

test('a sheet for review runs no formula, is never overwritten unasked, and changes nothing by itself', async () => {
  const { run, sheet, rows, root } = await project({ 'locales/bn/common.json': { 'menu.home': '=1+1' } });
  await run('export', 'bn', '--all', '--out', sheet);
  expect(rows()).toContainEqual(['common.menu.home', 'Home', "'=1+1", '']);
  expect(await run('export', 'bn', '--all', '--out', sheet)).toMatchObject({
    code: 1,
    diagnostics: [{ code: 'file-exists' }],
  });
  expect(await run('import', 'bn', sheet)).toMatchObject({ code: 0, imported: 0, diagnostics: [] });
  expect(existsSync(join(root, 'locales/bn/login.json'))).toBe(false);
});

test('each bad row is named by its line, and the good ones join what the file holds', async () => {
  const { send, read } = await project({
    'locales/sw/common.json': '{\n  // Ours\n  "menu.home": "Kale",\n  "menu": { "hot": "Moto" }\n}\n',
  });
  const lines = [
    'key,English,translation',
    'common.menu.home,Home,Mwanzo',
    'common.menu.hot,,',
    'common.menu.rng,Reels,Sloti',
    'common.menu.hoem,,A',
    'common.home.heroTitle,,Karibu',
    'common.footer.about,,{{jina}}',
    'common.games.count_few,,A',
    'common.menu.live,,A',
    'common.menu.live,,B',
    'common.action.retry,,???? ???',
    'common.frame.language,,Lugha, yako',
    'common.error.network,,"Open',
  ];
  const { code, imported, diagnostics } = await send('sw', lines.join('\n'));
  expect([code, imported]).toEqual([1, 2]);
  expect(diagnostics.map((one) => `${one.file}:${one.line} ${one.code}`)).toEqual([
    'sheet.csv:4 english-changed',
    'sheet.csv:5 unknown-message',
    'sheet.csv:6 lost-placeholder',
    'sheet.csv:7 unknown-placeholder',
    'sheet.csv:8 unknown-message',
    'sheet.csv:10 duplicate-key',
    'sheet.csv:11 text-damaged',
    'sheet.csv:12 too-many-cells',
    'sheet.csv:13 quote-not-closed',
  ]);
  expect(read('locales/sw/common.json').replace(/\s+/g, ' ')).toBe(
    '{ // Ours "menu.home": "Mwanzo", "menu": { "hot": "Moto", "rng": "Sloti" } } ',
  );
});

test.each([
  ['a dry run', 'sw', 'key,translation', '{}', undefined, ['--dry-run']],
  ['another language’s sheet', 'sw', 'key,translation (he)', '{}', 'wrong-language', []],
  ['a sheet without its header', 'sw', '', '{}', 'no-header', []],
  ['a name in place of a tag', 'Swahili!', 'key,translation', '{}', 'unknown-language', []],
  ['a broken file of the operator’s', 'sw', 'key,translation', '{ "menu": ', 'not-imported', []],
])('%s writes nothing', async (_, tag, header, before, code, flags) => {
  const { send, read } = await project({ 'locales/sw/common.json': before });
  const { diagnostics } = await send(tag, `${header}\ncommon.menu.home,Mwanzo`, ...flags);
  expect(diagnostics.at(-1)?.code).toBe(code);
  expect(read('locales/sw/common.json')).toBe(before);
});
