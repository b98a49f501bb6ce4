import { resolve } from 'node:path';

/** Undefined where the embedded database is the one in use. */
export function databaseUrlOf(environment: NodeJS.ProcessEnv): string | undefined {
  return environment.DATABASE_URL?.trim() || undefined;
}

/** A folder that `--data-dir` names is relative to the current one. */
export function dataDirOf(option: string | undefined, root: string): string {
  return option === undefined ? resolve(root, '.livery') : resolve(option);
}
