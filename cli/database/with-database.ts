import { refuseErrors } from '../../server/problem.ts';
import { type Perform, checkStore, withTasks } from '../../server/store.ts';
import type { CommandContext } from '../command.ts';
import type { LoadedMerchant } from '../config/load-merchants.ts';
import { dataDirOf, databaseUrlOf } from './location.ts';
import { explained } from './problems.ts';

export interface DatabaseOptions {
  dataDir?: string;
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
        dataDir: dataDirOf(dataDir, root),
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
