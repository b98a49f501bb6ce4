import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAcme } from '../../tests/support/scratch-root.ts';
import { messagesFor } from './messages.ts';

const override = (common: unknown) => ({ languages: { overrides: { en: { common } } } });

test.each([
  ['text where a group is', override({ menu: 'Lobby' }), /"common.menu" is a group of texts/],
  ['a group where text is', override({ menu: { home: { short: 'A' } } }), /"common.menu.home" is one text/],
  [
    'an unknown key',
    override({ menu: { hoem: 'A' } }),
    /"hoem" is not a text in "common.menu". Did you mean "home"/,
  ],
  [
    'a key without its namespace',
    { languages: { overrides: { en: { menu: { home: 'A' } } } } },
    /Did you mean "common.menu.home"/,
  ],
  [
    'a misspelt placeholder',
    override({ home: { heroTitle: 'Hi {{nmae}}' } }),
    /"{{nmae}}" is not a placeholder of this text. Did you mean "{{name}}"/,
  ],
  [
    'single braces',
    override({ home: { heroTitle: 'Hi {name}' } }),
    /needs two braces on each side. Write "{{name}}"/,
  ],
  [
    'a plural without its ending',
    override({ games: { count: 'Games' } }),
    /write "count_one" and "count_other"/,
  ],
  [
    'one text set twice',
    override({ 'menu.home': 'A', menu: { home: 'B' } }),
    /"home" is set twice, on line 7 and line 9/,
  ],
])('an override with %s is an error at that key', async (_, config, words) => {
  const { said, failed } = await loadAcme(config);
  expect(failed).toEqual(['acme']);
  expect(said).toEqual([expect.stringMatching(words)]);
  expect(said[0]).toMatch(/^error \S+ languages\.overrides\.en\./);
});

test('a fault in a file of overrides is shown in that file', async () => {
  const { printed } = await loadAcme(
    { languages: { overrides: { BN: 'bn.json' } } },
    { 'merchants/acme/bn.json': { common: { menu: { hoem: 'A' } } } },
  );
  expect(printed).toMatchSnapshot();
});

test('overrides win over the root’s texts, those over the package’s, and English fills the gaps', async () => {
  const { root, merchant, said } = await loadAcme(
    { languages: { supported: ['bn', 'sw-KE'], overrides: { bn: { 'common.menu.home': 'Override' } } } },
    {
      'locales/bn/common.json': { menu: { home: 'Root', hot: 'Root', live: '' } },
      'locales/sw/common.json': { menu: { home: 'Mwanzo', hot: 'Maarufu' } },
      'locales/sw_ke/common.json': { menu: { hot: 'Moto' } },
    },
  );
  expect(said).toEqual([]);
  expect(messagesFor(root, merchant, 'bn', 'common').menu).toMatchObject({
    home: 'Override',
    hot: 'Root',
    live: expect.stringMatching(/\p{Script=Bengali}/u),
  });
  expect(messagesFor(root, merchant, 'sw-KE', 'common').menu).toMatchObject({
    home: 'Mwanzo',
    hot: 'Moto',
    rng: 'Slots',
  });
  expect(messagesFor(root, merchant, 'en', 'common').menu).toMatchObject({ home: 'Home' });
});

test('a language has its own plural forms, and a number keeps its format', async () => {
  const { root, merchant } = await loadAcme(
    { languages: { supported: ['ru'] } },
    { 'locales/ru/common.json': { games: { count_few: '{{count}} игры' } } },
  );
  expect(messagesFor(root, merchant, 'ru', 'common').games).toMatchObject({
    count_few: '{{count, number}} игры',
  });
});

test('the root’s texts are checked, and read again once they change', async () => {
  const { root, merchant, said, merchants } = await loadAcme(
    {},
    { 'locales/en/common.json': { menu: { home: 'One' } }, 'locales/en/comon.json': {} },
  );
  expect(said).toMatchSnapshot();
  expect(merchants[0]?.inputs).toContain(join(root, 'locales/en/common.json'));
  await writeFile(join(root, 'locales/en/common.json'), '{ "menu.home": "Two" }');
  expect(messagesFor(root, merchant, 'en', 'common').menu).toMatchObject({ home: 'Two' });
});

test('Urdu’s texts do not serve Roman Urdu, and an operator’s Portuguese does serve Brazil', async () => {
  const own = { menu: { home: 'Ours' } };
  const { root, merchant } = await loadAcme(
    { languages: { supported: ['ur', 'ur-Latn', 'pt-BR'] } },
    { 'locales/ur/common.json': own, 'locales/pt/common.json': own, 'locales/zh/common.json': own },
  );
  const served = ['ur', 'ur-Latn', 'pt-BR', 'zh', 'zh-Hant'].filter(
    (tag) => messagesFor(root, merchant, tag, 'common').menu.home === 'Ours',
  );
  expect(served).toEqual(['ur', 'pt-BR', 'zh']);
});
