import { features, hasFeature } from '../../schemas/features.ts';
import { isKeyOf } from '../../schemas/keys.ts';
import { remembered } from './remembered.ts';
import type { Need, Part } from './site-file.ts';

interface Chunk {
  file: string;
  imports?: string[];
  dynamicImports?: string[];
  css?: string[];
  assets?: string[];
}

/** Vite's manifest of the client bundle. */
export type ChunkManifest = Record<string, Chunk>;

const entryKey = 'main.tsx';

/** The switchable part that a lazy entry belongs to. */
function switchOf(key: string): Part | undefined {
  if (/^features\/auth\/.*firebase|node_modules\/@firebase\//.test(key)) return 'firebase';
  const id = /^features\/([^/]+)\//.exec(key)?.[1];
  if (id === undefined || !isKeyOf(features, id)) return undefined;
  return hasFeature(id, () => false, { pages: [] }) ? undefined : id;
}

/** The chunks that the entry reaches, each after those that it imports. `follows` admits a lazy entry. */
function walk(manifest: ChunkManifest, follows: (key: string) => boolean): Chunk[] {
  const seen = new Set<string>();
  const chunks: Chunk[] = [];
  const visit = (key: string): void => {
    if (seen.has(key)) return;
    seen.add(key);
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The runtime's manifest has no "${key}"`);
    for (const imported of chunk.imports ?? []) visit(imported);
    chunks.push(chunk);
    for (const lazy of chunk.dynamicImports ?? []) if (follows(lazy)) visit(lazy);
  };
  visit(entryKey);
  return chunks;
}

function filesWith(manifest: ChunkManifest, enabled: readonly Part[]): Set<string> {
  const chunks = walk(manifest, (key) => {
    const part = switchOf(key);
    return part === undefined || enabled.includes(part);
  });
  return new Set(chunks.flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets]));
}

/** Gives the runtime's files for a site with some parts, each with the switchable parts that bring it in. */
export function chunkSelector(manifest: ChunkManifest): (enabled: readonly Part[]) => Map<string, Need[]> {
  const core = filesWith(manifest, []);
  const aloneWith = remembered((id: Part) => filesWith(manifest, [id]));
  return (enabled) => {
    const needsOf = (file: string): Need[] =>
      core.has(file)
        ? []
        : enabled.filter((id) => aloneWith(id).has(file)).map((id): Need => `feature:${id}`);
    return new Map([...filesWith(manifest, enabled)].map((file) => [file, needsOf(file)]));
  };
}

/** What every page starts with: the entry and then its imports, and their styles in cascade order. */
export function entryFiles(manifest: ChunkManifest): { scripts: string[]; styles: string[] } {
  const chunks = walk(manifest, () => false);
  return {
    scripts: chunks.map(({ file }) => file).reverse(),
    styles: [...new Set(chunks.flatMap(({ css = [] }) => css))],
  };
}

/** What opening the login dialog fetches. */
export function loginFiles(manifest: ChunkManifest): string[] {
  const filesOf = (chunks: Chunk[]): string[] => chunks.flatMap(({ file, css = [] }) => [file, ...css]);
  const atStart = filesOf(walk(manifest, () => false));
  const lazy = ['app/chunk-index.ts', 'features/login/login-dialog.tsx'];
  return filesOf(walk(manifest, (key) => lazy.includes(key))).filter((file) => !atStart.includes(file));
}
