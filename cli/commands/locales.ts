import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeLanguage, namedLanguageTags } from '../../schemas/languages.ts';
import type { CommandContext, Outcome } from '../command.ts';
import {
  englishMessages,
  operatorFiles,
  operatorLanguages,
  readOperatorFile,
  translationsOf,
} from '../config/messages.ts';
import { nameInRoot } from '../config/read/find-file.ts';
import { spellLanguage } from '../config/spell/regional.ts';
import { type Diagnostic, DiagnosticError, refusal } from '../diagnostics/diagnostic.ts';
import { tidyDiagnostics } from '../diagnostics/tidy.ts';
import { countOf, quote } from '../diagnostics/wording.ts';
import { checkRows, isSameText } from '../locales/check-rows.ts';
import { readSheet } from '../locales/read-sheet.ts';
import { storeTexts } from '../locales/store-texts.ts';
import { type Wanted, coverageOf, flatten, wantedIn } from '../locales/strings.ts';
import { writeSheet } from '../locales/write-sheet.ts';

export interface ExportOptions {
  language: string;
  all?: boolean;
  out?: string;
  force?: boolean;
}

export interface ImportOptions {
  language: string;
  file: string;
  dryRun?: boolean;
}

function tagOf(written: string): string {
  const tag = spellLanguage(written);
  if (typeof tag !== 'string') throw new DiagnosticError([{ severity: 'error', ...tag }]);
  return tag;
}

function stateOf(root: string, tag: string): { wanted: Wanted[]; texts: Map<string, string> } {
  return { wanted: wantedIn(tag, flatten(englishMessages())), texts: flatten(translationsOf(root, tag)) };
}

function faultsIn(root: string, tags: readonly string[]): Diagnostic[] {
  const files = new Set(tags.flatMap((tag) => operatorFiles(root, tag)));
  return tidyDiagnostics([...files].flatMap((path) => readOperatorFile(root, path).diagnostics));
}

export function localesCommand({ root }: CommandContext): Outcome {
  const tags = [...new Set([...namedLanguageTags, ...operatorLanguages(root)])].sort();
  const locales = tags.map((tag) => {
    const { wanted, texts } = stateOf(root, tag);
    return { tag, name: describeLanguage(tag).name, ...coverageOf(wanted, texts) };
  });
  const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });
  const lines = locales.map(({ tag, translated, total }) => {
    const share = `${Math.floor((translated / total) * 100)}%`.padStart(4);
    const gap = translated < total ? `  ${total - translated} missing` : '';
    const counts = `${String(translated).padStart(String(total).length)} of ${total}`;
    return `${tag.padEnd(9)}${(names.of(tag) ?? tag).padEnd(24)}${counts}  ${share}${gap}`;
  });
  const complete = locales.filter(({ translated, total }) => translated === total).length;
  const advice =
    complete < tags.length ? ' Gaps show in English; "livery locales export <language>" lists them.' : '';
  return {
    diagnostics: faultsIn(root, tags),
    text: `${lines.join('\n')}\n\n${complete} of ${tags.length} complete.${advice}`,
    data: { locales },
  };
}

export function localesExportCommand(options: ExportOptions, { root }: CommandContext): Outcome {
  const tag = tagOf(options.language);
  const { wanted, texts } = stateOf(root, tag);
  const diagnostics = faultsIn(root, [tag]);
  // A counted string comes with all its forms, so that the translator sees those that exist.
  const lacking = new Set(wanted.filter(({ key }) => !texts.has(key)).map(({ stem }) => stem));
  const rows = options.all ? wanted : wanted.filter(({ stem }) => lacking.has(stem));
  if (rows.length === 0) {
    const text = `${quote(tag)} is complete, so nothing was written. For a sheet to review, add --all.`;
    return { diagnostics, text, data: { tag, rows: 0 } };
  }
  const file = options.out ?? `${tag}.csv`;
  if (existsSync(file) && !options.force) {
    throw refusal(
      'file-exists',
      `${quote(file)} exists already.`,
      'Name another with --out, or add --force.',
    );
  }
  writeFileSync(file, writeSheet(tag, rows, texts));
  return {
    diagnostics,
    text:
      `Wrote ${countOf(rows.length, 'row')} to ${file}. ` +
      `Once it is filled in, run: livery locales import ${tag} ${file}`,
    data: { tag, file, rows: rows.length },
  };
}

export function localesImportCommand(options: ImportOptions, { root }: CommandContext): Outcome {
  const { file, dryRun = false } = options;
  const tag = tagOf(options.language);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw refusal('file-not-found', `There is no file ${quote(file)}.`, 'Name the translator’s CSV file.');
  }
  const { wanted, texts } = stateOf(root, tag);
  const sheet = readSheet(readFileSync(file), tag);
  const checked = checkRows(sheet.rows, wanted);
  // A text that says what Livery's says stays Livery's, and so gets later corrections.
  const changes = new Map(
    [...checked.texts].filter(([key, text]) => !isSameText(text, texts.get(key) ?? '')),
  );
  const stored = storeTexts(root, tag, changes, dryRun);

  const inSheet = [...sheet.diagnostics, ...checked.diagnostics]
    .sort((first, second) => (first.line ?? 0) - (second.line ?? 0))
    .map((diagnostic) => ({ ...diagnostic, file: nameInRoot(root, resolve(file)) }));
  const unchanged = checked.texts.size - changes.size;
  const refused = inSheet.filter(({ severity }) => severity === 'error').length + changes.size - stored.count;
  const counts = `${countOf(stored.count, 'text')} into locales/${tag}: ${unchanged} unchanged, ${refused} refused.`;
  return {
    diagnostics: [...inSheet, ...stored.diagnostics],
    text: dryRun ? `Would import ${counts} Nothing was written.` : `Imported ${counts}`,
    data: { tag, dryRun, imported: stored.count, unchanged, refused, files: stored.files },
  };
}
