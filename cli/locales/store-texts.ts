import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Node, applyEdits, modify, parseTree } from 'jsonc-parser';
import { filesOf, readOperatorFile } from '../config/messages.ts';
import { nameInRoot } from '../config/read/find-file.ts';
import { decodeText } from '../config/read-text.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { writeWhole } from '../files.ts';

/** Where a file holds a key already, under any mix of dotted and nested names. */
function pathIn(node: Node | undefined, key: string): string[] | undefined {
  for (const property of node?.type === 'object' ? (node.children ?? []) : []) {
    const [nameNode, value] = property.children ?? [];
    const name = String(nameNode?.value);
    if (name === key) return [name];
    const rest = key.startsWith(`${name}.`) && pathIn(value, key.slice(name.length + 1));
    if (rest) return [name, ...rest];
  }
  return undefined;
}

/** Edits in place, so that the file keeps its comments, its order and all its other texts. */
function withText(source: string, key: string, text: string): string {
  const path = pathIn(parseTree(source), key) ?? key.split('.');
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(source, modify(source, path, text, { formattingOptions }));
}

export interface Stored {
  count: number;
  /** Relative to the root. */
  files: string[];
  diagnostics: Diagnostic[];
}

/** Writes texts, by dotted key, to `<root>/locales/<tag>/`. A file that has an error is left as it is. */
export function storeTexts(
  root: string,
  tag: string,
  texts: ReadonlyMap<string, string>,
  dryRun: boolean,
): Stored {
  const existing = filesOf(join(root, 'locales'), tag);
  const folder = existing[0] ? dirname(existing[0]) : join(root, 'locales', tag);
  const stored: Stored = { count: 0, files: [], diagnostics: [] };
  for (const namespace of new Set([...texts.keys()].map((key) => key.slice(0, key.indexOf('.'))))) {
    const own = [...texts].filter(([key]) => key.startsWith(`${namespace}.`));
    const found = existing.findLast((path) => basename(path, '.json') === namespace);
    const path = found ?? join(folder, `${namespace}.json`);
    const file = nameInRoot(root, path);
    const faults = found ? readOperatorFile(root, found).diagnostics : [];
    if (hasErrors(faults)) {
      const message = 'This file has errors, so nothing is imported into it.';
      const hint = 'Mend it, and import the sheet again.';
      stored.diagnostics.push(...faults, { severity: 'error', code: 'not-imported', file, message, hint });
      continue;
    }
    stored.count += own.length;
    stored.files.push(file);
    if (dryRun) continue;
    let source = found ? decodeText(readFileSync(found)) : '{}\n';
    for (const [key, text] of own) source = withText(source, key.slice(namespace.length + 1), text);
    writeWhole(path, source);
  }
  return stored;
}
