import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { features } from '../../schemas/features.ts';
import { keysOf } from '../../schemas/keys.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { packageRoot, packageVersion } from '../package-root.ts';
import { type ChunkManifest, chunkSelector, entryFiles, loginFiles } from './chunks.ts';
import { type FontIndex, fontIndexFile, fontsFolder } from './font-index.ts';
import { remembered } from './remembered.ts';
import type { RenderBundle } from './render-pool.ts';
import { type Part, type SiteFile, digestOf, hashedFile, siteFile } from './site-file.ts';
import { type Templates, readTemplates } from './templates.ts';

/** The package's share of every site: the compiled runtime, fonts and templates, read once for a whole run. */
export interface Kit {
  /** Changes when anything in the package that shapes a site does. */
  fingerprint: string;
  templates: Templates;
  fonts: FontIndex;
  fontFile: (name: string) => SiteFile;
  /** Paths inside a site. */
  scripts: string[];
  loginFiles: string[];
  /** `named` is set where a chunk asks for the file by name, so the page must say that it has it. */
  styles: { path: string; css: string; named: boolean }[];
  chunksFor: (enabled: readonly Part[]) => SiteFile[];
  /** The notices of the libraries in the chunks. */
  licences: string;
  renderer: RenderBundle;
}

const clientFolder = join(packageRoot, 'dist/runtime/client');
const manifestFile = join(clientFolder, '.vite/manifest.json');
const rendererFile = join(packageRoot, 'dist/runtime/server/render.js');

function requireCompiled(): void {
  if ([manifestFile, rendererFile, fontIndexFile].every((file) => existsSync(file))) return;
  throw new DiagnosticError([
    {
      severity: 'error',
      code: 'runtime-missing',
      message: `The compiled runtime is missing from "${join(packageRoot, 'dist')}".`,
      hint: 'In a checkout, run "npm run build". Otherwise install Livery again.',
    },
  ]);
}

export function loadKit(): Kit {
  requireCompiled();
  const manifestText = readFileSync(manifestFile, 'utf8');
  const manifest: ChunkManifest = JSON.parse(manifestText);
  const fonts: FontIndex = JSON.parse(readFileSync(fontIndexFile, 'utf8'));
  const templates = readTemplates();
  const rendererDigest = digestOf(readFileSync(rendererFile));
  // Compiled, this module names every other by its hash, so it stands for all of the command line's code.
  const codeDigest = digestOf(readFileSync(fileURLToPath(import.meta.url)));

  const chunk = remembered((path: string) => siteFile(path, readFileSync(join(clientFolder, path))));
  const selectChunks = chunkSelector(manifest);
  const allScripts = [...selectChunks([...keysOf(features), 'firebase']).keys()].filter((path) =>
    path.endsWith('.js'),
  );
  const { scripts, styles } = entryFiles(manifest);

  return {
    fingerprint: digestOf(
      JSON.stringify([packageVersion, codeDigest, manifestText, rendererDigest, fonts, templates]),
    ),
    templates,
    fonts,
    fontFile: remembered((name: string) => hashedFile(name, readFileSync(join(fontsFolder, name)))),
    scripts,
    loginFiles: loginFiles(manifest),
    styles: styles.map((path) => ({
      path,
      css: chunk(path).bytes.toString(),
      named: allScripts.some((script) => chunk(script).bytes.includes(path.slice('assets/'.length))),
    })),
    chunksFor: (enabled) => [...selectChunks(enabled)].map(([path, needs]) => ({ ...chunk(path), needs })),
    licences: readFileSync(join(clientFolder, '.vite/licenses.md'), 'utf8'),
    renderer: { file: rendererFile, digest: rendererDigest },
  };
}
