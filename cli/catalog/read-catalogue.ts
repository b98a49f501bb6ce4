import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { CatalogueGame } from '../../schemas/catalogue.ts';
import { warnOfPlacement } from '../../server/modules/catalogue/check-games.ts';
import type { LoadedMerchant } from '../config/load-merchants.ts';
import { toDiagnostics } from '../database/problems.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { explainSystemError } from '../diagnostics/explain-failure.ts';
import { countOf } from '../diagnostics/wording.ts';
import { type Column, matchColumns } from './columns.ts';
import { readCsvTable } from './csv-table.ts';
import { decodeCatalogue } from './decode.ts';
import { readJsonTable } from './json-table.ts';
import { readRows } from './read-rows.ts';
import { type Table, noTable, rowError, rowWarning } from './rows.ts';

const maxBytes = 50 * 1024 * 1024;
const maxDiagnostics = 1000;

export interface CatalogueFile {
  path: string;
  /** As diagnostics call it. */
  name: string;
  /** For rows that name no vendor. */
  vendor?: string | undefined;
}

export interface Catalogue {
  /** Empty when there is any error. */
  games: CatalogueGame[];
  columns: Column[];
  diagnostics: Diagnostic[];
}

async function readTable({ path, name }: CatalogueFile): Promise<Table> {
  const tooLarge = rowError(
    'file-too-large',
    undefined,
    'The file is over the limit of 50 MB.',
    'Split it, and import each part.',
  );
  let bytes: Buffer;
  try {
    if ((await stat(path)).size > maxBytes) return noTable(tooLarge);
    // A pipe has no size, so the read stops at the limit too.
    bytes = await buffer(createReadStream(path, { end: maxBytes }));
  } catch (error) {
    const refused = explainSystemError(Object.assign(error ?? {}, { path: name }), '');
    if (refused) return noTable(refused);
    throw error;
  }
  if (bytes.length > maxBytes) return noTable(tooLarge);

  const { text, diagnostics } = decodeCatalogue(bytes);
  const [failure] = diagnostics.filter(({ severity }) => severity === 'error');
  if (failure) return noTable(failure);
  if (!text.trim())
    return noTable(rowError('no-games', 1, 'The file is empty.', 'Check that the export finished.'));
  const isJson = /\.jsonc?$/i.test(path) || /^\s*(?:\[\s*[{\]/]|\{\s*["/])/.test(text);
  const table = isJson ? readJsonTable(text) : readCsvTable(text);
  return { ...table, diagnostics: [...diagnostics, ...table.diagnostics] };
}

/** In the order of the file. Past the limit errors come first, so that the verdict is never among those left out. */
function shortlist(diagnostics: Diagnostic[]): Diagnostic[] {
  const byLine = (a: Diagnostic, b: Diagnostic): number => (a.line ?? 0) - (b.line ?? 0);
  if (diagnostics.length <= maxDiagnostics) return diagnostics.sort(byLine);
  const worstFirst = diagnostics.sort((a, b) => a.severity.localeCompare(b.severity) || byLine(a, b));
  const rest = `There are ${countOf(diagnostics.length - maxDiagnostics, 'more problem')}.`;
  return [
    ...worstFirst.slice(0, maxDiagnostics),
    rowWarning('more-problems', undefined, rest, 'Mend these, and run it again.'),
  ];
}

/** Reads a CSV or JSON file of games for one merchant, and reports every bad row. */
export async function readCatalogue(file: CatalogueFile, loaded: LoadedMerchant): Promise<Catalogue> {
  const { merchant } = loaded;
  const table = await readTable(file);
  const columns = matchColumns(table.headers);
  const context = { merchant, columns, vendor: file.vendor };
  const { games, diagnostics: ofRows } =
    table.rows.length > 0 ? readRows(table, context) : { games: [], diagnostics: [] };
  const found = table.diagnostics.concat(ofRows);
  if (games.length === 0 && !hasErrors(found)) {
    found.push(
      rowError('no-games', table.headerLine, 'The file has no games.', 'Check that the export finished.'),
    );
  }
  const diagnostics = shortlist(found).map((diagnostic) => ({ ...diagnostic, file: file.name }));
  if (hasErrors(diagnostics)) return { games: [], columns: [], diagnostics };
  diagnostics.push(
    ...toDiagnostics(warnOfPlacement(merchant, games), [loaded]).map((warning) => ({
      file: file.name,
      ...warning,
    })),
  );
  return { games, columns: [...new Set(columns.values())], diagnostics };
}
