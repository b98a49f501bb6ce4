import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, npm } from './task.js';

/** @typedef {{ script: string, inputs: string[], output: string }} Part */

/** @type {Part[]} */
const parts = [
  { script: 'build:runtime', inputs: ['runtime', 'schemas'], output: 'dist/runtime' },
  {
    script: 'build:fonts',
    inputs: [
      'cli/tasks/build-fonts.ts',
      'cli/site/font-index.ts',
      'cli/theme/script-fonts.ts',
      'schemas/languages.ts',
      'schemas/merchant.ts',
      'schemas/rules/currencies.ts',
      ...['ja', 'ko', 'zh', 'zh-Hant'].map((tag) => `locales/${tag}`),
    ],
    output: 'dist/fonts',
  },
  {
    script: 'build:machines',
    inputs: ['runtime', 'schemas', 'cli/machines', 'cli/tasks', 'server/providers'],
    output: 'dist/machines',
  },
  {
    script: 'build:sandbox',
    inputs: ['runtime/sandbox', 'runtime/browsers.ts', 'schemas'],
    output: 'dist/sandbox',
  },
  { script: 'build:staff', inputs: ['runtime', 'schemas', 'locales/en'], output: 'dist/staff' },
  { script: 'build:cli', inputs: ['cli', 'server', 'schemas'], output: 'dist/cli' },
];
const commonInputs = ['package.json', 'package-lock.json', 'tsconfig.json'];
const stampFolder = join(checkout, 'node_modules/.cache/livery');

/**
 * @param {string} path A file or folder of the checkout.
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(checkout, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(join(checkout, path)).sort();
  return names.flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function digestOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder).filter((name) => !/\.test\.tsx?$/.test(name))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(checkout, file)));
  }
  return hash.digest('hex');
}

/**
 * The stamp covers the output too, so one that was deleted, or rebuilt by hand from other source, is stale.
 * @param {Part} part
 * @returns {Promise<void>}
 */
async function compilePart({ script, inputs, output }) {
  const stampFile = join(stampFolder, `${script.replace(':', '-')}.stamp`);
  const source = digestOf([...commonInputs, ...inputs]);
  const stamp = () => `${source} ${digestOf([output])}`;
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  console.error(`Compiling ${output}`);
  await npm(['run', '--silent', script]);
  writeFileSync(stampFile, stamp());
}

/**
 * Compiles each part of `dist/` whose source has changed.
 * @returns {Promise<void>}
 */
export async function compile() {
  mkdirSync(stampFolder, { recursive: true });
  // Imported late: on a fresh clone it is installed only after this file has loaded.
  const { lock } = await import('proper-lockfile');
  // `npm start` in one terminal and `npm test` in another would otherwise empty each other's output.
  const release = await lock(stampFolder, { retries: { retries: 600, factor: 1, minTimeout: 500 } });
  const results = await Promise.allSettled(parts.map(compilePart));
  await release();
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
