import { resolve } from 'node:path';
import { refuseErrors } from '../../server/problem.ts';
import { type Perform, checkStore, withTasks } from '../../server/store.ts';
import type { CommandContext } from '../command.ts';
import type { LoadedMerchant } from '../config/load-merchants.ts';
import { explained } from './problems.ts';

export interface DatabaseOptions {
  dataDir?: string;
}

export function databaseUrlOf(environment: NodeJS.ProcessEnv): string | undefined {
  return environment.DATABASE_URL?.trim() || undefined;
}

/** Runs a command's tasks on the database that `serve` uses, also while `serve` has it open. */
export function withDatabase<Result>(
  { dataDir, asItIs }: DatabaseOptions & { asItIs?: boolean },
  { root, progress, signal }: CommandContext,
  loaded: readonly LoadedMerchant[],
  work: (perform: Perform) => Promise<Result>,
): Promise<Result> {
  const databaseUrl = databaseUrlOf(process.env);
  const run = async (): Promise<Result> => {
    refuseErrors(
      checkStore(
        loaded.map(({ merchant }) => merchant),
        databaseUrl,
      ),
    );
    return withTasks(
      {
        dataDir: dataDir === undefined ? resolve(root, '.livery') : resolve(dataDir),
        databaseUrl,
        asItIs,
        progress,
        signal,
      },
      work,
    );
  };
  return explained(run(), loaded);
}
