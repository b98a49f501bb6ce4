import { resolve } from 'node:path';
import { dataDirOf, databaseUrlOf } from '../database/location.ts';

/** The options of `serve` and `dev`. Folders that they name are relative to the current one. */
export interface ServeOptions {
  ids: string[];
  port: number;
  host: string;
  dataDir?: string;
  outDir?: string;
  /** False under `--no-build`. */
  build?: boolean;
  apiOnly?: boolean;
}

export type Settings = Required<ServeOptions> & { databaseUrl: string | undefined };

export function settingsOf(options: ServeOptions, root: string): Settings {
  const { dataDir, outDir, build = true, apiOnly = false } = options;
  return {
    ...options,
    dataDir: dataDirOf(dataDir, root),
    outDir: outDir === undefined ? resolve(root, 'sites') : resolve(outDir),
    build: build && !apiOnly,
    apiOnly,
    databaseUrl: databaseUrlOf(process.env),
  };
}
