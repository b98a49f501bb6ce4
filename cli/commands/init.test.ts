import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runHere, scratchRoot, squareSvg } from '../../tests/support/scratch-root.ts';
import { templates } from '../init/answers.ts';
import { packageRoot } from '../package-root.ts';

const init = (root: string, ...args: string[]) => runHere(['--root', root, 'init', '--yes', ...args]);
const read = (root: string, name = 'merchant.json') =>
  readFileSync(join(root, 'merchants/acme', name), 'utf8');

test('writes a valid merchant from its flags, in a folder that does not exist yet', async () => {
  const place = await scratchRoot({ 'My Logo.SVG': squareSvg });
  const root = join(place, 'new');
  const flags = [
    '--name',
    'A "Co" [1,\u00a02]',
    '--brand',
    'F7C600',
    '--languages',
    'BN, en',
    '--preset',
    'neon',
  ];
  const { code, stdout } = await init(root, 'acme', ...flags, '--logo', join(place, 'My Logo.SVG'));
  expect([code, stdout]).toEqual([0, expect.stringContaining(`livery build acme --root ${root}`)]);
  expect(JSON.parse(read(root))).toMatchObject({
    name: 'A "Co" [1,\u00a02]',
    logo: 'logo.svg',
    theme: { preset: 'neon', brand: '#f7c600' },
    languages: { default: 'bn', supported: ['bn', 'en'] },
  });
  expect(read(root, 'logo.svg')).toBe(squareSvg);
  expect((await runHere(['validate', '--strict', '--root', root])).code).toBe(0);
});

test('"$schema" resolves to a copy in an empty folder, and to the package where that is installed', async () => {
  const empty = await scratchRoot();
  await init(empty, 'acme');
  const schema = join(empty, 'merchants/acme', JSON.parse(read(empty)).$schema);
  const { properties } = JSON.parse(readFileSync(schema, 'utf8'));
  expect(existsSync(join(schema, '..', properties.theme.$ref))).toBe(true);

  const project = await scratchRoot({ 'node_modules/livery/schemas/config/merchant.schema.json': {} });
  await init(project, 'acme');
  expect(JSON.parse(read(project)).$schema).toBe(
    '../../node_modules/livery/schemas/config/merchant.schema.json',
  );
  expect(readdirSync(project)).toEqual(['.gitignore', 'merchants', 'node_modules']);
});

test.each(readdirSync(join(packageRoot, 'templates/merchants')))(
  'the %s template is offered and has no warning',
  async (template) => {
    const root = await scratchRoot();
    await init(root, 'both', '--template', template);
    await init(root, 'one', '--template', template, '--languages', 'en');
    expect((await runHere(['validate', '--strict', '--root', root])).stdout).toBe(
      '2 of 2 merchants valid: no problems.\n',
    );
    expect(templates).toHaveProperty(template);
    expect((await runHere(['init', '--help'])).stdout).toContain(template);
  },
);

test.each(['merchant.json', 'logo.svg'])('overwrites %s only with --force', async (name) => {
  const root = await scratchRoot({ [`merchants/acme/${name}`]: 'mine', 'new.svg': squareSvg });
  const args = ['acme', '--logo', join(root, 'new.svg')];
  expect(await init(root, ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect([readdirSync(join(root, 'merchants/acme')), read(root, name)]).toEqual([[name], 'mine']);
  expect((await init(root, ...args, '--force')).code).toBe(0);
  expect(read(root, name)).not.toBe('mine');
});

test('names every bad flag, and writes nothing', async () => {
  const root = await scratchRoot();
  const { code, stderr } = await init(
    root,
    '../Acme Play',
    '--name',
    ' ',
    '--brand',
    'sunny',
    '--languages',
    'en,jp',
    '--template',
    'casnio',
  );
  expect([code, readdirSync(root)]).toEqual([1, []]);
  expect(stderr).toMatchSnapshot();
});

test.each([
  ['a logo that is no picture', { 'logo.svg': 'text' }, 'unreadable-image'],
  ['a broken preset', { 'logo.svg': squareSvg, 'themes/midnight.json': '{' }, 'invalid-json'],
])('writes nothing with %s', async (_, files, code) => {
  const root = await scratchRoot(files);
  const { stdout } = await init(root, 'acme', '--json', '--logo', join(root, 'logo.svg'));
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, diagnostics: [{ code }] });
  expect(existsSync(join(root, 'merchants'))).toBe(false);
});

test('writes a .gitignore only where there is none', async () => {
  const [bare, kept] = [await scratchRoot(), await scratchRoot({ '.gitignore': 'mine' })];
  for (const root of [bare, kept]) await init(root, 'acme');
  const texts = [bare, kept].map((root) => readFileSync(join(root, '.gitignore'), 'utf8'));
  expect(texts).toEqual(['sites/\n.livery/\nnode_modules/\n*.backup\n', 'mine']);
});

test.each([
  ['npx livery', { 'node_modules/.bin/livery': '' }],
  ['livery', {}],
])('the next steps start with "%s" to suit the install', async (program, files) => {
  const root = await scratchRoot(files);
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(root);
  onTestFinished(() => cwd.mockRestore());
  expect((await init(root, 'acme')).stdout).toContain(`\n  ${program} dev acme `);
});

test('inside a merchant’s folder it names the root, and writes nothing', async () => {
  const root = await scratchRoot({ 'merchants/acme/merchant.json': { name: 'Acme' } });
  const { code, stderr } = await init(join(root, 'merchants/acme'), 'other');
  expect([code, stderr]).toEqual([1, expect.stringContaining(`Add --root ${root}.`)]);
  expect(readdirSync(join(root, 'merchants/acme'))).toEqual(['merchant.json']);
});
