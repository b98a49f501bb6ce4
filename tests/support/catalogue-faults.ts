import { checkPlaceholders } from '../../cli/config/checks/check-messages.ts';
import { lostPlaceholders, wantedIn } from '../../cli/locales/strings.ts';

type Texts = Map<string, string>;

const placeholders = /{{.*?}}/g;

/** What must not ship in a language's own catalogue. A string that is wholly missing is a gap, not a fault. */
export function faultsOf(tag: string, texts: Texts, english: Texts): string[] {
  const wanted = wantedIn(tag, english);
  const keys = new Set(wanted.map(({ key }) => key));
  const begun = new Set(wanted.filter(({ key }) => texts.has(key)).map(({ stem }) => stem));
  // A language without a singular may still word "one" apart; it is never shown, and does no harm.
  const unknown = [...texts.keys()].filter((key) => !keys.has(key) && !english.has(key));
  const faults = unknown.map((key) => `unknown key ${key}`);

  for (const one of wanted) {
    const text = texts.get(one.key);
    if (text === undefined) {
      if (begun.has(one.stem)) faults.push(`missing plural form ${one.key}`);
      continue;
    }
    if (!text.trim()) faults.push(`empty text ${one.key}`);
    faults.push(...lostPlaceholders(one, text).map((name) => `lost {{${name}}} in ${one.key}`));
    // Formats count too: without its own, a number would lose the language's digits.
    const model = english.get(one.form ? `${one.stem}_other` : one.key)!;
    const stranger = text.match(placeholders)?.some((written) => !model.includes(written));
    if (stranger || checkPlaceholders(text, model)) faults.push(`wrong placeholder in ${one.key}`);
  }

  const wordsIn = (text: string) => text.replace(placeholders, '').match(/\p{L}\S*/gu)?.length ?? 0;
  const long = wanted.filter((one) => texts.has(one.key) && wordsIn(one.english) >= 3);
  const same = long.filter((one) => texts.get(one.key) === one.english);
  if (tag !== 'en' && same.length > 0 && same.length * 10 >= long.length) {
    faults.push(`${same.length} of ${long.length} longer strings equal the English`);
  }
  return faults;
}

export function gapsOf(tag: string, texts: Texts, english: Texts): string[] {
  return wantedIn(tag, english).flatMap(({ key }) => (texts.has(key) ? [] : key));
}
