import { canonicalTag } from '../../schemas/languages.ts';
import { delimiters, parseRecords } from '../catalog/csv-table.ts';
import { decodeCatalogue } from '../catalog/decode.ts';
import { rowError } from '../catalog/rows.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';
import { cellText } from './write-sheet.ts';

export interface SheetRow {
  line: number;
  key: string;
  /** Empty where the sheet has no such column. */
  english: string;
  translation: string;
}

export interface Sheet {
  rows: SheetRow[];
  diagnostics: Diagnostic[];
}

const linesToSearch = 50;
const translationTitle = /^translation(?:[\s_-]*\(?([\w-]+)\)?)?$/i;

/** What a cell holds when an open quote has swallowed the rows below it. */
const nextRow = /\n"?[\w-]+(\.[\w-]+)+"?[,;\t|]/;

function columnsOf(titles: readonly string[]): Record<'key' | 'english' | 'translation', number> {
  const find = (pattern: RegExp): number => titles.findIndex((title) => pattern.test(title));
  return { key: find(/^key$/i), english: find(/^english$/i), translation: find(translationTitle) };
}

function findHeader(lines: readonly string[]): { index: number; delimiter: string } | undefined {
  for (const [index, line] of lines.slice(0, linesToSearch).entries()) {
    const delimiter = delimiters.find((candidate) => {
      const { key, translation } = columnsOf(parseRecords(line, candidate, 1).records[0]?.cells ?? []);
      return key !== -1 && translation !== -1;
    });
    if (delimiter) return { index, delimiter };
  }
  return undefined;
}

/** The filled rows of a translator's sheet, however a spreadsheet has saved it. */
export function readSheet(bytes: Buffer, tag: string): Sheet {
  const { text, diagnostics } = decodeCatalogue(bytes);
  const refuse = (...problem: Parameters<typeof rowError>): Sheet => ({
    rows: [],
    diagnostics: [...diagnostics, rowError(...problem)],
  });
  if (hasErrors(diagnostics)) return { rows: [], diagnostics };
  const lines = text.split('\n');
  const header = findHeader(lines);
  if (!header) {
    const hint = `Keep the first row of the file that "livery locales export ${tag}" writes.`;
    return refuse('no-header', 1, 'No line names the columns "key" and "translation".', hint);
  }

  const { index, delimiter } = header;
  const { records, openQuoteLine } = parseRecords(lines.slice(index).join('\n'), delimiter, index + 1);
  const titles = records[0]?.cells ?? [];
  const columns = columnsOf(titles);
  const named = canonicalTag(translationTitle.exec(titles[columns.translation] ?? '')?.[1] ?? '');
  if (named && named !== tag) {
    const hint = `Import it as ${quote(named)}, or change the column’s title to "translation (${tag})".`;
    return refuse('wrong-language', index + 1, `This sheet is for ${quote(named)}, not ${quote(tag)}.`, hint);
  }

  const width = titles.findLastIndex(Boolean) + 1;
  const rows: SheetRow[] = [];
  const openQuote = (line: number): Diagnostic =>
    rowError(
      'quote-not-closed',
      line,
      'A quote in this row is not closed, so the rows that it takes in are not imported.',
      'Close it. A quote inside a quoted text is written twice.',
    );
  for (const { line, cells } of records.slice(1)) {
    const at = (column: number): string => cellText(cells[column] ?? '');
    const extra = cells.slice(width).find(Boolean);
    if (cells.some((cell) => nextRow.test(cell))) {
      diagnostics.push(openQuote(line));
    } else if (extra !== undefined) {
      const message = `This row has more cells than the header’s ${width}: ${quote(extra)} has no column.`;
      const hint = `Put a text that holds ${quote(delimiter)} in double quotes.`;
      diagnostics.push(rowError('too-many-cells', line, message, hint));
    } else if (at(columns.translation) && !/^key$/i.test(at(columns.key))) {
      const translation = at(columns.translation).normalize();
      rows.push({ line, key: at(columns.key), english: at(columns.english), translation });
    }
  }
  if (openQuoteLine !== undefined) diagnostics.push(openQuote(openQuoteLine));
  return { rows, diagnostics };
}
