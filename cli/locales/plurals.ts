import type { Messages } from '../../schemas/page.ts';

export const pluralEnding = /_(zero|one|two|few|many|other)$/;

const allForms = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

interface Plurals {
  forms: string[];
  formOf: (count: number) => string;
}

const known = new Map<string, Plurals>();

/** A language's plural forms, in their usual order. One that `Intl` does not know counts as English does. */
export function pluralsOf(tag: string): Plurals {
  let plurals = known.get(tag);
  if (!plurals) {
    const rules = new Intl.PluralRules([tag, 'en']);
    const { pluralCategories } = rules.resolvedOptions();
    const forms = allForms.filter((form) => pluralCategories.includes(form));
    plurals = { forms, formOf: (count) => rules.select(count) };
    known.set(tag, plurals);
  }
  return plurals;
}

const sampleCounts = [...Array.from({ length: 112 }, (_, count) => count), 1_000_000, 1.5];

/** The first few counts that take a form. */
export function countsOf(tag: string, form: string): number[] {
  const { formOf } = pluralsOf(tag);
  return sampleCounts.filter((count) => formOf(count) === form).slice(0, 5);
}

/** The English form that stands in for a language's. Tagalog's "one" covers most numbers, so it is no singular. */
export function englishFormFor(tag: string, form: string): 'one' | 'other' {
  return form === 'one' && pluralsOf(tag).formOf(2) !== 'one' ? 'one' : 'other';
}

/**
 * A language's texts, with English for each text and plural form that it lacks. A counted text also stands under
 * its bare key, which i18next takes when a browser's plural rules name a form that ours do not.
 */
export function withEnglish(tag: string, own: Messages, english: Messages): Messages {
  const filled: Messages = { ...own };
  for (const [key, model] of Object.entries(english)) {
    const text = own[key];
    const stem = key.replace(pluralEnding, '');
    if (typeof model === 'object') {
      filled[key] = withEnglish(tag, typeof text === 'object' ? text : {}, model);
    } else if (!Object.hasOwn(english, `${stem}_other`) || stem === key) {
      filled[key] = text ?? model;
    } else if (key.endsWith('_other')) {
      for (const form of pluralsOf(tag).forms) {
        filled[`${stem}_${form}`] ??= english[`${stem}_${englishFormFor(tag, form)}`] ?? model;
      }
      filled[stem] ??= text ?? model;
    }
  }
  return filled;
}
