import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flatten } from '../cli/locales/strings.ts';
import { packageRoot } from '../cli/package-root.ts';
import { featureById, features } from '../schemas/features.ts';
import { keysOf } from '../schemas/keys.ts';
import { namedLanguageTags } from '../schemas/languages.ts';
import { inlineNamespace, isStaffNamespace, outgoingNamespace } from '../schemas/page.ts';
import { sandboxNamespace } from '../schemas/sandbox/page.ts';
import { faultsOf, gapsOf } from './support/catalogue-faults.ts';

const namespaces = [
  inlineNamespace,
  outgoingNamespace,
  sandboxNamespace,
  ...new Set(keysOf(features).flatMap((id) => featureById(id).namespaces ?? [])),
];

test('the namespaces are those of the feature table', () => {
  expect(
    readdirSync(join(packageRoot, 'locales/en'))
      .filter((file) => file.endsWith('.json') && !isStaffNamespace(file.replace('.json', '')))
      .sort(),
  ).toEqual(namespaces.map((name) => `${name}.json`).sort());
});

function shipped(tag: string) {
  const folder = join(packageRoot, 'locales', tag);
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);
  const files = names
    .filter((name) => tag !== 'en' || !isStaffNamespace(name))
    .map((name) => [name, JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'))]);
  return flatten(Object.fromEntries(files));
}

const english = shipped('en');

test.each(readdirSync(join(packageRoot, 'locales')))('the catalogue %s has no fault', (tag) => {
  expect(namedLanguageTags).toContain(tag);
  expect(faultsOf(tag, shipped(tag), english)).toEqual([]);
});

test.each(['en', 'bn'])('the catalogue %s has no gap', (tag) => {
  expect(gapsOf(tag, shipped(tag), english)).toEqual([]);
});

const games = '{{count, number}} x';

test.each([
  ['a gap', 'ru', {}, []],
  ['an unknown key', 'ru', { helo: 'x' }, ['unknown key helo']],
  ['a lost placeholder', 'ru', { hello: 'x' }, ['lost {{name}} in hello']],
  ['a strange placeholder', 'ru', { hello: '{{name}} {{x}}' }, ['wrong placeholder in hello']],
  ['a lost format', 'ja', { games_other: '{{count}} x' }, ['wrong placeholder in games_other']],
  ['an empty text', 'ru', { wait: '' }, ['empty text wait']],
  ['English left in', 'ru', { wait: 'Wait a moment' }, ['1 of 1 longer strings equal the English']],
  [
    'a missing form',
    'ru',
    { games_one: games, games_many: games, games_other: games },
    ['missing plural form games_few'],
  ],
  [
    'a Russian "one", which is also 21, without its count',
    'ru',
    { games_one: 'x', games_few: games, games_many: games, games_other: games },
    ['lost {{count}} in games_one'],
  ],
  [
    'Arabic forms without their count',
    'ar',
    {
      games_zero: 'x',
      games_one: 'x',
      games_two: 'x',
      games_few: 'x',
      games_many: games,
      games_other: games,
    },
    ['lost {{count}} in games_few'],
  ],
])('the check of a catalogue with %s', (_, tag, texts, faults) => {
  const model = flatten({
    hello: 'Hi {{name}}',
    wait: 'Wait a moment',
    games_one: '{{count, number}} game',
    games_other: '{{count, number}} games',
  });
  expect(faultsOf(tag, flatten(texts), model)).toEqual(faults);
});
