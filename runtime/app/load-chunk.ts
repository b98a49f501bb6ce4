import type { Boot } from '../../schemas/page.ts';
import { sessionStore } from '../lib/storage.ts';

const timeoutMs = 120_000;

export class ChunkLoadError extends Error {
  override readonly name = 'ChunkLoadError';
  readonly code: 'CHUNK_LOAD_FAILED' | 'CSS_CHUNK_LOAD_FAILED' | 'CHUNK_LOAD_TIMEOUT';
  /** How the failure is worded for the player. */
  readonly kind: 'network' | 'slow';

  constructor(code: ChunkLoadError['code'], cause?: unknown) {
    super(code, { cause });
    this.code = code;
    this.kind = code === 'CHUNK_LOAD_TIMEOUT' ? 'slow' : 'network';
  }
}

/** Gives a load its time limit, and each of its failures a name. */
export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ChunkLoadError('CHUNK_LOAD_TIMEOUT')), timeoutMs);
    void load()
      .then(resolve, (cause: unknown) => {
        // Vite's wording is the only mark of a style sheet's failure.
        const isStyle = cause instanceof Error && cause.message.startsWith('Unable to preload CSS');
        reject(new ChunkLoadError(isStyle ? 'CSS_CHUNK_LOAD_FAILED' : 'CHUNK_LOAD_FAILED', cause));
      })
      .finally(() => clearTimeout(timer));
  });
}

let reloading = false;

/**
 * A missing chunk mostly means that a newer build has replaced this one, which a reload cures. A tab reloads
 * once per build, so it cannot loop, and not when that cannot be recorded or the reload itself would fail.
 */
export function reloadOnce(boot: Boot): boolean {
  if (reloading) return true;
  const store = sessionStore(boot.site);
  const build = [...boot.scripts, ...boot.site.flags, ...boot.site.languages.map(({ hash }) => hash)].join();
  if (!navigator.onLine || store.get('reloadedFor') === build || !store.set('reloadedFor', build))
    return false;
  reloading = true;
  location.reload();
  return true;
}
