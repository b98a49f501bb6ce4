import { join, relative, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { siteManifestFile } from '../../schemas/page.ts';
import type { LoadedMerchant } from '../config/load-merchants.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { explainFailure } from '../diagnostics/explain-failure.ts';
import { checkTokens } from '../theme/check-tokens.ts';
import { composeSite } from './compose-site.ts';
import { type Kit, loadKit } from './kit.ts';
import { describeEnv, isCurrent, isForeign, readRecord } from './site-folder.ts';
import { type SharedTexts, readSources } from './sources.ts';
import { writeSite } from './write-site.ts';

export interface BuildOptions {
  root: string;
  merchants: readonly LoadedMerchant[];
  /** Absolute, or relative to the root. Each site is a folder in it. */
  outDir: string;
  /** Build a site even if nothing has changed. */
  force?: boolean;
  /** Once aborted, no further site is written, and the call rejects. */
  signal?: AbortSignal;
  progress?: (message: string) => void;
}

export interface BuiltSite {
  id: string;
  /** Absolute: what a host mounts at the merchant's `basePath`. */
  dir: string;
  status: 'built' | 'unchanged' | 'failed';
}

type Result = { status: BuiltSite['status']; diagnostics: readonly Diagnostic[] };

/** Enough to keep every thread busy: one brand's icons are drawn while another's pages render. It bounds memory. */
const sitesAtOnce = 6;

function foreignFolder(root: string, dir: string): Diagnostic {
  const inRoot = relative(root, dir);
  const name = inRoot.startsWith('..') ? dir : inRoot;
  return {
    severity: 'error',
    code: 'foreign-folder',
    file: name,
    message: `"${name}" holds files but no ${siteManifestFile}, so it is not a site that Livery built.`,
    hint: 'Nothing in it was touched. Move it away, or choose another --out-dir.',
  };
}

function envReplaced({ merchant, env }: LoadedMerchant, before: string | undefined): Diagnostic {
  return {
    severity: 'warning',
    code: 'env-replaced',
    message: `The site of "${merchant.id}" was built ${describeEnv(before)}, and is now replaced by one built ${describeEnv(env)}.`,
    hint: 'If that was a slip, build it again as before. To keep both, give each its own --out-dir.',
  };
}

async function buildSite(
  loaded: LoadedMerchant,
  dir: string,
  kit: Kit,
  texts: SharedTexts,
  options: BuildOptions,
): Promise<Result> {
  const { root, force, signal } = options;
  const diagnostics = checkTokens(loaded);
  try {
    if (isForeign(dir)) return { status: 'failed', diagnostics: [...diagnostics, foreignFolder(root, dir)] };
    const sources = readSources(root, loaded.merchant, kit.fingerprint, texts);
    if (!force && isCurrent(dir, sources.configHash, loaded.env)) return { status: 'unchanged', diagnostics };
    const site = await composeSite(loaded, sources, kit);
    signal?.throwIfAborted();
    const previous = readRecord(dir);
    await writeSite(dir, site);
    if (previous && previous.env !== loaded.env) diagnostics.push(envReplaced(loaded, previous.env));
    return { status: 'built', diagnostics };
  } catch (error) {
    return { status: 'failed', diagnostics: [...diagnostics, ...explainFailure(error, root)] };
  }
}

/** Builds each merchant's site. One that fails keeps its last site, and does not stop the rest. */
export async function buildSites(
  options: BuildOptions,
): Promise<{ sites: BuiltSite[]; diagnostics: Diagnostic[] }> {
  const { root, merchants, signal, progress } = options;
  if (merchants.length === 0) return { sites: [], diagnostics: [] };
  const outDir = resolve(root, options.outDir);
  const kit = loadKit();
  const texts: SharedTexts = new Map();
  const results: (Result & BuiltSite)[] = [];

  const waiting = merchants.entries();
  async function work(): Promise<void> {
    for (const [index, loaded] of waiting) {
      if (signal?.aborted) return;
      const { id } = loaded.merchant;
      const dir = join(outDir, id);
      const result = await buildSite(loaded, dir, kit, texts, options);
      results[index] = { id, dir, ...result };
      if (result.status === 'built') progress?.(`Built ${id}`);
      // Skipping a site awaits nothing real, and a long run of those would keep Ctrl-C from being heard.
      await nextTurn();
    }
  }
  await Promise.all(Array.from({ length: sitesAtOnce }, work));
  signal?.throwIfAborted();

  return {
    sites: results.map(({ id, dir, status }) => ({ id, dir, status })),
    diagnostics: results.flatMap(({ diagnostics }) => diagnostics),
  };
}
