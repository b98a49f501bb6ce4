import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeLanguage, namedLanguageTags } from '../../schemas/languages.ts';
import { writeFiles } from '../../tests/support/merchant-files.ts';
import { bootOf, siteProject } from '../../tests/support/site-project.ts';
import { translationsOf } from '../config/messages.ts';
import { flatten } from '../locales/strings.ts';
import { packageRoot } from '../package-root.ts';
import { scriptFontOf } from '../theme/script-fonts.ts';
import { holdsAny } from './font-index.ts';
import { loadKit } from './kit.ts';

const fontsOf = (tree) =>
  new Set(Object.keys(tree).flatMap((path) => /noto-sans-[a-z]+|inter-[a-z]+/.exec(path) ?? []));

test('a file in the root makes a thirtieth language, and each home names the others', async () => {
  const project = siteProject();
  await writeFiles(project.root, { 'locales/he/common.json': '{ "menu.home": "בית" }' });
  const tree = await project.site({ domains: ['acme.example'], languages: { supported: ['en', 'he'] } });
  const page = String(tree['he/index.html']);
  expect(page).toContain('<html lang="he" dir="rtl"');
  expect(page.split('<body>')[1]).toContain('בית');
  expect(bootOf(tree['he/index.html']).messages.menu).toMatchObject({ home: 'בית', rng: 'Slots' });
  for (const home of [page, String(tree['index.html'])]) {
    expect([...home.matchAll(/hreflang="(.*?)" href="(.*?)"/g)].map((link) => link.slice(1))).toEqual([
      ['en', 'https://acme.example/'],
      ['he', 'https://acme.example/he/'],
      ['x-default', 'https://acme.example/'],
    ]);
  }
});

test('a site holds the fonts of its own scripts, and a long list of slices stays out of its pages', async () => {
  const project = siteProject();
  const theme = { font: { body: 'sora', display: 'outfit' } };
  const tree = await project.site({ theme, languages: { supported: ['en', 'ur', 'ja', 'kk', 'vi'] } });
  expect(fontsOf(tree)).toEqual(
    new Set(['noto-sans-arabic', 'noto-sans-jp', 'inter-latin', 'inter-cyrillic', 'inter-vietnamese']),
  );
  const page = String(tree['index.html']);
  expect(page).toMatch(/:root\[lang="vi"\]{[^}]*--livery-font-display:"Inter"/);
  expect(page).not.toMatch(/noto-sans-jp-\d+-[\da-f]{10}/);
  const { fonts } = bootOf(tree['index.html']).site.languages.find(({ tag }) => tag === 'ja')!;
  expect(String(tree[fonts!.slice(1)])).toMatch(/noto-sans-jp-\d+-[\da-f]{10}/);

  const later = await project.site({ theme, languages: { supported: ['en'] } });
  expect([...fontsOf(later)].filter((name) => name !== 'inter-latin')).toEqual([]);
});

test('a currency’s sign comes without the rest of its script', async () => {
  const tree = await siteProject().site({ currency: 'BDT', languages: { supported: ['en'] } });
  const sizes = Object.keys(tree).flatMap((path) => (path.includes('bengali') ? tree[path].length : []));
  expect(sizes).toEqual([expect.toSatisfy((size) => size < 2000)]);
});

test.each(namedLanguageTags.filter((tag) => existsSync(join(packageRoot, 'locales', tag))))(
  'each letter and digit of %s is in the range of a font that ships',
  (tag) => {
    const { fonts } = loadKit();
    const { name, locale } = describeLanguage(tag);
    const faces = [fonts.inter, fonts[scriptFontOf(tag)?.name ?? 'inter']].flatMap((font) => font.faces);
    const text = [
      ...flatten(translationsOf(packageRoot, tag)).values(),
      name,
      (1234567890).toLocaleString(locale),
    ];
    const letters = [...new Set(text.join('').match(/[\p{L}\p{M}\p{Nd}]/gu))];
    expect(letters.filter((letter) => !faces.some((face) => holdsAny(face, letter)))).toEqual([]);
  },
);
