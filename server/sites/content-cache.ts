import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../problem.ts';

export interface Content {
  bytes: Buffer;
  digest: string;
}

export const encodings = ['br', 'gzip'] as const;
export type Encoding = (typeof encodings)[number];

export interface ContentCache {
  /** Undefined unless it is a plain file that really lies in the folder. */
  read: (dir: string, name: string) => Promise<Content | undefined>;
  /** `lasting` content is worth the slowest, smallest setting. */
  compress: (content: Content, encoding: Encoding, lasting: boolean) => Promise<Buffer>;
}

interface Compression {
  bytes: Buffer;
  encoding: Encoding;
  lasting: boolean;
}

const missingFileCodes = new Set<unknown>(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP']);

export function contentOf(bytes: Buffer): Content {
  return { bytes, digest: createHash('sha256').update(bytes).digest('base64url').slice(0, 22) };
}

function compressBytes({ bytes, encoding, lasting }: Compression): Promise<Buffer> {
  if (encoding === 'gzip') return promisify(gzip)(bytes, { level: 9 });
  return promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: lasting ? 11 : 6 } });
}

/** Holds at most `maxBytes` of files, and as much again of their compressed forms. */
export function createContentCache(maxBytes = 48 * 1024 * 1024): ContentCache {
  // An entry that is evicted while it loads must still reach the request that waits for it.
  const limits = { maxSize: maxBytes, ignoreFetchAbort: true };
  const files = new LRUCache<string, Content, string>({
    ...limits,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
    fetchMethod: async (_key, _stale, { context: file }) => contentOf(await readFile(file)),
  });
  // Keyed by content, so a chunk that every brand has is compressed once for all of them.
  const compressed = new LRUCache<string, Buffer, Compression>({
    ...limits,
    sizeCalculation: (bytes) => bytes.length,
    fetchMethod: (_key, _stale, { context }) => compressBytes(context),
  });

  return {
    async read(dir, name) {
      try {
        const [folder, file] = await Promise.all([realpath(dir), realpath(join(dir, name))]);
        // A build writes no links, and one could lead anywhere.
        if (file !== join(folder, name)) return undefined;
        const stats = await stat(file);
        if (!stats.isFile()) return undefined;
        const version = `${stats.ino} ${stats.size} ${stats.ctimeMs} ${file}`;
        return await files.forceFetch(version, { context: file });
      } catch (error) {
        if (missingFileCodes.has(codeOf(error))) return undefined;
        throw error;
      }
    },
    compress: ({ bytes, digest }, encoding, lasting) =>
      compressed.forceFetch(`${encoding} ${digest}`, { context: { bytes, encoding, lasting } }),
  };
}
