import { dirname, relative, resolve } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { type BuildEnvironmentOptions, type Plugin, defineConfig } from 'vite';
import { browsers } from './browsers.ts';
import { kits } from './kits.ts';

/** A module lives in one chunk, so the entry would hold every call. With a copy for each importer, it holds its own. */
const endpointsPerImporter: Plugin = {
  name: 'endpoints-per-importer',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/endpoints\.generated\.ts$/ },
    handler: (source, importer = '') =>
      `${resolve(dirname(importer), source)}?for=${encodeURIComponent(relative(import.meta.dirname, importer))}&lang.ts`,
  },
};

/** React Router's exports name only its development build, which carries warnings and an error screen. */
const routerForProduction: Plugin = {
  name: 'router-for-production',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^react-router(\/dom)?$/ },
    async handler(source, importer) {
      const found = await this.resolve(source, importer);
      return found && { ...found, id: found.id.replace('/dist/development/', '/dist/production/') };
    },
  },
};

const client: BuildEnvironmentOptions = {
  outDir: '../dist/runtime/client',
  manifest: true,
  modulePreload: { polyfill: false },
  license: { fileName: '.vite/licenses.md' },
  rolldownOptions: {
    input: 'main.tsx',
    // The first page is one file.
    output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }, ...kits] } },
  },
};

const renderer: BuildEnvironmentOptions = {
  outDir: '../dist/runtime/server',
  minify: true,
  rolldownOptions: { input: 'render.tsx' },
};

export default defineConfig(({ isSsrBuild }) => ({
  root: import.meta.dirname,
  // Relative, so that one compile serves every base path.
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [react(), vanillaExtractPlugin(), endpointsPerImporter, routerForProduction],
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    target: browsers,
    emptyOutDir: true,
    reportCompressedSize: false,
    ...(isSsrBuild ? renderer : client),
  },
}));
