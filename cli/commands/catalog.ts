import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import type { ImportRequest, ImportResult } from '../../server/modules/catalogue/import.ts';
import { readCatalogue } from '../catalog/read-catalogue.ts';
import type { CommandContext, Outcome } from '../command.ts';
import { type LoadedMerchant, loadMerchants } from '../config/load-merchants.ts';
import { explained, toDiagnostics } from '../database/problems.ts';
import { type DatabaseOptions, withDatabase } from '../database/with-database.ts';
import { type Diagnostic, hasErrors, refusal } from '../diagnostics/diagnostic.ts';
import { countOf, listOf } from '../diagnostics/wording.ts';

export interface ImportOptions extends DatabaseOptions {
  /** The merchant's id and the file, or the file alone. */
  operands: string[];
  /** A connection's name. With it there is no file. */
  from?: string;
  vendor?: string;
  replace?: boolean;
  dryRun?: boolean;
}

function describe(
  id: string,
  games: number,
  { added, changed, unchanged, removed }: ImportResult,
  dryRun: boolean,
): string {
  const counts = `${added} added, ${changed} changed, ${unchanged} unchanged, ${removed} removed`;
  return dryRun
    ? `Would import ${countOf(games, 'game')} into ${id}: ${counts}. Nothing was written.`
    : `Imported ${countOf(games, 'game')} into ${id}: ${counts}.`;
}

function fileIn({ operands, from, vendor }: ImportOptions): string | undefined {
  const [first = '', second] = operands;
  if (from !== undefined) {
    if (second === undefined && !/[./\\]/.test(first) && vendor === undefined) return undefined;
    throw refusal(
      'wrong-usage',
      '--from takes no file and no --vendor.',
      `Write: livery catalog import <id> --from ${from}`,
    );
  }
  const file = operands.at(-1);
  if (file === undefined)
    throw refusal('wrong-usage', 'No file is named.', 'Write: livery catalog import <id> <file>');
  if (first !== file && /\.\w+$/.test(first) && !file.includes('.') && !existsSync(file)) {
    throw refusal(
      'wrong-usage',
      'The merchant’s id comes before the file.',
      `Write: livery catalog import ${file} ${first}`,
    );
  }
  return file;
}

type Source = Pick<ImportRequest, 'games' | 'columns' | 'wholeVendors'> & { diagnostics: Diagnostic[] };

function fromFile(
  file: string,
  vendor: string | undefined,
  loaded: LoadedMerchant,
  root: string,
): Promise<Source> {
  const path = resolve(file);
  const inRoot = relative(root, path);
  const name = inRoot.startsWith('..') || isAbsolute(inRoot) ? file : inRoot || file;
  return readCatalogue({ path, name, vendor }, loaded);
}

async function fromVendor(name: string, loaded: LoadedMerchant, context: CommandContext): Promise<Source> {
  const { fetchCatalogue, vendorColumns } = await import('../catalog/fetch-catalogue.ts');
  const { problems, ...fetched } = await explained(fetchCatalogue(loaded.merchant, name, context), [loaded]);
  return { ...fetched, columns: vendorColumns, diagnostics: toDiagnostics(problems, [loaded]) };
}

export async function catalogImportCommand(
  options: ImportOptions,
  context: CommandContext,
): Promise<Outcome> {
  const { operands, from = '', vendor, replace = false, dryRun = false } = options;
  const { root, env } = context;
  const file = fileIn(options);
  const {
    merchants,
    failed,
    diagnostics: ofConfig,
  } = await loadMerchants({ root, env, ids: file === undefined ? operands : operands.slice(0, -1) });
  const ids = [...merchants.map(({ merchant }) => merchant.id), ...failed];
  if (ids.length > 1) {
    const message = `There are ${ids.length} merchants, so name the one to import into: ${listOf(ids)}.`;
    throw refusal(
      'wrong-usage',
      message,
      `Write: livery catalog import <id> ${from ? `--from ${from}` : '<file>'}`,
    );
  }
  const [loaded] = merchants;
  if (!loaded) return { ok: false, diagnostics: ofConfig };

  const { diagnostics, ...source } = await (file === undefined
    ? fromVendor(from, loaded, context)
    : fromFile(file, vendor, loaded, root));
  if (hasErrors(diagnostics)) return { diagnostics, text: 'Nothing was imported.' };

  const { merchant } = loaded;
  const result = await withDatabase(options, context, [loaded], (perform) =>
    perform({ name: 'importGames', input: { merchant, ...source, replace, dryRun } }),
  );
  const games = source.games.length;
  return {
    diagnostics,
    text: describe(merchant.id, games, result, dryRun),
    data: { merchant: merchant.id, dryRun, games, ...result },
  };
}
