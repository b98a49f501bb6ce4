import { withoutFormats } from '../config/checks/check-messages.ts';
import { joinWords } from '../diagnostics/wording.ts';
import { countsOf } from './plurals.ts';
import type { Wanted } from './strings.ts';

/** A spreadsheet would run such a cell as a formula, and takes it as text after an apostrophe. */
const formulaStart = /^'*[=+\-@]/;

function cell(text: string): string {
  const safe = formulaStart.test(text) ? `'${text}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

/** A cell's text, without the apostrophe that kept it from being a formula. */
export function cellText(written: string): string {
  return written.startsWith("'") && formulaStart.test(written) ? written.slice(1) : written;
}

function noteOn(tag: string, { form, placeholders }: Wanted): string {
  const kept = joinWords(
    placeholders.map((name) => `{{${name}}}`),
    'and',
  );
  const counts = form && countsOf(tag, form).join(', ');
  return [counts && `For a count such as ${counts}.`, kept && `Keep ${kept}.`].filter(Boolean).join(' ');
}

/** A translator's sheet as CSV. Its byte order mark makes Excel read it as UTF-8. */
export function writeSheet(tag: string, rows: readonly Wanted[], texts: ReadonlyMap<string, string>): string {
  const lines = [
    ['key', 'English', `translation (${tag})`, 'note'],
    ...rows.map((row) => [
      row.key,
      withoutFormats(row.english),
      withoutFormats(texts.get(row.key) ?? ''),
      noteOn(tag, row),
    ]),
  ];
  return `\ufeff${lines.map((cells) => `${cells.map(cell).join(',')}\r\n`).join('')}`;
}
