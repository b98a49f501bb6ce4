import type { Messages } from '../../schemas/page.ts';
import { placeholdersIn } from '../config/checks/check-messages.ts';
import { countsOf, englishFormFor, pluralEnding, pluralsOf } from './plurals.ts';

/** One text that a language needs: a plain string, or one plural form of a counted one. */
export interface Wanted {
  /** The namespace and the key, with dots: `common.games.count_few`. */
  key: string;
  /** What all forms of one string share: `common.games.count`. */
  stem: string;
  form?: string;
  english: string;
  /** The placeholders that its translation must keep. */
  placeholders: string[];
}

export function flatten(messages: Messages, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(messages).flatMap(([key, value]): [string, string][] =>
      typeof value === 'string' ? [[prefix + key, value]] : [...flatten(value, `${prefix}${key}.`)],
    ),
  );
}

/** Every text that a complete catalogue of the language holds, in the order of the English. */
export function wantedIn(tag: string, english: ReadonlyMap<string, string>): Wanted[] {
  return [...english].flatMap(([key, text]): Wanted[] => {
    const stem = key.replace(pluralEnding, '');
    const placeholders = [...new Set(placeholdersIn(text))];
    if (stem === key || !english.has(`${stem}_other`))
      return [{ key, stem: key, english: text, placeholders }];
    if (!key.endsWith('_other')) return [];
    return pluralsOf(tag).forms.map((form) => {
      // Arabic says "a game" and "two games" in one word each, with no number.
      const namesItsCount = /zero|one|two/.test(form) && countsOf(tag, form).length === 1;
      return {
        key: `${stem}_${form}`,
        stem,
        form,
        english: english.get(`${stem}_${englishFormFor(tag, form)}`) ?? text,
        placeholders: placeholders.filter((name) => name !== 'count' || !namesItsCount),
      };
    });
  });
}

export function lostPlaceholders({ placeholders }: Wanted, translation: string): string[] {
  const kept = placeholdersIn(translation);
  return placeholders.filter((name) => !kept.includes(name));
}

/** How many strings there are, and how many have all their forms. */
export function coverageOf(
  wanted: readonly Wanted[],
  texts: ReadonlyMap<string, string>,
): { translated: number; total: number } {
  const total = new Set(wanted.map(({ stem }) => stem)).size;
  const lacking = new Set(wanted.filter(({ key }) => !texts.has(key)).map(({ stem }) => stem));
  return { translated: total - lacking.size, total };
}
