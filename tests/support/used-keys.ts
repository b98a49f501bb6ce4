// Which messages the source can ask for. The type checker spells out each computed key, such as `status.${status}`.
import { join, relative } from 'node:path';
import {
  type Node,
  isCallExpression,
  isIdentifier,
  isPropertyAccessExpression,
  isStringLiteral,
  isTemplateExpression,
} from 'typescript/ast';
import { API, type Type } from 'typescript/sync';
import { packageRoot } from '../../cli/package-root.ts';

/** Who reads messages, and what a key without a namespace starts with there. The first match counts. */
const readers = [
  ['runtime/sandbox/', 'sandbox:'],
  ['runtime/', 'common:'],
  ['server/sandbox/payment-page.ts', 'sandbox:pay.'],
  ['server/modules/verification/messages.ts', 'outgoing:'],
];

/** A type this wide means "any key". It proves nothing, so such keys count only where they are written. */
const mostChoices = 300;

function spell(type: Type | undefined): string[] | undefined {
  if (type?.isStringLiteralType()) return [type.value];
  if (!type?.isUnionType()) return undefined;
  const choices = type.getTypes().map(spell);
  return choices.includes(undefined) ? undefined : (choices.flat() as string[]);
}

function keyExpressions(file: Node, reader: string) {
  const asked: Node[] = [];
  const written: Node[] = [];
  const visit = (node: Node) => {
    if (isCallExpression(node) && node.arguments[0]) {
      const callee = isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
      if (isIdentifier(callee) && callee.text === reader) asked.push(node.arguments[0]);
    }
    if (isStringLiteral(node) && /^[\w-]+[.:][\w.-]+$/.test(node.text)) written.push(node);
    if (isTemplateExpression(node) && /^[\w-]+[.:]/.test(node.head.text)) written.push(node);
    node.forEachChild(visit);
  };
  visit(file);
  return { asked, written };
}

/** Keys as `namespace:dotted.key`, and the places that ask for a key whose type does not say which. */
export function usedKeys(root = packageRoot) {
  const api = new API({ cwd: root });
  const used = new Set<string>();
  const unreadable: string[] = [];
  try {
    const config = join(root, 'tsconfig.json');
    const { program, checker } = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config)!;
    for (const name of program.getSourceFileNames()) {
      const path = relative(root, name).replaceAll('\\', '/');
      const prefix = readers.find(([start]) => path.startsWith(start))?.[1];
      if (!prefix || path.endsWith('.css.ts')) continue;
      const file = program.getSourceFile(name)!;
      const { asked, written } = keyExpressions(file, path.startsWith('server/') ? 'say' : 't');
      const nodes = [...asked, ...written];
      const types = nodes.length > 0 ? checker.getTypeAtLocation(nodes) : [];
      for (const [index, node] of nodes.entries()) {
        const keys = isStringLiteral(node) ? [node.text] : spell(types[index]);
        if (!keys && index < asked.length) {
          unreadable.push(`${path}: ${file.text.slice(node.pos, node.end).trim()}`);
        }
        if (!keys || keys.length > mostChoices) continue;
        for (const key of keys) used.add(key.includes(':') ? key : prefix + key);
      }
    }
  } finally {
    api.close();
  }
  return { used, unreadable };
}
