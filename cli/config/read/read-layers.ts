import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { packageVersion } from '../../package-root.ts';
import { diagnose } from '../place.ts';
import { merchantShape } from '../shapes.generated.ts';
import { type Spelt, spellFile } from '../spell/spell-tree.ts';
import { type Tree, childAt, mergeTrees } from '../tree.ts';
import { nameInRoot } from './find-file.ts';
import type { Parsed } from './parse-json.ts';
import { readJson } from './read-json.ts';

export const schemaVersion = 1;

export type ReadLayer = (path: string) => Spelt;

function withOnly(parsed: Parsed, keys: readonly string[] | undefined): Parsed {
  const { tree } = parsed;
  if (!keys || !(tree?.value instanceof Map)) return parsed;
  const kept = [...tree.value].filter(([key]) => key === 'extends' || keys.includes(key));
  return { ...parsed, tree: { ...tree, value: new Map(kept) } };
}

/** A reader that reads each file once, however many merchants extend it. Given keys, it passes over the others. */
export function createLayerReader(root: string, keys?: readonly string[]): ReadLayer {
  const layers = new Map<string, Spelt>();
  return (path) => {
    const layer = layers.get(path) ?? spellFile(withOnly(readJson(root, path), keys), merchantShape, root);
    layers.set(path, layer);
    return layer;
  };
}

/** A newer format may have keys that this version would only call unknown, so nothing else is said of it. */
function refuseNewer(tree: Tree): Diagnostic | undefined {
  const version = childAt(tree, 'schemaVersion');
  if (typeof version?.value !== 'number' || version.value <= schemaVersion) return undefined;
  return diagnose(version, {
    code: 'newer-schema',
    message:
      `This config has format ${version.value}, ` +
      `and Livery ${packageVersion} reads up to format ${schemaVersion}.`,
    hint: 'Upgrade Livery.',
  });
}

/** Merges files in order, each over the ones that it extends. Without a tree, one of them could not be read. */
export function readLayers(paths: readonly string[], readLayer: ReadLayer, root: string): Spelt {
  const diagnostics: Diagnostic[] = [];
  const inputs: string[] = [];
  const applied = new Set<string>();
  let merged: Tree | undefined;

  function refuse(diagnostic: Diagnostic): false {
    diagnostics.push(diagnostic);
    return false;
  }

  function applyBase(base: Tree, chain: readonly string[]): boolean {
    if (base.problem) return refuse(diagnose(base, base.problem));
    if (typeof base.value !== 'string') {
      const hint = 'Write "extends": "../base.json". That file may extend another.';
      return refuse(
        diagnose(base, { code: 'wrong-type', message: '"extends" takes the path of one file.', hint }),
      );
    }
    if (!chain.includes(base.value)) return apply(base.value, chain);
    const circle = [...chain.slice(chain.indexOf(base.value)), base.value].map((path) =>
      nameInRoot(root, path),
    );
    const message = `These files extend each other in a circle: ${circle.join(' → ')}.`;
    return refuse(diagnose(base, { code: 'extends-circle', message, hint: 'Remove one "extends".' }));
  }

  function apply(path: string, chain: readonly string[]): boolean {
    // An overlay that extends the same base as its merchant must not undo the merchant's own values.
    if (applied.has(path)) return true;
    const { tree, ...layer } = readLayer(path);
    inputs.push(path, ...layer.inputs);
    diagnostics.push(...layer.diagnostics);
    if (!tree) return false;
    const newer = refuseNewer(tree);
    if (newer) return refuse(newer);
    const base = childAt(tree, 'extends');
    if (base && !applyBase(base, [...chain, path])) return false;
    applied.add(path);
    merged = mergeTrees(merged, tree);
    return true;
  }

  const isWhole = paths.map((path) => apply(path, [])).every(Boolean);
  return { tree: isWhole ? merged : undefined, diagnostics, inputs };
}
