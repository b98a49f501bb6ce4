import { type Node, type ParseError, createScanner, parseTree } from 'jsonc-parser';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { quote } from '../../diagnostics/wording.ts';
import { diagnose, placeAt, placeOf } from '../place.ts';
import type { Problem, Scalar, SourceFile, Tree } from '../tree.ts';
import { explainSyntaxErrors } from './syntax-errors.ts';

const depthLimit = 32;

/** A file's object, where enough of it can be read to go on checking, and what is wrong with it. */
export interface Parsed {
  tree?: Tree;
  diagnostics: Diagnostic[];
}

/** The parser recurses, so depth is measured before it runs. */
function findTooDeep(text: string): number | undefined {
  if (text.split(/[[{]/, depthLimit + 2).length <= depthLimit + 1) return undefined;
  const scanner = createScanner(text, true);
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text.charAt(scanner.getTokenOffset());
    if ('{['.includes(first)) depth += 1;
    else if ('}]'.includes(first)) depth = Math.max(0, depth - 1);
    if (depth > depthLimit) return scanner.getTokenOffset();
  }
  return undefined;
}

export function duplicateKey(key: string, first: Tree, second: Tree): Problem {
  const lines = `line ${placeOf(first, true).line} and line ${placeOf(second, true).line}`;
  const message = `${quote(key)} is set twice, on ${lines}.`;
  return { code: 'duplicate-key', message, hint: 'Keep one of them.', atKey: true };
}

const reservedKey: Problem = {
  code: 'reserved-key',
  message: '"__proto__" cannot be a key.',
  hint: 'Remove it.',
  atKey: true,
};

function toTree(file: SourceFile, node: Node, diagnostics: Diagnostic[]): Tree {
  const children = node.children ?? [];
  if (node.type === 'array')
    return { file, node, value: children.map((item) => toTree(file, item, diagnostics)) };
  if (node.type !== 'object') {
    const value: Scalar = node.value;
    return { file, node, value };
  }
  const value = new Map<string, Tree>();
  for (const [keyNode, valueNode] of children.map((property) => property.children ?? [])) {
    if (!keyNode || !valueNode) continue;
    const key = String(keyNode.value);
    const child = toTree(file, valueNode, diagnostics);
    const first = value.get(key);
    if (first) diagnostics.push(diagnose(child, duplicateKey(key, first, child)));
    else if (key === '__proto__') diagnostics.push(diagnose(child, reservedKey));
    else value.set(key, child);
  }
  return { file, node, value };
}

/** Reads JSON that holds one object, with comments and trailing commas allowed. */
export function parseJson(file: SourceFile): Parsed {
  const refuse = (offset: number, code: string, message: string, hint: string): Parsed => ({
    diagnostics: [{ severity: 'error', code, ...placeAt(file, offset, 1), message, hint }],
  });

  const garbled = file.text.indexOf('\ufffd');
  if (garbled >= 0) {
    return refuse(garbled, 'wrong-encoding', 'This character is not UTF-8.', 'Save the file as UTF-8.');
  }
  const tooDeep = findTooDeep(file.text);
  if (tooDeep !== undefined) {
    const message = `The file is nested more than ${depthLimit} levels deep, which is the limit.`;
    return refuse(tooDeep, 'too-deep', message, 'Look for brackets that are never closed.');
  }

  const errors: ParseError[] = [];
  const node = parseTree(file.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const diagnostics = explainSyntaxErrors(file, errors);
  if (diagnostics.some(({ code }) => code !== 'missing-comma')) return { diagnostics };
  const start = file.path.endsWith('merchant.json') ? '{ "name": "Acme Play" }' : '{}';
  if (!node) return refuse(0, 'empty-file', 'The file is empty.', `The least that it can hold is ${start}.`);
  if (node.type !== 'object') {
    return refuse(
      node.offset,
      'wrong-type',
      'The file must hold one object.',
      `Start it like this: ${start}.`,
    );
  }
  return { tree: toTree(file, node, diagnostics), diagnostics };
}
