import { rowError, rowWarning } from '../catalog/rows.ts';
import { checkPlaceholders, withoutFormats } from '../config/checks/check-messages.ts';
import type { Problem } from '../config/tree.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { didYouMean, listOf, quote } from '../diagnostics/wording.ts';
import { pluralEnding } from './plurals.ts';
import type { SheetRow } from './read-sheet.ts';
import { type Wanted, lostPlaceholders } from './strings.ts';

/** What a spreadsheet leaves of letters that its encoding lacks, and of a text that it took for a formula. */
const damaged = /\?{3}|(^|\s)\?\?|^#(NAME\?|VALUE!|REF!|ERROR!|N\/A)$/;

/** Spreadsheets change the spacing of a cell that nobody edited. */
export function isSameText(first: string, second: string): boolean {
  const plain = (text: string): string => withoutFormats(text).normalize().replace(/\s+/g, ' ').trim();
  return plain(first) === plain(second);
}

function unknownKey(key: string, wanted: readonly Wanted[]): Problem {
  const forms = wanted.filter(({ stem, form }) => form && stem === key.replace(pluralEnding, ''));
  const keys = (forms.length > 0 ? forms : wanted).map((one) => one.key);
  const hint =
    forms.length > 0
      ? `In this language it has the forms ${listOf(keys, 'and')}.`
      : didYouMean(key, keys, 'Export the sheet again, and copy this translation to its row.');
  return { code: 'unknown-message', message: `${quote(key)} is not the key of a text.`, hint };
}

function faultIn(translation: string, wanted: Wanted): Problem | undefined {
  if (damaged.test(translation)) {
    const hint = 'Type it again in a cell formatted as text, and save the sheet as "CSV UTF-8".';
    return { code: 'text-damaged', message: `${quote(translation)} was damaged in the spreadsheet.`, hint };
  }
  const known = [...wanted.placeholders, ...(wanted.form ? ['count'] : [])];
  const stranger = checkPlaceholders(translation, known.map((name) => `{{${name}}}`).join(' '));
  const lost = lostPlaceholders(wanted, translation).map((name) => `{{${name}}}`);
  if (stranger || lost.length === 0) return stranger;
  return {
    code: 'lost-placeholder',
    message: `${quote(translation)} lacks ${listOf(lost, 'and')}.`,
    hint: `In English it is ${quote(withoutFormats(wanted.english))}.`,
  };
}

/** The sound translations by key, and a diagnostic for each other row. */
export function checkRows(
  rows: readonly SheetRow[],
  wanted: readonly Wanted[],
): { texts: Map<string, string>; diagnostics: Diagnostic[] } {
  const byKey = new Map(wanted.map((one) => [one.key.toLowerCase(), one]));
  const first = new Map<string, SheetRow>();
  const texts = new Map<string, string>();
  const diagnostics: Diagnostic[] = [];
  for (const row of rows) {
    const { line, english, translation } = row;
    const target = byKey.get(row.key.toLowerCase());
    const problem = target ? faultIn(translation, target) : unknownKey(row.key, wanted);
    if (problem) diagnostics.push({ severity: 'error', line, path: row.key, ...problem });
    if (problem || !target) continue;

    const { key } = target;
    const earlier = first.get(key);
    if (!earlier) {
      first.set(key, row);
      texts.set(key, translation);
    } else if (earlier.translation !== translation) {
      texts.delete(key);
      const message = `${quote(key)} has another translation on line ${earlier.line}, so neither is imported.`;
      diagnostics.push(rowError('duplicate-key', line, message, 'Remove one of the two rows.'));
    }
    if (english && !isSameText(english, target.english)) {
      const message = `The English of ${quote(key)} is now ${quote(withoutFormats(target.english))}.`;
      diagnostics.push(
        rowWarning('english-changed', line, message, 'Check that the translation still fits.'),
      );
    }
  }
  return { texts, diagnostics };
}
