import type { Grant } from '../../schemas/staff/roles.ts';
import { backUp } from '../backup/back-up.ts';
import type { BackupSummary } from '../backup/format.ts';
import { restore } from '../backup/restore.ts';
import type { Services } from '../db/tables.ts';
import { type ImportRequest, type ImportResult, importGames } from '../modules/catalogue/import.ts';
import { type LedgerCheck, checkLedger } from '../modules/ledger/check.ts';
import { type StaffOrder, addStaffByCommand, resetStaffByCommand } from '../modules/staff/commands.ts';
import type { ServedMerchant } from '../seeding/seed-part.ts';
import { type SeedResult, seedMerchant } from '../seeding/seed.ts';

/** An open, migrated database. */
export interface OpenDatabase extends Services {
  /** The migrations that opening it applied. */
  migrated: string[];
  /** Lets the server that has it open catch up with data that is all new. */
  afterRestore?: (() => Promise<unknown>) | undefined;
}

/** What the command line can ask of a database. Inputs and results are plain JSON, so they can cross a socket. */
interface TaskTypes {
  migrate: { input: null; result: { applied: string[] } };
  apply: { input: { merchant: ServedMerchant; dryRun: boolean }; result: SeedResult };
  importGames: { input: ImportRequest; result: ImportResult };
  addStaff: { input: StaffOrder & { grants: Grant[] }; result: 'added' | 'taken' };
  resetStaff: { input: StaffOrder; result: 'reset' | 'unknown' };
  check: { input: null; result: LedgerCheck };
  backUp: { input: { file: string; force: boolean }; result: BackupSummary };
  restore: { input: { file: string; force: boolean }; result: BackupSummary & { migrated: string[] } };
}

export type TaskName = keyof TaskTypes;
export type TaskInput<Name extends TaskName> = TaskTypes[Name]['input'];
export type TaskResult<Name extends TaskName> = TaskTypes[Name]['result'];

export interface Task<Name extends TaskName = TaskName> {
  name: Name;
  input: TaskInput<Name>;
}

const tasks: {
  [Name in TaskName]: (
    database: OpenDatabase,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ) => Promise<TaskResult<Name>>;
} = {
  migrate: ({ migrated }) => Promise.resolve({ applied: migrated }),
  apply: (database, { merchant, dryRun }) => seedMerchant(database, merchant, dryRun ? 'preview' : 'apply'),
  importGames,
  addStaff: addStaffByCommand,
  resetStaff: resetStaffByCommand,
  check: ({ db }) => checkLedger(db),
  backUp,
  async restore(database, input, signal) {
    const summary = await restore(database, input, signal);
    await database.afterRestore?.();
    return summary;
  },
};

/** `signal` stops a backup or a restore, and undoes it. The other tasks run to their end. */
export function performTask<Name extends TaskName>(
  database: OpenDatabase,
  { name, input }: Task<Name>,
  signal?: AbortSignal,
): Promise<TaskResult<Name>> {
  return tasks[name](database, input, signal);
}
