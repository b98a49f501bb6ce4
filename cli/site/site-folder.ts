// What earlier builds left in a site's folder. Livery deletes no file that these records do not name.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type SiteManifest, bootElementId, siteManifestFile } from '../../schemas/page.ts';
import { digestOf } from './site-file.ts';

export interface BuildRecord extends SiteManifest {
  /** The `--env` whose overlay it was built with, if any. */
  env?: string | undefined;
  /** Of each of `files`, to notice damage. */
  digests: Record<string, string>;
  /** The sum of their sizes. An earlier release's manifest has none. */
  totalBytes?: number;
  /** For a hashed file that belongs to features or languages: which. */
  needs: Record<string, readonly string[]>;
  /** The previous build's hashed files, which stay until the next one for tabs that are still open. */
  retained: string[];
}

/**
 * A build lists here what it may leave behind, before it touches anything else, and deletes the list last. So the
 * list marks a folder as ours before there is a manifest, and as unfinished after there is one.
 */
export const journalFile = '.livery-unfinished';

export function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
    throw error;
  }
}

function isRecord(value: unknown): value is BuildRecord {
  if (typeof value !== 'object' || value === null) return false;
  const fields: Record<string, unknown> = { ...value };
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.every((item) => typeof item === 'string');
  const isTable = (table: unknown): table is object => typeof table === 'object' && table !== null;
  return (
    isList(fields.files) &&
    isList(fields.retained) &&
    isTable(fields.digests) &&
    isTable(fields.headers) &&
    isTable(fields.needs) &&
    Object.values(fields.needs).every(isList)
  );
}

/** Undefined where the manifest is missing or damaged. */
export function readRecord(dir: string): BuildRecord | undefined {
  const text = readIfThere(join(dir, siteManifestFile))?.toString();
  try {
    const record: unknown = JSON.parse(text ?? 'null');
    return isRecord(record) ? record : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Whether a folder holds something, and no sign that a build wrote it. */
export function isForeign(dir: string): boolean {
  const names = existsSync(dir) ? readdirSync(dir) : [];
  if (names.includes(siteManifestFile) || names.includes(journalFile)) return false;
  return names.some((name) => name !== '.DS_Store');
}

/** A file's change time cannot be set back, so one from before the manifest's is as the build left it. */
function untouchedIn(dir: string, { files, totalBytes }: BuildRecord): (path: string) => boolean {
  const builtAt = statSync(join(dir, siteManifestFile)).ctimeMs;
  const stats = new Map(files.map((path) => [path, statSync(`${dir}/${path}`, { throwIfNoEntry: false })]));
  // In a copy of the site the times say nothing, and a file that was cut short shows in the sum.
  const isWhole = [...stats.values()].reduce((sum, stat) => sum + (stat?.size ?? 0), 0) === totalBytes;
  return (path) => isWhole && (stats.get(path)?.ctimeMs ?? Infinity) < builtAt;
}

/** Whether the folder holds the finished, undamaged site of this config. */
export function isCurrent(dir: string, configHash: string, env?: string): boolean {
  const record = readRecord(dir);
  if (record?.configHash !== configHash || record.env !== env || existsSync(join(dir, journalFile)))
    return false;
  const isUntouched = untouchedIn(dir, record);
  return Object.entries(record.digests).every(([path, digest]) => {
    if (isUntouched(path)) return true;
    const bytes = readIfThere(join(dir, path));
    return bytes !== undefined && digestOf(bytes) === digest;
  });
}

/** With the manifest damaged, our files are known by their look: a hash in the name, or a page's boot data. */
function recognisedFiles(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => {
      if (name !== 'assets') {
        return readIfThere(join(dir, name, 'index.html'))?.includes(bootElementId)
          ? [`${name}/index.html`]
          : [];
      }
      const hashed = /-([\da-f]{10}\.\w+|[\w-]{8}\.(js|css))$/;
      return readdirSync(join(dir, name)).flatMap((file) => (hashed.test(file) ? [`assets/${file}`] : []));
    });
}

function staysInside(path: string): boolean {
  return /^([\w-]+\/)?[\w@~-][\w@~.-]*$/.test(path);
}

/** Every file that earlier builds, finished or not, may have left. */
export function filesLeftIn(dir: string, record: BuildRecord | undefined): string[] {
  const unfinished = readIfThere(join(dir, journalFile))?.toString().split('\n') ?? [];
  const isDamaged = !record && existsSync(join(dir, siteManifestFile));
  const finished = record ? [...record.files, ...record.retained] : isDamaged ? recognisedFiles(dir) : [];
  return [...new Set([...finished, ...unfinished])].filter(staysInside);
}

/** Completes "built …". */
export function describeEnv(env: string | undefined): string {
  return env === undefined ? 'with no --env overlay' : `with --env ${env}`;
}
