import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { siteManifestFile } from '../../schemas/page.ts';
import { isOneOf } from '../../schemas/keys.ts';
import { packageVersion } from '../package-root.ts';
import type { ComposedSite } from './compose-site.ts';
import { isHashed } from './site-file.ts';
import { type BuildRecord, filesLeftIn, journalFile, readIfThere, readRecord } from './site-folder.ts';

/** Only the lock's holder writes, so one name serves, and a crash leaves at most this one stray file. */
const draftFile = '.livery-draft';

function retainedFrom(previous: BuildRecord | undefined, site: ComposedSite): string[] {
  if (previous?.merchantId !== site.merchantId) return [];
  const current = new Set(site.files.map(({ path }) => path));
  const isStillOn = (path: string): boolean =>
    (previous.needs[path] ?? []).every((need) => isOneOf(site.meets, need));
  return previous.files.filter((path) => isHashed(path) && !current.has(path) && isStillOn(path));
}

function recordOf(site: ComposedSite, retained: string[]): BuildRecord {
  const { merchantId, env, configHash, basePath, headers, files } = site;
  return {
    manifestVersion: 1,
    packageVersion,
    merchantId,
    env,
    configHash,
    basePath,
    headers,
    files: files.map(({ path }) => path),
    digests: Object.fromEntries(files.map(({ path, digest }) => [path, digest])),
    totalBytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0),
    needs: Object.fromEntries(files.flatMap(({ path, needs }) => (needs.length > 0 ? [[path, needs]] : []))),
    retained,
  };
}

/** A reader sees the old file or the new one, whole. */
function replaceFile(dir: string, path: string, bytes: Buffer): void {
  if (readIfThere(join(dir, path))?.equals(bytes)) return;
  writeFileSync(join(dir, draftFile), bytes);
  renameSync(join(dir, draftFile), join(dir, path));
}

function removeFile(dir: string, path: string): void {
  rmSync(join(dir, path), { force: true });
  const folder = join(dir, dirname(path));
  const isPageFolder = basename(path) === 'index.html' && path !== 'index.html';
  if (isPageFolder && existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** Hashed files, then pages, then the manifest, then pruning: stopped at any step, every page still works. */
function writeInOrder(dir: string, site: ComposedSite): void {
  mkdirSync(dir, { recursive: true });
  const previous = readRecord(dir);
  const left = filesLeftIn(dir, previous);
  const record = recordOf(site, retainedFrom(previous, site));
  appendFileSync(join(dir, journalFile), ['', ...left, ...record.files].join('\n'));

  for (const folder of new Set(record.files.map(dirname))) mkdirSync(join(dir, folder), { recursive: true });
  const assets = new Set(readdirSync(join(dir, 'assets')));
  for (const { path, bytes } of site.files.filter((file) => isHashed(file.path))) {
    // No page names a new hashed file yet, so it can skip the rename.
    if (assets.has(basename(path))) replaceFile(dir, path, bytes);
    else writeFileSync(join(dir, path), bytes);
  }
  for (const { path, bytes } of site.files.filter((file) => !isHashed(file.path)))
    replaceFile(dir, path, bytes);
  replaceFile(dir, siteManifestFile, Buffer.from(`${JSON.stringify(record, null, 2)}\n`));

  const kept = new Set([...record.files, ...record.retained]);
  for (const path of left) if (!kept.has(path)) removeFile(dir, path);
  rmSync(join(dir, draftFile), { force: true });
  rmSync(join(dir, journalFile));
}

/** Writes a site over its earlier build. Another process that builds the same site waits for its turn. */
export async function writeSite(dir: string, site: ComposedSite): Promise<void> {
  mkdirSync(dirname(dir), { recursive: true });
  const release = await lock(dir, {
    realpath: false,
    lockfilePath: join(dirname(dir), `.${basename(dir)}.lock`),
    // Writing takes milliseconds, so a lock this old belongs to a build that was killed.
    stale: 5000,
    retries: { retries: 150, factor: 1.5, minTimeout: 10, maxTimeout: 100 },
  });
  try {
    writeInOrder(dir, site);
  } finally {
    await release();
  }
}
