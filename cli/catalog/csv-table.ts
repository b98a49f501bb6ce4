import { CsvError, parse } from 'csv-parse/sync';
import { quote } from '../diagnostics/wording.ts';
import { bare, matchColumns } from './columns.ts';
import { type Table, noTable, rowError, rowWarning } from './rows.ts';

export const delimiters = [',', ';', '\t', '|'];
const linesToSearch = 50;

export interface CsvRecord {
  line: number;
  cells: string[];
}

/** `openQuoteLine` is the start of the row in which a quote opens and never closes. */
export function parseRecords(
  text: string,
  delimiter: string,
  firstLine: number,
): { records: CsvRecord[]; openQuoteLine?: number } {
  const records: CsvRecord[] = [];
  let line = firstLine;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      // The parser counts a tab as a space to trim, even where it is the delimiter.
      ltrim: delimiter !== '\t',
      on_record: (cells: string[]) => {
        // With a space after its closing quote, the parser leaves a cell its quotes.
        records.push({ line, cells: cells.map((cell) => cell.replace(/^"(.*)" +$/s, '$1').trim()) });
        line += cells.join('').split('\n').length;
        return null;
      },
    });
    return { records };
  } catch (error) {
    if (error instanceof CsvError) return { records, openQuoteLine: line };
    throw error;
  }
}

/** The header is the first line that names two of our columns. Whatever stands above it is a title. */
function findHeader(text: string): { delimiter: string; line: number; offset: number } | undefined {
  const lines = text.split('\n', linesToSearch);
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? '')?.[1];
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    const scores = (declared ? [declared] : delimiters).map((delimiter) => {
      const cells = parseRecords(line.slice(0, 10_000), delimiter, 1).records[0]?.cells ?? [];
      return { delimiter, known: new Set(matchColumns(cells).values()).size };
    });
    const [best] = scores.sort((a, b) => b.known - a.known);
    if (best && best.known >= 2) return { delimiter: best.delimiter, line: index + 1, offset };
    offset += line.length + 1;
  }
  return undefined;
}

export function readCsvTable(text: string): Table {
  const header = findHeader(text);
  if (!header) {
    const hint = 'Put a line above the games that names their columns, such as: code;name;vendor;category';
    return noTable(rowError('no-header', 1, 'No line names the columns.', hint));
  }
  const { delimiter, line: headerLine, offset } = header;
  const { records, openQuoteLine } = parseRecords(text.slice(offset), delimiter, headerLine);
  const headers = records[0]?.cells ?? [];
  const table: Table = { headers, headerLine, rows: [], diagnostics: [] };
  const width = headers.findLastIndex(Boolean) + 1;
  const headerWords = headers.map(bare);
  const shortLines: number[] = [];

  // A game above the header would be lost in silence as a title.
  const above = text.slice(0, offset).split('\n');
  const strayAt = above.findIndex(
    (line) => line.split(delimiter).filter((cell) => cell.trim()).length >= Math.max(width, 3),
  );
  if (strayAt !== -1) {
    const message = `${quote(above[strayAt])} stands above the header, so it is not imported.`;
    table.diagnostics.push(
      rowWarning('row-above-header', strayAt + 1, message, 'If it is a game, move it below.'),
    );
  }

  for (const { line, cells } of records.slice(1)) {
    const filled = cells.filter(Boolean);
    const isComment = filled.length === 1 && cells[0]?.startsWith('#');
    // Files that were joined repeat their header.
    const isHeader = (): boolean => cells.every((cell, at) => bare(cell) === (headerWords[at] ?? ''));
    if (filled.length === 0 || isComment || isHeader()) continue;
    const extra = cells.slice(width).find(Boolean);
    const runOn = cells.find((cell) =>
      cell
        .split('\n')
        .slice(1)
        .some((rest) => rest.split(delimiter).length > 1),
    );
    if (runOn !== undefined) {
      const message = `A quote makes one cell of several rows: ${quote(runOn)}.`;
      table.diagnostics.push(rowError('quote-not-closed', line, message, 'Close the quote, or remove it.'));
    } else if (extra !== undefined) {
      const message = `This row has more cells than the header’s ${width}: ${quote(extra)} has no column.`;
      const hint = `Put a value that holds ${quote(delimiter)} in double quotes.`;
      table.diagnostics.push(rowError('too-many-cells', line, message, hint));
    } else {
      if (cells.length < width) shortLines.push(line);
      table.rows.push({ line, cells: cells.map((cell, at) => ({ header: headers[at] ?? '', text: cell })) });
    }
  }

  if (shortLines.length > 0) {
    const rows = shortLines.length === 1 ? 'This row has' : `This row and ${shortLines.length - 1} more have`;
    const message = `${rows} fewer cells than the header’s ${width}; the last columns were taken as empty.`;
    table.diagnostics.push(
      rowWarning('too-few-cells', shortLines[0], message, 'Check that the file is whole.'),
    );
  }
  if (openQuoteLine !== undefined) {
    const hint = 'Close it. A quote inside a quoted value is written twice: "12"" Pizza".';
    table.diagnostics.push(
      rowError('quote-not-closed', openQuoteLine, 'A quote in this row is never closed.', hint),
    );
  }
  return table;
}
