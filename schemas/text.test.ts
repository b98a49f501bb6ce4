import { expect, test } from 'vitest';
import { textIn } from './text.ts';

test.each([
  [{ bn: 'bn', en: 'en', my: 'my', th: 'th' }, 'th'],
  [{ bn: 'bn', en: 'en', my: 'my' }, 'my'],
  [{ bn: 'bn', en: 'en' }, 'en'],
  [{ bn: 'bn' }, 'bn'],
])('of %o, a Thai page of a Burmese brand shows %s', (text, shown) => {
  expect(textIn(text, 'th', 'my')).toBe(shown);
});
