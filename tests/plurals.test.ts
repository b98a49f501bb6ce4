// From the catalogues, through the build's fallback, to the page's own i18next.
import { expect, test } from 'vitest';
import { englishMessages, messagesFor } from '../cli/config/messages.ts';
import { withEnglish } from '../cli/locales/plurals.ts';
import { createI18n } from '../runtime/lib/i18n.ts';
import { describeLanguage, namedLanguageTags } from '../schemas/languages.ts';
import { loadAcme } from './support/scratch-root.ts';

function games(language, messages, counts) {
  const { t } = createI18n({ site: { languages: [describeLanguage(language)] }, language, messages });
  return counts.map((count) => t('games.count', { count }));
}

const overEnglish = (tag, own = {}) => withEnglish(tag, { games: own }, englishMessages().common);
const formsNamed = (...forms) => Object.fromEntries(forms.map((form) => [`count_${form}`, form]));

test.each([
  ['ru', [1, 2, 5, 21], ['one', 'few', 'many', 'one']],
  ['ar', [0, 1, 2, 3, 11, 100], ['zero', 'one', 'two', 'few', 'many', 'other']],
  ['tl', [1, 2, 4], ['one', 'one', 'other']],
  ['ur-Latn', [1, 2], ['one', 'other']],
  ['zh-Hant', [1, 2], ['other', 'other']],
])('%s takes the right form for %j', (tag, counts, forms) => {
  expect(games(tag, overEnglish(tag, formsNamed(...forms)), counts)).toEqual(forms);
});

test.each([...namedLanguageTags, 'he', 'cy'])('%s without a catalogue counts in English', (tag) => {
  const said = games(tag, overEnglish(tag), [0, 2, 3, 5, 11, 100, 1_000_000, 1.5]);
  expect(said.filter((text) => !/^\p{N}.* games?$/u.test(text))).toEqual([]);
  expect(said[1]).toMatch(/games$/);
});

test('a form that a language lacks is English, and so is one that only the browser’s rules know', () => {
  const own = formsNamed('one', 'other');
  expect(games('ru', overEnglish('ru', own), [1, 2, 5])).toEqual(['one', '2 games', '5 games']);
  expect(games('ar', overEnglish('ja', own), [3])).toEqual(['other']);
});

test('an override of one form leaves the others', async () => {
  const override = { 'common.games.count_other': '{{count}} titles' };
  const { root, merchant } = await loadAcme({
    languages: { supported: ['en', 'he', 'pl'], overrides: { en: override, he: override } },
  });
  const said = (tag) => games(tag, messagesFor(root, merchant, tag, 'common'), [1, 2, 5]);
  for (const tag of ['en', 'he', 'pl']) expect(said(tag)).toEqual(['1 game', '2 titles', '5 titles']);
});
