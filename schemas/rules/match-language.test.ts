import { expect, test } from 'vitest';
import { namedLanguageTags } from '../languages.ts';
import { matchLanguage } from './match-language.ts';

test.each([
  ['zh-TW', 'zh-Hant'],
  ['zh-HK', 'zh-Hant'],
  ['zh-SG', 'zh'],
  ['zh-Hans-HK', 'zh'],
  ['pt-br', 'pt-BR'],
  ['pt-AO', 'pt'],
  ['fil', 'tl'],
  ['fil-PH', 'tl'],
  ['ur-PK', 'ur'],
  ['ur-Latn-PK', 'ur-Latn'],
  ['in-ID', 'id'],
  ['de', undefined],
  ['', undefined],
  ['en_US@posix', undefined],
])('%j is served by %s', (asked, tag) => {
  expect(matchLanguage(asked, namedLanguageTags)).toBe(tag);
  expect(matchLanguage(asked, namedLanguageTags.toReversed())).toBe(tag);
});

test('each language serves itself, and a relative where it alone is on', () => {
  expect(namedLanguageTags.map((tag) => matchLanguage(tag, namedLanguageTags))).toEqual(namedLanguageTags);
  expect(matchLanguage('pt-AO', ['en', 'pt-BR'])).toBe('pt-BR');
});
