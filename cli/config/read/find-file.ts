import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, relative, resolve, sep } from 'node:path';
import { explainSystemError } from '../../diagnostics/explain-failure.ts';
import { listOf, nearest, quote } from '../../diagnostics/wording.ts';
import { namesIn } from '../../files.ts';
import type { Problem } from '../tree.ts';

const megabyte = 1024 * 1024;

export interface FileKind {
  noun: string;
  limitMb: number;
  /** Without a list, any. */
  endings?: readonly string[];
}

export const fileKinds = {
  config: { noun: 'a config', limitMb: 1 },
  image: { noun: 'an image', limitMb: 10, endings: ['.svg', '.png', '.jpg', '.jpeg', '.webp'] },
  font: { noun: 'a font', limitMb: 10, endings: ['.woff2'] },
  css: { noun: 'a style sheet', limitMb: 10, endings: ['.css'] },
  html: { noun: 'a page', limitMb: 10, endings: ['.html', '.htm'] },
  script: { noun: 'a script', limitMb: 10, endings: ['.js', '.mjs'] },
  catalog: { noun: 'a catalogue', limitMb: 50, endings: ['.csv', '.tsv', '.txt', '.json'] },
} as const satisfies Record<string, FileKind>;

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A file's name in messages: relative to the root where it is inside it, and with forward slashes. */
export function nameInRoot(root: string, path: string): string {
  return isInside(root, path) ? relative(root, path).replaceAll(sep, '/') : path;
}

function missing(written: string, path: string, root: string): Problem {
  const neighbours = namesIn(dirname(path));
  const guess = nearest(
    basename(path),
    neighbours.filter((name) => name !== basename(path)),
  );
  return {
    code: 'missing-file',
    message: `${quote(written)} does not exist.`,
    hint: guess
      ? `Did you mean ${quote(written.replace(/[^/\\]*$/, () => guess))}?`
      : `It was looked for at ${nameInRoot(root, path)}.`,
  };
}

/** What is wrong with a file as one of its kind, if anything. */
export function checkFile(written: string, path: string, kind: FileKind, root: string): Problem | undefined {
  if (!existsSync(path)) return missing(written, path, root);
  const stats = statSync(path);
  if (!stats.isFile()) {
    return {
      code: 'not-a-file',
      message: `${quote(written)} is not a file.`,
      hint: `Name the file of ${kind.noun}.`,
    };
  }
  if (kind.endings && !kind.endings.includes(extname(path).toLowerCase())) {
    const hint = `Use a file that ends in ${listOf(kind.endings)}.`;
    return { code: 'wrong-file-type', message: `${quote(written)} cannot be used as ${kind.noun}.`, hint };
  }
  if (stats.size <= kind.limitMb * megabyte) return undefined;
  const sizeMb = Math.ceil((stats.size / megabyte) * 10) / 10;
  const message = `${quote(written)} is ${sizeMb} MB, and the limit for ${kind.noun} is ${kind.limitMb} MB.`;
  return { code: 'file-too-large', message, hint: 'Use a smaller file.' };
}

/**
 * The absolute path of a file that a config names, from that config's folder. A build publishes files, so
 * none may lie outside the root.
 */
export function findFile(written: string, folder: string, kind: FileKind, root: string): string | Problem {
  const code = 'outside-root';
  if (written === '')
    return { code: 'empty-value', message: 'The path is empty.', hint: 'Name a file, or remove the key.' };
  if (/^([a-z]+:\/\/|data:)/i.test(written)) {
    const hint = 'Save the file beside the config, and write its name.';
    return { code: 'not-a-file', message: `${quote(written)} is an address, not a file.`, hint };
  }
  const path = resolve(folder, written.replaceAll('\\', '/'));
  const hint = 'Copy the file into the merchant’s folder, and write its name.';
  if (!isInside(root, path)) return { code, message: `${quote(written)} is outside the root folder.`, hint };
  try {
    if (existsSync(path) && !isInside(realpathSync.native(root), realpathSync.native(path))) {
      return { code, message: `${quote(written)} leads outside the root folder through a link.`, hint };
    }
    return checkFile(written, path, kind, root) ?? path;
  } catch (error) {
    const refusal = explainSystemError(error, root);
    if (!refusal) throw error;
    return { code: refusal.code, message: refusal.message, hint: refusal.hint };
  }
}
